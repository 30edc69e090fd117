import { expect } from '@open-wc/testing';
import { followPlan, planGame } from '../../../bench/autopilot.mjs';
import { tetris } from '../../../dist/cdn/engines.js';
import { click } from '../../support/input.js';
import { nextEvent, violations, visit } from './site.js';

const RUNS_KEY = 'arcade-elements-demo:daily-runs';

/** Ends a game on the page in the way that `play` chooses, and returns its result. */
async function finish({ $ }, play) {
  const game = $('#game');
  game.scrollIntoView();
  const over = nextEvent(game, 'game-over');
  play(game);
  return (await over).detail;
}

/** The autopilot's run, in a share of its time, up to the last tap. The page's game then makes that one. */
const sprint = (share) => (game) => {
  const { options } = game.recording;
  const taps = planGame(tetris, options).map(([ms, action]) => [Math.floor(ms * share), action]);
  game.restore(followPlan(tetris, options, taps.slice(0, -1)).recording);
  game.resume();
  game.input(taps.at(-1)[1]);
};

function topOut(game) {
  game.restart();
  while (game.status !== 'over') game.input('hard-drop');
}

const times = ({ $$ }) => $$('#runs td:first-child').map(({ textContent }) => textContent);
const asMs = (time) =>
  Math.round(time.split(':').reduce((minutes, seconds) => 60 * minutes + Number(seconds)) * 1000);

describe('the daily sprint', () => {
  beforeEach(() => localStorage.clear());
  after(() => localStorage.clear());

  it('deals the sprint of the date that it shows', async () => {
    const { $ } = await visit('daily.html');
    expect($('#today').textContent).to.match(/^\d{4}-\d\d-\d\d$/);
    expect($('#game').recording.options).to.include({ mode: 'sprint', seed: $('#today').textContent });
  });

  it('ranks the runs, keeps them for the next visit and replays the best', async () => {
    const first = await visit('daily.html');
    await finish(first, topOut);
    expect(first.$('#best').textContent).to.equal('None yet');
    const fast = await finish(first, sprint(0.5));
    const slow = await finish(first, sprint(1));
    expect([fast.won, slow.won]).to.eql([true, true]);
    first.frame.hidden = true;

    const page = await visit('daily.html');
    const [best, second, third] = times(page);
    expect([asMs(best), asMs(second), third]).to.eql([fast.durationMs, slow.durationMs, 'Topped out']);
    expect(page.$('#best').textContent).to.equal(best);
    expect(await violations(page)).to.eql([]);

    const [{ detail }] = await Promise.all([
      nextEvent(page.$('#game'), 'game-step'),
      click(page.$('#runs button')),
    ]);
    expect(detail.source).to.equal('replay');
  });

  it('replays the run that has just ended, and does not count it twice', async () => {
    const page = await visit('daily.html');
    await finish(page, topOut);
    const replay = await finish(page, () => page.$('#watch-last').click());
    expect(replay.source).to.equal('replay');
    expect(times(page)).to.eql(['Topped out']);
  });

  it('ignores what is spoilt, or of another day', async () => {
    const options = { rules: 'modern', mode: 'sprint', seed: '2000-01-01' };
    const stale = followPlan(tetris, options, planGame(tetris, options)).recording;
    for (const stored of ['{', JSON.stringify([stale, null])]) {
      localStorage.setItem(RUNS_KEY, stored);
      const page = await visit('daily.html');
      expect([page.$('#best').textContent, times(page)]).to.eql(['None yet', []]);
    }
  });
});
