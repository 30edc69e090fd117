import { expect } from '@open-wc/testing';
import { realFrame } from '../../support/clock.js';
import { part, stub, until, showEndCard } from '../harness.js';
import { JAM, lotOf, mountPuzzle, packOf, RED_ALONE, says, SHORT } from './lot.js';

const BUTTONS = { a: 0, b: 1, x: 2, y: 3, lb: 4, rb: 5, lt: 6, rt: 7, up: 12, down: 13, left: 14, right: 15 };

/** No driver has a gamepad. This one holds each button for exactly one poll. */
async function mountWithPad(attributes) {
  const polls = [];
  stub(navigator, 'getGamepads', () => {
    const down = polls.shift();
    const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: i === down }));
    return [{ index: 0, connected: true, mapping: 'standard', axes: [0, 0], buttons }];
  });
  // Without timers no button repeats, however slow a frame is.
  stub(window, 'setTimeout', () => 0);
  const game = await mountPuzzle(attributes);
  game.focus();
  async function push(names) {
    polls.push(...names.split(' ').flatMap((name) => [BUTTONS[name], -1]));
    await until(() => !polls.length);
    await realFrame();
  }
  return [game, push];
}

describe('<traffic-jam> with a gamepad', () => {
  it('solves a puzzle, and goes on to the next', async () => {
    const [game, push] = await mountWithPad({ board: packOf(SHORT, JAM) });
    await push('right right right a down b up left left left a right right right right');
    expect([game.status, game.score]).to.eql(['over', 2]);
    await showEndCard(game);
    await push('a');
    expect(lotOf(game)).to.equal(JAM);
  });

  it('undoes, redoes, asks for a hint and steps through the solution', async () => {
    const [game, push] = await mountWithPad({ board: JAM });
    await push('a right lb');
    expect(game.score).to.equal(0);
    await push('rb y');
    expect(game.score).to.equal(1);
    await says(game, 'Car D');
    await push('rt');
    await until(() => part(game, 'slider'));
    await push('right right');
    expect(part(game, 'slider').value).to.equal('2');
  });

  it('picks a level', async () => {
    const [game, push] = await mountWithPad({ board: packOf(JAM, SHORT, RED_ALONE) });
    await push('x right right left a');
    expect(lotOf(game)).to.equal(SHORT);
  });

  it('draws and erases in the editor', async () => {
    const [game, push] = await mountWithPad({ mode: 'edit' });
    await push('right right right a down a');
    expect(lotOf(game)).to.equal(SHORT);
    await push('lt');
    expect(lotOf(game)).to.equal(RED_ALONE);
  });
});
