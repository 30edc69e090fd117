import { expect } from '@open-wc/testing';
import { button, painted, part, play, stub, until } from '../harness.js';
import { BIG, JAM, JAM_SOLUTION, mountPuzzle, stallSearches } from './lot.js';

async function pressButton(game, name) {
  button(game, name).click();
  await painted(game);
}

/** Each state that only this game has: its attributes, the way there, and a part that shows it was reached. */
const STATES = {
  play: [{}, () => {}, 'hint'],
  editor: [{ mode: 'edit', board: JAM }, () => {}, 'draw'],
  picker: [{}, (game) => pressButton(game, 'levels'), 'dialog'],
  'text box': [{ mode: 'edit' }, (game) => pressButton(game, 'copy'), 'puzzle-text'],
  preview: [{ board: JAM }, (game) => game.solve(), 'slider'],
  progress: [{ board: BIG }, (game) => void (stallSearches(), game.solve()), 'cancel'],
  solved: [{ board: JAM }, (game) => play(game, JAM_SOLUTION), 'stars'],
};

async function reach([attributes, act, sign], style) {
  stub(navigator, 'clipboard', undefined);
  const game = await mountPuzzle({ ...attributes, style });
  await act(game);
  await until(() => part(game, sign));
  for (const animation of part(game, 'dialog')?.parentElement.getAnimations() ?? []) animation.finish();
  return game;
}

for (const [name, state] of Object.entries(STATES)) {
  describe(`<traffic-jam> ${name}`, () => {
    for (const scheme of ['light', 'dark']) {
      it(`passes axe in ${scheme} colours`, async () => {
        await expect(await reach(state, `color-scheme: ${scheme}`)).to.be.accessible();
      });
    }

    it('fits 320 px, with every button in sight and at least 24 px a side', async () => {
      const game = await reach(state, 'width: 320px');
      for (const control of game.shadowRoot.querySelectorAll('button')) {
        const { left, right, bottom, width, height } = control.getBoundingClientRect();
        const room = (control.closest('[part~=dialog]') ?? game).getBoundingClientRect();
        const name = control.getAttribute('part');
        expect(Math.min(width, height), name).to.be.at.least(24);
        expect(left >= room.left && right <= room.right && bottom <= room.bottom, name).to.equal(true);
      }
    });
  });
}

describe('<traffic-jam> layout', () => {
  it('keeps its size through a hint, a solution and the end', async () => {
    const game = await mountPuzzle({ board: JAM });
    const sizes = new Set();
    for (const act of [() => {}, () => game.hint(), () => game.solve(), () => play(game, JAM_SOLUTION)]) {
      await act();
      await painted(game);
      sizes.add(`${game.offsetWidth} by ${game.offsetHeight}`);
    }
    expect(sizes.size).to.equal(1);
  });
});
