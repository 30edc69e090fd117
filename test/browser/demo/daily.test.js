import { expect } from '@open-wc/testing';
import { formatRecording, Match, solve, tetris } from '../../../dist/cdn/engines.js';
import { click } from '../../support/input.js';
import { dialogButton, painted, showEndCard, sizeOf, textOf, until } from '../harness.js';
import { reload, visit } from './site.js';

const today = () => new Date().toISOString().slice(0, 10);
const figures = ({ $$ }, id) => $$(`#${id} .stats dd`).map(({ textContent }) => Number(textContent));

function topOut(game) {
  while (game.status !== 'over') game.input('hard-drop');
}

describe('the daily games', () => {
  it('are the three games of today, each with Share', async () => {
    const { games } = await visit('daily.html');
    await until(() => games().every((game) => game.recording));
    expect(games().map((game) => [game.localName, game.options.seed, game.share])).to.eql([
      ['tetris-game', today(), true],
      ['snake-game', today(), true],
      ['traffic-jam', today(), true],
    ]);
  });

  it('show each game’s own statistics, also on the next visit', async () => {
    const page = await visit('daily.html');
    const [sprint, , jam] = page.games();
    expect(figures(page, 'sprint')).to.eql([0, 0, 0]);
    topOut(sprint);
    await until(() => jam.recording);
    for (const move of solve(jam.state).moves) jam.input(move);
    const all = (shown) => ['sprint', 'minute', 'jam'].map((id) => figures(shown, id));
    const expected = [
      [1, 0, 0],
      [0, 0, 0],
      [1, 1, 1],
    ];
    expect(all(page)).to.eql(expected);
    expect(all(await reload(page))).to.eql(expected);
  });

  it('share a link that has a friend race the run', async () => {
    const page = await visit('daily.html');
    const [sprint] = page.games();
    let shared;
    page.view.navigator.share = async ({ text }) => (shared = text);
    sprint.scrollIntoView();
    topOut(sprint);
    await showEndCard(sprint);
    await click(dialogButton(sprint, 'share'));
    await until(() => shared);
    const link = new URL(shared.split('\n').at(-1));
    expect(link.pathname).to.equal('/demo/daily.html');
    page.frame.remove();
    localStorage.clear();

    const { games } = await visit(`daily.html${link.hash}`);
    await until(() => games()[0].state.rival);
    expect(games()[1].state.rival).to.equal(undefined);
  });

  it('open a `#race=` link with the pieces of its day, and say so if it is cut off', async () => {
    const match = new Match(tetris, { rules: 'modern', mode: 'sprint', seed: '2000-01-01' });
    topOut(match);
    const line = formatRecording(match.recording);
    const [raced] = (await visit(`daily.html#race=${line}`)).games();
    await until(() => raced.state.rival);
    expect(raced.options.seed).to.equal('2000-01-01');

    const [plain] = (await visit(`daily.html#race=${line.slice(0, -3)}`)).games();
    await until(() => textOf(plain, 'error'));
    expect([plain.options.seed, plain.state.rival]).to.eql([today(), undefined]);
  });

  it('fit a phone on its side', async () => {
    for (const game of (await visit('daily.html', { width: 844, height: 390 })).games()) {
      game.scrollIntoView();
      await painted(game);
      expect(sizeOf(game)[1], game.localName).to.be.within(340, 390);
    }
  });
});
