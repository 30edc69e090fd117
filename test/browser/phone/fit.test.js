import { expect } from '@open-wc/testing';
import { can, emulateTouchscreen } from '../../support/input.js';
import {
  button,
  catchWarnings,
  clickButtons,
  GAMES,
  mountInFrame,
  part,
  settle,
  sizeOf,
  TAGS,
  tick,
} from '../harness.js';
import { doubleLabels, faultsOf, overlap, PHONES, resize } from './inspect.js';

const [snake, tetris, traffic] = GAMES;
const WALLS = 'board="........../..######../........../........../..######../.........."';
const JAM = 'board="ooooooooBoooAABoooooooooooCCoooooooo"';

/** Each of these is larger than another phone that is held the same way. */
const ROOMY = [PHONES[1], PHONES[2], PHONES[4]];

const click = (name) => (game) => button(game, name).click();

/** The states of a game against the clock, in an order in which they can be reached. */
const actionStates = ({ finish }) => ({
  ready: () => {},
  begun: click('play'),
  playing: (game) => (game.start(), game.input('left'), tick(game, 300)),
  paused: (game) => game.pause(),
  over: (game) => (game.resume(), finish(game)),
  replay: (game) => (game.replay(game.recording), game.pause()),
  error: (game) => (game.restart(), (game.board = '?!')),
  autoplay: (game) => Object.assign(game, { board: null, autoplay: true }),
});

/** Those that look different in each mode. */
function modeStates(kit) {
  const { ready, begun, paused, over } = actionStates(kit);
  return { ready, begun, paused: (game) => (game.start(), paused(game)), over };
}

const puzzleStates = {
  ready: () => {},
  paused: (game) => (game.input(traffic.move), game.pause()),
  over: (game) => (game.resume(), traffic.finish(game)),
  replay: (game) => (game.replay(game.recording), game.pause()),
  solution: (game) => (game.restart(), game.showSolution([{ id: 'C', by: 1 }])),
  error: (game) => (game.board = '?!'),
};

const CASES = [
  ['snake-game', '', actionStates(snake)],
  ['snake-game', WALLS, actionStates(snake)],
  ...[
    'rules="field"',
    'rules="modern" mode="portal" sound',
    'mode="maze" cols="24" rows="16"',
    'mode="peaceful" time-limit="2" goal="score:20"',
  ].map((attributes) => ['snake-game', attributes, modeStates(snake)]),
  ['snake-game', 'rival="human"', { ready: () => {} }],
  ['snake-game', 'seed="s5" rules="modern" rival="human"', { ready: () => {} }],
  ['snake-game', 'cols="12" rows="12" choices="all"', { menu: click('menu') }],
  ['tetris-game', 'rules="modern" rival="bot"', { ready: () => {} }],
  ['tetris-game', 'rules="modern" sound', actionStates(tetris)],
  ...[
    '',
    'rules="modern" mode="sprint" cols="4"',
    'rules="modern" mode="marathon"',
    'rules="modern" mode="ultra"',
    'rules="modern" mode="dig"',
  ].map((attributes) => ['tetris-game', attributes, modeStates(tetris)]),
  ['traffic-jam', `${JAM} sound`, puzzleStates],
  ['traffic-jam', '', { ready: () => {}, levels: click('levels') }],
  ['traffic-jam', 'mode="edit"', { drawing: () => {}, error: puzzleStates.error }],
  ['traffic-jam', 'mode="view"', { diagram: () => {} }],
];

/** Goes through the states, and gives each fault once, with the first place where it showed. */
async function survey(markup, states, sizes) {
  const game = await mountInFrame(markup, { width: sizes[0][0], height: sizes[0][1] });
  catchWarnings(game.ownerDocument.defaultView);
  const found = new Map();
  for (const [state, reach] of Object.entries(states)) {
    reach(game);
    await game.updateComplete;
    // An error's message is no label.
    for (const wordy of state === 'error' ? [false] : [false, true]) {
      const undo = wordy ? await doubleLabels(game) : null;
      for (const size of wordy ? sizes.filter((it) => !ROOMY.includes(it)) : sizes) {
        resize(game, size);
        for (const fault of faultsOf(game))
          if (!found.has(fault))
            found.set(fault, `${fault} (${state}, ${size.join('×')}${wordy ? ', wordy' : ''})`);
      }
      undo?.();
    }
  }
  return [...found.values()].join('; ');
}

