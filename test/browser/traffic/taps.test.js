import { expect } from '@open-wc/testing';
import { can, click, tap, touchEnd, touchMove, touchStart } from '../../support/input.js';
import { button, part, spokenBy as spoken, until } from '../harness.js';
import { clickCells, isCovered, JAM, lotOf, middleOf, mountEditor, mountPuzzle, RED_ALONE } from './lot.js';

async function touchCells(game, ...cells) {
  for (const cell of cells) await tap(game.cellRect(...cell));
}

for (const [pointer, tapCells] of Object.entries({ mouse: clickCells, finger: touchCells })) {
  describe(`<traffic-jam> by taps of a ${pointer}, without dragging`, () => {
    beforeEach(function () {
      if (pointer === 'finger' && !can.touch) this.skip(); // This driver sends no touches.
    });

    it('solves a puzzle: a vehicle, then where it should go', async () => {
      const game = await mountPuzzle({ board: JAM });
      await tapCells(game, [3, 4], [5, 4], [3, 1], [3, 5], [0, 2], [5, 2]);
      expect([game.status, game.score]).to.eql(['over', 3]);
      expect(spoken(game)).to.equal('Solved in 3 moves');
    });

    it('drives the red car out at a tap on the gap', async () => {
      const game = await mountPuzzle({ board: RED_ALONE });
      await tapCells(game, [0, 2], [5.65, 2]);
      expect([game.status, game.score]).to.eql(['over', 1]);
    });

    it('marks where the chosen vehicle can go, and goes no further than that', async () => {
      const game = await mountPuzzle({ board: JAM });
      await tapCells(game, [0, 2]);
      await until(() => isCovered(game, [2.07, 2]));
      await tapCells(game, [5, 2]);
      expect(game.state.vehicles[0].x).to.equal(1);
    });

    it('lets go at a second tap, or at one off its lane', async () => {
      const game = await mountPuzzle({ board: JAM });
      await tapCells(game, [3, 4], [4, 4], [0, 4], [3, 4], [0, 3], [0, 4]);
      expect(lotOf(game)).to.equal(JAM);
    });

    it('draws by its two ends, and starts anew where no vehicle could end', async () => {
      const game = await mountEditor();
      await tapCells(game, [0, 0], [2, 0], [0, 5], [5, 5], [5, 4]);
      expect(lotOf(game)).to.equal('BBB.../....../AA..../....../.....C/.....C');
    });

    it('moves, walls and erases in the editor', async () => {
      const game = await mountEditor(JAM);
      await tapCells(game, [3, 4], [0, 4]);
      await click(button(game, 'wall'));
      await tapCells(game, [5, 5]);
      await click(button(game, 'erase'));
      await tapCells(game, [3, 1]);
      expect(lotOf(game)).to.equal('.....C/.....C/AA..../....../DD..../x....x');
    });
  });
}

describe('<traffic-jam> dragging with a finger', () => {
  beforeEach(function () {
    if (!can.touch) this.skip(); // This driver sends no touches.
  });

  async function swipe(game, from, ...cells) {
    await touchStart(...middleOf(game, from));
    for (const cell of cells) await touchMove(...middleOf(game, cell));
  }

  it('slides a vehicle, and leaves other touches free to scroll the page', async () => {
    const game = await mountPuzzle({ board: JAM });
    const heldStill = [];
    game.addEventListener('touchstart', (event) => heldStill.push(event.defaultPrevented));
    await swipe(game, [5, 0], [5, 1], [5, 3]);
    await touchEnd();
    await touchCells(game, [0, 0]);
    expect(lotOf(game)).to.equal('...B../...B../AA.B../.....C/...DDC/x.....');
    expect(heldStill).to.eql([true, false]);
  });

  it('draws a vehicle', async () => {
    const game = await mountEditor();
    await swipe(game, [4, 1], [4, 2], [4, 3]);
    await touchEnd();
    expect(lotOf(game)).to.equal('....../....B./AA..B./....B./....../......');
  });

  it('abandons a drag that the browser cancels', async () => {
    const game = await mountEditor();
    let pointerId;
    game.addEventListener('pointerdown', (event) => ({ pointerId } = event));
    await swipe(game, [4, 1], [4, 2], [4, 3]);
    part(game, 'board').dispatchEvent(new PointerEvent('pointercancel', { pointerId }));
    await touchEnd();
    await until(() => !isCovered(game, [4, 1]));
    expect(lotOf(game)).to.equal(RED_ALONE);
  });
});

describe('<traffic-jam> with pointers that overlap or get lost', () => {
  function send(game, type, cell, init) {
    const [clientX, clientY] = middleOf(game, cell);
    part(game, 'board').dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true, ...init }));
  }

  it('makes both moves when a second finger takes a vehicle before the first has lifted', async () => {
    const game = await mountPuzzle({ board: JAM });
    const [first, second] = [1, 2].map((pointerId) => ({
      pointerId,
      pointerType: 'touch',
      isPrimary: pointerId === 1,
    }));
    send(game, 'pointerdown', [5, 0], first);
    send(game, 'pointermove', [5, 3], first);
    send(game, 'pointerdown', [3, 4], second);
    send(game, 'pointerup', [5, 0], first);
    send(game, 'pointerup', [0, 4], second);
    expect(lotOf(game)).to.equal('...B../...B../AA.B../.....C/DD...C/x.....');
  });

  it('lets go of a vehicle when the mouse moves on with no button down', async () => {
    const game = await mountPuzzle({ board: JAM });
    const mouse = { pointerId: 1, pointerType: 'mouse', isPrimary: true };
    send(game, 'pointerdown', [5, 0], { ...mouse, buttons: 1 });
    send(game, 'pointermove', [5, 3], mouse);
    send(game, 'pointerup', [5, 3], mouse);
    expect(lotOf(game)).to.equal(JAM);
  });
});

describe('<traffic-jam> on-screen buttons', () => {
  it('choose and slide a vehicle', async () => {
    const game = await mountPuzzle({ board: JAM, 'touch-controls': 'on' });
    for (const name of ['select', 'right']) await click(button(game, name));
    expect(game.state.vehicles[0].x).to.equal(1);
  });
});
