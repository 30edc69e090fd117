import { expect, fixtureSync } from '@open-wc/testing';
import { useFakeClock } from '../../support/clock.js';
import { catchWarnings, forEachGame, listen, mount, part, settle, spokenBy, tour } from '../harness.js';

/** All that can be read or heard. */
function textsOf({ shadowRoot }) {
  const attributes = [...shadowRoot.querySelectorAll('*')].flatMap((element) =>
    ['aria-label', 'aria-valuetext', 'title'].map((name) => element.getAttribute(name) ?? ''),
  );
  return [shadowRoot.textContent, ...attributes].join(' ');
}

forEachGame('labels', (kit) => {
  const { markup, finish } = kit;

  it('replace every text in every state', async () => {
    const game = await mount(markup('sound touch-controls="on"'));
    game.labels = new Proxy({}, { get: () => 'Ж' });
    await tour(game, kit, (state) => expect(textsOf(game), state).to.contain('Ж').and.not.match(/[a-z]/i));
  });

  it('are merged over the defaults, from JSON too, and are never markup', async () => {
    const game = await mount(markup(`labels='{"pause-question":"<b>Weiter?</b>"}'`));
    game.start();
    game.pause();
    await game.updateComplete;
    expect(part(game, 'dialog').textContent).to.contain('<b>Weiter?</b>').and.contain('Resume');
  });

  it('fall back to the defaults when they are malformed', async () => {
    const game = await mount(markup());
    const errors = listen(game, ['error']);
    catchWarnings();
    for (const labels of ['{"name":', { name: 5 }, { name: { one: 'no other' } }]) {
      game.labels = labels;
      await game.updateComplete;
      expect([game.labels, errors.splice(0).length]).to.eql([{}, 1]);
    }
  });

  it('fill in the score at the end', async () => {
    const game = await mount(markup(`labels='{"won":"Ende: {count}","lost":"Ende: {count}"}'`));
    finish(game);
    await game.updateComplete;
    expect(spokenBy(game)).to.equal(`Ende: ${game.score}`);
  });
});

describe('plurals', () => {
  const FORMS = { one: 'one {count}', few: 'few {count}', many: 'many {count}', other: 'other {count}' };

  /** What is said of puzzles solved in one, two and five moves, in a shadow tree under this language. */
  async function spokenIn(lang, labels) {
    useFakeClock();
    const root = fixtureSync(`<div lang="${lang}"></div>`).attachShadow({ mode: 'open' });
    root.innerHTML = '<traffic-jam board="BBooooCCoooooAAooooooooooooooooooooo"></traffic-jam>';
    const game = Object.assign(root.firstChild, { labels });
    const spoken = [];
    for (const detours of [0, 1, 4]) {
      game.restart();
      for (let i = 0; i < detours; i++) game.input(i % 2 ? 'C+1' : 'B+1');
      game.input('A+3');
      await settle(game);
      spoken.push(spokenBy(game));
    }
    return spoken;
  }

  it("follow the page's language", async () => {
    expect(await spokenIn('pl', { won: FORMS })).to.eql(['one 1', 'few 2', 'many 5']);
  });

  it('use "other" for a form that is missing', async () => {
    expect(await spokenIn('pl', { won: { other: '{count}' } })).to.eql(['1', '2', '5']);
  });

  it('are English under a malformed language', async () => {
    expect(await spokenIn('en_GB', { won: FORMS })).to.eql(['one 1', 'other 2', 'other 5']);
  });

  it('are English for the built-in texts', async () => {
    expect(await spokenIn('ja', {})).to.eql(['Solved in 1 move', 'Solved in 2 moves', 'Solved in 5 moves']);
  });
});