const rowsOf = (game, ...names) =>
  new Set(names.map((name) => part(game, name).getBoundingClientRect().top)).size;

const expectNone = (faults) => expect(faults.length, faults).to.equal(0);

describe('with a mouse, nothing is clipped or in the way', () => {
  for (const [tag, attributes, states] of [
    ['snake-game', WALLS, actionStates(snake)],
    ['tetris-game', 'rules="modern" mode="sprint" cols="4"', actionStates(tetris)],
    ['traffic-jam', `${JAM} style="width: 300px; height: 400px"`, puzzleStates],
  ]) {
    it(`<${tag} ${attributes}>`, async () => {
      expectNone(await survey(`<${tag} seed="a" ${attributes}></${tag}>`, states, [[760, 560]]));
    });
  }

  it('a 12×12 Snake has its figures in one row, and its head in sight', async () => {
    const game = await mountInFrame(
      '<snake-game rules="modern" cols="12" rows="12" seed="2026-12-31"></snake-game>',
    );
    const [{ x, y }] = game.state.body;
    expect(rowsOf(game, 'score', 'level', 'best')).to.equal(1);
    expect(overlap(game.cellRect(x, y), part(game, 'intro').getBoundingClientRect())).to.equal(false);
  });

  it("a page's width or height wins over a low viewport", async () => {
    const game = await mountInFrame('<snake-game style="width: 600px"></snake-game>', { height: 400 });
    expect(sizeOf(part(game, 'board'))).to.eql([600, 600]);
    game.style.cssText = 'height: 700px';
    await settle(game);
    expect(sizeOf(game)[1]).to.equal(700);
  });

  it('`cell-size` is kept where there is room, and shrinks to fit a low viewport', async () => {
    const game = await mountInFrame('<tetris-game cell-size="30"></tetris-game>', {
      width: 844,
      height: 800,
    });
    expect(game.cellRect(0, 0).width).to.equal(30);
    resize(game, [844, 390]);
    expect(sizeOf(game)[1]).to.be.at.most(390);
  });

  it('games that share a row in a low window settle, each with a board to see', async () => {
    const markup = `<style>body { display: flex; gap: 16px; width: fit-content } body > * { height: 420px }</style>
      <snake-game cols="12" rows="15"></snake-game><tetris-game rules="modern"></tetris-game><traffic-jam></traffic-jam>`;
    const first = await mountInFrame(markup, { width: 1100, height: 460 });
    const games = [...first.parentNode.querySelectorAll(TAGS)];
    const boards = () => games.map((game) => sizeOf(part(game, 'board')));
    for (let round = 0; round < 6; round++) await settle(first);
    const settled = boards();
    await settle(first);
    expect(boards()).to.eql(settled);
    for (const [, height] of settled) expect(height).to.be.above(240);
  });

  it('an element that a narrow parent shrank grows with it again', async () => {
    const game = await mountInFrame('<div style="width: 280px"><snake-game></snake-game></div>');
    game.parentNode.style.width = '500px';
    await settle(game);
    expect(game.cellRect(0, 0).width).to.equal(20);
  });
});

