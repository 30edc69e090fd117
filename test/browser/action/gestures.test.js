import { expect } from '@open-wc/testing';
import * as input from '../../support/input.js';
import { mountFocused, part, pass, pointAt } from '../harness.js';
import { openMenu } from '../menu/menu.js';

const leftEdge = (game) => Math.min(...game.state.active.cells.map(({ x }) => x));

/** Heard on its way down, since a game keeps its drags from the page. */
const nextMove = () =>
  new Promise((resolve) => addEventListener('pointermove', resolve, { capture: true, once: true }));

const POINTERS = {
  finger: {
    down: input.touchStart,
    // Chromium holds a touch's moves back until its next frame.
    move: (x, y) => Promise.all([nextMove(), input.touchMove(x, y)]),
    // It may send none for a short stroke, whose length then shows only at its end.
    nudge: input.touchMove,
    up: input.touchEnd,
  },
  mouse: {
    down: async (x, y) => (await input.mouseMove(x, y), input.mouseDown()),
    move: input.mouseMove,
    up: () => input.mouseUp(),
  },
};

for (const [name, pointer] of Object.entries(POINTERS)) {
  describe(`playing with a ${name}`, () => {
    beforeEach(function () {
      if (name === 'finger' && !input.can.touch) this.skip(); // WebKit's driver sends no touches.
    });

    /** Presses on the first point and moves through the others, `stepMs` apart. Points are in cells. */
    async function stroke(game, points, stepMs = 10, move = pointer.move) {
      await pointer.down(...pointAt(game, ...points[0]));
      for (const point of points.slice(1)) {
        await pass(stepMs);
        await move(...pointAt(game, ...point));
      }
    }

    async function startedSnake() {
      const game = await mountFocused('<snake-game rules="modern" wrap seed="a"></snake-game>');
      game.input('right');
      await pass(350);
      return game;
    }

    async function startedTetris() {
      const game = await mountFocused(
        '<tetris-game rules="modern" sequence="TOL" cell-size="20"></tetris-game>',
      );
      game.start();
      await pass(20);
      return game;
    }

    it('turns the snake as soon as the swipe is clear, and again without lifting', async () => {
      const game = await startedSnake();
      await stroke(game, [
        [8, 8],
        [8.2, 6],
        [6, 6.3],
      ]);
      await pass(100);
      expect(game.state.direction).to.equal('up');
      await pass(150);
      expect(game.state.direction).to.equal('left');
    });

    it('turns the snake toward a tap', async () => {
      const game = await startedSnake();
      await stroke(game, [[1, game.state.body[0].y + 1.5]]);
      await pointer.up();
      await pass(150);
      expect(game.state.direction).to.equal('down');
    });

    it('makes the piece follow, there and back, and a wall eats no way back', async () => {
      const game = await startedTetris();
      await stroke(game, [
        [8, 10],
        [6, 10.4],
      ]);
      expect(leftEdge(game)).to.equal(1);
      await pointer.move(...pointAt(game, 1, 10.8));
      expect(leftEdge(game)).to.equal(0);
      await pointer.move(...pointAt(game, 3, 11.2));
      await pointer.up();
      expect([leftEdge(game), game.score, game.state.active.orientation]).to.eql([2, 0, '0']);
    });

    it('turns the piece on a tap', async () => {
      const game = await startedTetris();
      await stroke(game, [[5, 10]]);
      await pointer.up();
      expect(game.state.active.orientation).to.equal('R');
    });

    it('gives each of two people the piece in their own field', async () => {
      const game = await mountFocused(
        '<tetris-game rival="human" rules="modern" sequence="TOL" cell-size="16"></tetris-game>',
      );
      game.start();
      await pass(1850);
      await stroke(game, [[22, 10]]);
      await pointer.up();
      await stroke(game, [
        [5, 10],
        [3, 10],
      ]);
      await pointer.up();
      const { state } = game;
      expect([leftEdge(game), state.active.orientation, state.rival.active.orientation]).to.eql([
        1,
        '0',
        'R',
      ]);
    });

    it('lowers the piece on a slow drag, without dropping it', async () => {
      const game = await startedTetris();
      await stroke(
        game,
        [
          [5, 5],
          [5, 6.2],
          [5, 7.2],
          [5, 8.2],
        ],
        150,
      );
      await pointer.up();
      expect([game.score, game.state.pieces]).to.eql([3, 0]);
    });

    it('drops the piece straight on a slanting flick, and holds on a flick up', async () => {
      const game = await startedTetris();
      await stroke(game, [
        [5, 5],
        [5.6, 8],
        [6.4, 12],
      ]);
      await pointer.up();
      expect(game.state.board.at(-1)).to.equal('...TTT....');
      await stroke(game, [
        [5, 12],
        [5, 9],
        [5, 5],
      ]);
      await pointer.up();
      expect(game.state.hold).to.equal('O');
    });

    it('lands a flick that is 28 degrees off vertical on the ghost', async () => {
      const game = await startedTetris();
      await stroke(
        game,
        [0, 3, 6, 9].map((down) => [3 + 0.53 * down, 4 + down]),
      );
      await pointer.up();
      expect(game.state.board.at(-1)).to.equal('...TTT....');
    });

    it('takes a short stroke for a swipe in Snake, and for a tap in Tetris', async () => {
      const snake = await startedSnake();
      await stroke(
        snake,
        [
          [8, 15],
          [8, 14.45],
        ],
        10,
        pointer.nudge,
      );
      await pointer.up();
      await pass(150);
      expect(snake.state.direction).to.equal('up');
      snake.remove();
      const tetris = await startedTetris();
      await stroke(
        tetris,
        [
          [5, 10],
          [5.5, 10],
        ],
        10,
        pointer.nudge,
      );
      await pointer.up();
      expect(tetris.state.active.orientation).to.equal('R');
    });

    it('never both shifts and turns a piece, however small the cells', async () => {
      const game = await mountFocused(
        '<tetris-game rules="modern" sequence="TOL" cell-size="10"></tetris-game>',
      );
      game.start();
      await pass(20);
      for (const [to, inputs] of [
        [5.7, ['rotate-cw']],
        [6.2, ['rotate-cw', 'right']],
      ]) {
        await stroke(
          game,
          [
            [5, 10],
            [to, 10],
          ],
          10,
          pointer.nudge,
        );
        await pointer.up();
        expect(game.recording.inputs.map((it) => it[2]).filter(Boolean)).to.eql(inputs);
      }
    });

    it('turns a waiting snake round for a first swipe backward', async () => {
      const game = await mountFocused('<snake-game rules="modern" wrap seed="a"></snake-game>');
      game.start();
      await pass(20);
      const [head, neck] = game.state.body;
      const [x, y] = [neck.x - head.x, neck.y - head.y];
      await stroke(game, [
        [3, 3],
        [3 + 2 * x, 3 + 2 * y],
      ]);
      await pointer.up();
      await pass(320);
      expect(game.state.direction).to.equal(x ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down');
    });

    it('repeats an on-screen button for as long as it is held', async () => {
      const game = await mountFocused(
        '<tetris-game touch-controls="on" cols="20" rows="12" sequence="O" das="200" arr="100"></tetris-game>',
      );
      const { x, y } = part(game, 'left').getBoundingClientRect();
      await pointer.down(x + 10, y + 10);
      await pass(450);
      await pointer.up();
      await pass(500);
      expect(leftEdge(game)).to.equal(5);
    });

    it('slides from one on-screen button to the next', async () => {
      const game = await mountFocused('<snake-game touch-controls="on" wrap></snake-game>');
      const middleOf = (name) => {
        const { x, y, width, height } = part(game, name).getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      };
      await pointer.down(...middleOf('down'));
      await pass(300);
      await pointer.move(...middleOf('left'));
      await pass(300);
      expect(
        game.recording.inputs
          .map((it) => it[2])
          .filter(Boolean)
          .at(-1),
      ).to.equal('left');
      expect(game.state.direction).to.equal('left');
    });

    it('has the board in the middle of a wide box, and steers by a swipe beside it', async () => {
      const game = await mountFocused('<snake-game wrap style="width: 760px; height: 300px"></snake-game>');
      game.input('right');
      await pass(300);
      const { left, top } = game.getBoundingClientRect();
      expect(part(game, 'board').getBoundingClientRect().left).to.be.above(left + 60);
      await pointer.down(left + 30, top + 200);
      await pointer.move(left + 30, top + 140);
      await pass(300);
      expect(game.state.direction).to.equal('up');
    });

    it('steers the snake by on-screen buttons', async () => {
      const game = await mountFocused('<snake-game touch-controls="on" wrap></snake-game>');
      const { x, y } = part(game, 'down').getBoundingClientRect();
      await pointer.down(x + 10, y + 10);
      await pointer.up();
      await pass(300);
      expect(game.state).to.include({ direction: 'down', steps: 1 });
    });
  });
}

describe('a direction that is held', () => {
  for (const [name, attributes, interrupt] of [
    ['a countdown', 'mode="sprint"', () => {}],
    ['a pause', '', (game) => (game.start(), game.pause())],
  ]) {
    it(`through ${name} works when play goes on`, async () => {
      const game = await mountFocused(
        `<tetris-game rules="modern" sequence="O" ${attributes}></tetris-game>`,
      );
      interrupt(game);
      if (game.status === 'ready') await input.press('Enter');
      await input.keyDown('ArrowLeft');
      if (game.status === 'paused') await input.press('Enter');
      await pass(3000);
      expect([game.status, leftEdge(game)]).to.eql(['playing', 0]);
    });
  }
});

describe('on a touch screen', () => {
  it('a swipe counts that begins before the other thumb has lifted', async () => {
    const game = await mountFocused('<snake-game rules="modern" wrap seed="a"></snake-game>');
    game.input('right');
    await pass(350);
    // The drivers have one finger.
    const touch = (type, pointerId, ...cell) => {
      const [clientX, clientY] = pointAt(game, ...cell);
      const init = {
        pointerId,
        isPrimary: pointerId === 1,
        pointerType: 'touch',
        clientX,
        clientY,
        bubbles: true,
      };
      part(game, 'board').dispatchEvent(new PointerEvent(type, init));
    };
    touch('pointerdown', 1, 2, 8);
    touch('pointermove', 1, 2, 5);
    touch('pointerdown', 2, 12, 8);
    touch('pointerup', 1, 2, 5);
    touch('pointermove', 2, 9, 8);
    await pass(300);
    expect(game.recording.inputs.slice(-2).map((it) => it[2])).to.eql(['up', 'left']);
  });

  it('the page stands still from Play onward, the countdown included', async () => {
    const game = await mountFocused('<tetris-game rules="modern" mode="sprint"></tetris-game>');
    const scrolls = () => getComputedStyle(part(game, 'frame')).touchAction !== 'none';
    const seen = [scrolls()];
    for (const act of [() => part(game, 'play').click(), () => pass(2000), () => game.pause()]) {
      await act();
      await game.updateComplete;
      seen.push(scrolls());
    }
    expect(seen).to.eql([true, false, false, true]);
  });

  it('a tap starts the game', async function () {
    if (!input.can.touch) this.skip(); // WebKit's driver sends no touches.
    const game = await mountFocused('<tetris-game></tetris-game>');
    await input.tap(game.cellRect(1, 2));
    expect([game.status, game.state.active.orientation]).to.eql(['playing', '0']);
  });

  it('buttons and help for touch appear, unless they are turned off', async function () {
    if (!input.can.touchscreen) this.skip(); // Only Chromium's driver can make the pointer coarse.
    await input.emulateTouchscreen();
    const game = await mountFocused('<snake-game></snake-game>');
    const shown = () => part(game, 'touch-controls').offsetHeight > 0;
    const asksForSwipe = () => part(game, 'intro').innerText.includes('Swipe');
    // Until Play, a swipe scrolls the page.
    expect([shown(), asksForSwipe()]).to.eql([true, false]);
    await input.tap(game.cellRect(0, 0));
    await game.updateComplete;
    expect(asksForSwipe()).to.equal(true);
    await openMenu(game);
    expect(part(game, 'menu-sheet').innerText).to.include('Tap beside the snake');
    game.touchControls = 'off';
    await game.updateComplete;
    expect(shown()).to.equal(false);
  });
});
