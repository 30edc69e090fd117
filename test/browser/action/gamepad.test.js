// No driver can send gamepad input, so these tests stand in for `navigator.getGamepads`.
import { expect } from '@open-wc/testing';
import { mountFocused, part, pass } from '../harness.js';

const [A, B, SHOULDER, START, UP, LEFT] = [0, 1, 4, 9, 12, 14];

let pads;

async function connectPads() {
  pads = [0, 1].map((index) => ({
    index,
    axes: [0, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  }));
  navigator.getGamepads = () => [...pads, null];
  dispatchEvent(new Event('gamepadconnected'));
  await pass(20);
}

async function push(button, { index = 0, heldMs = 20 } = {}) {
  pads[index].buttons[button].pressed = true;
  await pass(heldMs);
  pads[index].buttons[button].pressed = false;
  await pass(20);
}

afterEach(() => delete navigator.getGamepads);

describe('a gamepad', () => {
  it('steers the snake by d-pad and stick, and answers both dialogs', async () => {
    const game = await mountFocused('<snake-game seed="a"></snake-game>');
    await connectPads();
    await push(LEFT, { index: 1 });
    await pass(250);
    expect(game.state.direction).to.equal('left');
    await push(START);
    expect(game.status).to.equal('paused');
    await push(A);
    pads[0].axes = [0.3, -0.9];
    await pass(6000);
    expect([game.status, game.state.direction]).to.eql(['over', 'up']);
    await push(A);
    expect(game.status).to.equal('ready');
  });

  it('plays Tetris, with repeat', async () => {
    const game = await mountFocused('<tetris-game rules="modern" sequence="OT"></tetris-game>');
    await connectPads();
    await push(A);
    expect(game.status).to.equal('playing');
    for (const button of [SHOULDER, A, A, B]) await push(button);
    await push(LEFT, { heldMs: 500 });
    await push(UP);
    expect([game.state.hold, ...game.state.board.slice(-2)]).to.eql(['O', 'TT........', 'T.........']);
  });

  it('steers only the focused game, unless its index is given', async () => {
    const game = await mountFocused('<snake-game wrap></snake-game>');
    await connectPads();
    part(game, 'board').blur();
    await push(UP);
    game.gamepad = '1';
    await push(UP);
    expect(game.status).to.equal('ready');
    await push(UP, { index: 1 });
    expect(game.state.direction).to.equal('up');
  });

  it('does nothing when it is off', async () => {
    const game = await mountFocused('<snake-game gamepad="off"></snake-game>');
    await connectPads();
    await push(UP);
    expect(game.status).to.equal('ready');
  });
});