describe('on a phone', () => {
  before(async function () {
    if (!can.touchscreen) this.skip(); // Only Chromium's driver can make the pointer coarse.
    await emulateTouchscreen();
  });

  for (const [tag, attributes, states] of CASES) {
    it(`<${tag} ${attributes}> fits in every state, either way up`, async () => {
      expectNone(await survey(`<${tag} ${attributes} seed="a"></${tag}>`, states, PHONES));
    });
  }

  for (const style of ['', 'height: 80vh', 'height: 100dvh; width: 100%']) {
    it(`Tetris with "${style}" plays on through a rotation, and then takes the height`, async () => {
      const markup = `<style>body { margin: 0 }</style><tetris-game rules="modern" style="${style}"></tetris-game>`;
      const game = await mountInFrame(markup, { width: 390, height: 560 });
      game.start();
      Object.assign(game.ownerDocument.defaultView.frameElement, { width: 760, height: 390 });
      await settle(game);
      expect(game.status).to.equal('playing');
      expectNone(faultsOf(game).join());
      expect(game.cellRect(0, 0).height).to.be.at.least(sizeOf(game)[1] / 26);
      const [left, board, turn] = ['left', 'board', 'rotate-cw'].map((name) =>
        part(game, name).getBoundingClientRect(),
      );
      expect([left.right <= board.left, board.right <= turn.left]).to.eql([true, true]);
    });
  }

  it('a game that is being played stays in view through a rotation', async () => {
    const markup = '<p style="height: 120px"></p><snake-game></snake-game><p style="height: 900px"></p>';
    const game = await mountInFrame(markup, { width: 390, height: 580 });
    game.focus();
    game.start();
    resize(game, [667, 331]);
    expectNone(faultsOf(game).join());
  });

  it("Snake's figures stay on one line beside its buttons", async () => {
    const game = await mountInFrame('<snake-game></snake-game>', { width: 375, height: 553 });
    expect(sizeOf(part(game, 'hud'))).to.eql([320, 48]);
  });

  for (const markup of [
    '<snake-game sound>',
    '<snake-game sound rival="human">',
    '<snake-game sound goal="score:20">',
    '<snake-game sound time-limit="120">',
    '<tetris-game sound rules="modern">',
    '<traffic-jam sound>',
  ]) {
    it(`the score line of ${markup} does not wrap at 320 px`, async () => {
      const game = await mountInFrame(`<style>body { margin: 0 }</style>${markup}`, {
        width: 320,
        height: 568,
      });
      expect(sizeOf(part(game, 'hud'))).to.eql([320, 48]);
    });
  }

  it("sideways, Snake's board is in the middle", async () => {
    const game = await mountInFrame('<snake-game style="width: 100%"></snake-game>', {
      width: 844,
      height: 390,
    });
    const [frame, board] = ['frame', 'board'].map((name) => part(game, name).getBoundingClientRect());
    expect(board.left - frame.left).to.be.closeTo(frame.right - board.right, 2);
  });

  it('sideways, the figures share one row and the buttons another', async () => {
    const game = await mountInFrame('<snake-game sound></snake-game>', { width: 844, height: 390 });
    expect([rowsOf(game, 'score', 'level', 'best'), rowsOf(game, 'restart', 'menu', 'mute')]).to.eql([1, 1]);
  });

  it('sideways, the menu is in the middle', async () => {
    const game = await mountInFrame('<tetris-game></tetris-game>', { width: 844, height: 390 });
    await clickButtons(game, 'menu');
    await settle(game);
    const [frame, menu] = ['frame', 'dialog'].map((name) => part(game, name).getBoundingClientRect());
    expect(menu.left - frame.left).to.be.closeTo(frame.right - menu.right, 2);
  });

  it('a level in the picker is large enough for a finger', async () => {
    const game = await mountInFrame('<traffic-jam></traffic-jam>', { width: 320, height: 568 });
    await clickButtons(game, 'levels');
    expect(Math.min(...sizeOf(part(game, 'level-choice')))).to.be.at.least(36);
  });

  it("Snake's buttons form a cross, and Restart is far from Pause", async () => {
    const game = await mountInFrame('<snake-game></snake-game>', { width: 320, height: 480 });
    const [up, down, left, right, restart, pause] = ['up', 'down', 'left', 'right', 'restart', 'pause'].map(
      (name) => button(game, name).getBoundingClientRect(),
    );
    expect([up.x, left.y, up.bottom, left.right]).to.eql([down.x, right.y, left.top, up.left]);
    expect(pause.left - restart.right).to.be.above(44);
  });
});
