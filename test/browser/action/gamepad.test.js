// No driver can send gamepad input, so these tests stand in for `navigator.getGamepads`.
import { expect } from '@open-wc/testing';
import { focused, has, mountFocused, part, pass, until } from '../harness.js';

const [A, B, SHOULDER, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 4, 9, 12, 13, 14, 15];

let pads;

async function connectPads(kind = { mapping: 'standard', axes: [0, 0] }) {
  pads = [0, 1].map((index) => ({
    index,
    ...kind,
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

async function tilt(...positions) {
  for (const axes of positions) {
    pads[0].axes = axes;
    await pass(40);
  }
}

const leftEdge = (state) => Math.min(...state.active.cells.map(({ x }) => x));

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

  it('drops one piece for a stick that wobbles on a diagonal, or at the edge of its dead zone', async () => {
    const game = await mountFocused('<tetris-game></tetris-game>');
    await connectPads();
    game.start();
    for (let wobble = 0; wobble < 4; wobble++) await tilt([0.6, -0.8], [0.8, -0.6]);
    for (let wobble = 0; wobble < 4; wobble++) await tilt([0, -0.5], [0, -0.6]);
    expect(game.state.pieces).to.equal(1);
    await tilt([0, 0], [0, -1]);
    expect(game.state.pieces).to.equal(2);
  });

  it('of an unknown kind ignores a trigger, and has its d-pad on axes', async () => {
    const game = await mountFocused('<tetris-game sequence="O"></tetris-game>');
    await connectPads({ mapping: '', axes: [0, -1, 0, 0, 0, 0] });
    await tilt(...[0, 1, 0, -1].map((trigger) => [0, trigger, 0, 0, 0, 0]));
    expect(game.status).to.equal('ready');
    await tilt([0, -1, 0, 0, -1, 0], [0, -1, 0, 0, 0, 0]);
    expect([leftEdge(game.state), game.state.pieces]).to.eql([3, 0]);
  });

  it('of an unknown kind may have a hat switch', async () => {
    const hat = (value) => [...Array(9).fill(0), value];
    const game = await mountFocused('<tetris-game sequence="O"></tetris-game>');
    await connectPads({ mapping: '', axes: hat(9 / 7) });
    await tilt(hat(-3 / 7), hat(9 / 7));
    expect([leftEdge(game.state), game.state.pieces]).to.eql([5, 0]);
  });

  it('is one for each player in a game for two', async () => {
    const game = await mountFocused('<tetris-game rival="human" sequence="O"></tetris-game>');
    await connectPads();
    game.start();
    await push(LEFT);
    await push(RIGHT, { index: 1 });
    expect([leftEdge(game.state), leftEdge(game.state.rival)]).to.eql([3, 5]);
    await push(START, { index: 1 });
    expect(game.status).to.equal('paused');
  });

  it('that is unplugged pauses a game for two, and the other keeps its seat', async () => {
    const game = await mountFocused('<tetris-game rival="human" sequence="O"></tetris-game>');
    await connectPads();
    game.start();
    await pass(20);
    navigator.getGamepads = () => [null, pads[1]];
    dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad: pads[0] }));
    await pass(20);
    expect(game.status).to.equal('paused');
    game.resume();
    await push(RIGHT, { index: 1 });
    expect([leftEdge(game.state), leftEdge(game.state.rival)]).to.eql([4, 5]);
  });

  it('works the menu, before a game and from a pause', async () => {
    const game = await mountFocused('<snake-game choices="rules level"></snake-game>');
    await connectPads();
    await push(START);
    await until(() => has(game, 'menu-sheet'));
    expect(focused(game)).to.equal('play');
    for (let presses = 0; presses < 9 && focused(game) !== 'choice'; presses++) await push(UP);
    for (const button of [RIGHT, A, DOWN]) await push(button);
    expect(focused(game)).to.equal('field');
    for (const button of [RIGHT, B]) await push(button);
    expect([game.options.rules, game.options.level, has(game, 'menu-sheet')]).to.eql(['modern', 2, false]);
    for (const button of [A, START, RIGHT, A]) await push(button);
    expect([game.status, has(game, 'menu-sheet')]).to.eql(['paused', true]);
  });

  it('cannot answer the end card before it shows, nor do what is disallowed', async () => {
    const game = await mountFocused('<tetris-game rows="4" disallow="pause"></tetris-game>');
    await connectPads();
    for (const button of [A, START]) await push(button);
    expect(game.status).to.equal('playing');
    while (game.status !== 'over') game.input('hard-drop');
    await game.updateComplete;
    for (const animation of game.shadowRoot.getAnimations()) animation.pause();
    await push(A);
    expect(game.status).to.equal('over');
  });

  it('does nothing when it is off', async () => {
    const game = await mountFocused('<snake-game gamepad="off"></snake-game>');
    await connectPads();
    await push(UP);
    expect(game.status).to.equal('ready');
  });
});
