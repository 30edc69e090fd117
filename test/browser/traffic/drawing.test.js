import { expect } from '@open-wc/testing';
import { can, keyDown, keyUp, mouseUp } from '../../support/input.js';
import { clickButtons, detailsOf, has, painted, part, spokenBy as spoken, until } from '../harness.js';
import {
  clickCells,
  colorAt,
  drag,
  hold,
  isCovered,
  JAM,
  lotOf,
  middleOf,
  mountEditor,
  moveTo,
  oneLine,
  RED_ALONE,
  says,
} from './lot.js';

const drawn = (game) => game.state.vehicles.slice(1).map(({ x, y, length, axis }) => [x, y, length, axis]);

describe('<traffic-jam> drawing with the mouse', () => {
  it('starts with the red car alone, in the third row', async () => {
    const game = await mountEditor();
    expect(lotOf(game)).to.equal(RED_ALONE);
    expect(game.state.exit).to.equal('right');
    expect(game.status).to.equal('ready');
  });

  it('colours a pressed cell, and forgets a drawing of one cell on release', async () => {
    const game = await mountEditor();
    const edits = detailsOf(game, 'game-edit');
    await hold(game, [3, 4]);
    await until(() => isCovered(game, [3, 4]));
    await mouseUp();
    await until(() => !isCovered(game, [3, 4]));
    expect(lotOf(game)).to.equal(RED_ALONE);
    expect(edits).to.eql([]);
  });

  it('extends a drawing in each of the four directions', async () => {
    const game = await mountEditor();
    await drag(game, [0, 0], [1, 0]);
    await drag(game, [5, 0], [4, 0], [3, 0]);
    await drag(game, [0, 3], [0, 4], [0, 5]);
    await drag(game, [5, 5], [5, 4]);
    expect(lotOf(game)).to.equal('BB.CCC/....../AA..../D...../D....E/D....E');
  });

  it('shows the drawing as it grows and shrinks, and edits only on release', async () => {
    const game = await mountEditor();
    await hold(game, [1, 4], [3, 4]);
    await until(() => isCovered(game, [3, 4]));
    await moveTo(game, [2, 4]);
    await until(() => !isCovered(game, [3, 4]));
    expect(drawn(game)).to.eql([]);
    await mouseUp();
    expect(drawn(game)).to.eql([[1, 4, 2, 'x']]);
  });

  const strokes = {
    'turns no corner': [
      [
        [2, 3],
        [3, 3],
        [3, 4],
        [3, 5],
      ],
      [2, 3, 2, 'x'],
    ],
    'makes a straight line of a diagonal': [
      [
        [2, 3],
        [3, 4.2],
        [4, 5.2],
      ],
      [2, 3, 3, 'y'],
    ],
    'does not wrap around the edge': [
      [
        [4, 0],
        [5, 0],
        [7, 0],
        [7, 1],
      ],
      [4, 0, 2, 'x'],
    ],
    'never exceeds three cells': [
      [
        [0, 5],
        [1, 5],
        [2, 5],
        [3, 5],
        [4, 5],
      ],
      [0, 5, 3, 'x'],
    ],
    'never crosses a vehicle': [
      [
        [1, 0],
        [1, 1],
        [1, 2],
        [1, 3],
      ],
      [1, 0, 2, 'y'],
    ],
    'ignores a wobble at the start': [
      [
        [2, 4],
        [2.05, 4.15],
        [3, 4.2],
      ],
      [2, 4, 2, 'x'],
    ],
    'keeps the axis that dominated the start': [
      [
        [2, 3],
        [2.1, 3.45],
        [5, 4],
      ],
      [2, 3, 2, 'y'],
    ],
    'skips nothing in a fast drag': [
      [
        [5, 1],
        [0, 1],
      ],
      [3, 1, 3, 'x'],
    ],
    'counts a release outside the element': [
      [
        [3, 1],
        [10, 1],
      ],
      [3, 1, 3, 'x'],
    ],
  };
  for (const [rule, [cells, vehicle]] of Object.entries(strokes)) {
    it(rule, async () => {
      const game = await mountEditor();
      await drag(game, ...cells);
      expect(drawn(game)).to.eql([vehicle]);
    });
  }

  it('gives each vehicle a colour of its own', async () => {
    const game = await mountEditor('BBCCDD/EEFFGG/AAHHII/JJKKLL/MMNNOO/PPQQRR');
    const colors = game.state.vehicles.map(({ x, y }) => colorAt(game, [x + 0.5, y + 0.17]));
    expect(new Set(colors).size).to.equal(18);
  });
});

describe('<traffic-jam> moving vehicles in the editor', () => {
  it('drags a vehicle along its axis, as far as there is room, and counts no move', async () => {
    const game = await mountEditor(JAM);
    await drag(game, [3, 0], [3, 5]);
    expect(lotOf(game)).to.equal('.....C/...B.C/AA.B../...B../...DD./x.....');
    expect([game.status, game.score]).to.eql(['ready', 0]);
  });

  it('does nothing for a drag that starts across the axis, wherever it goes then', async () => {
    const game = await mountEditor(JAM);
    await drag(game, [3, 4], [3, 5], [1, 5]);
    expect(lotOf(game)).to.equal(JAM);
  });

  it('follows a drag that starts along the axis, wherever it goes then', async () => {
    const game = await mountEditor(JAM);
    await drag(game, [3, 4], [3, 4.15], [2.4, 4.2], [1, 0]);
    expect(game.state.vehicles.find(({ id }) => id === 'D')).to.include({ x: 1, y: 4 });
  });

  it('ends no game when the red car is put at the exit', async () => {
    const game = await mountEditor();
    await drag(game, [0, 2], [5, 2]);
    await says(game, 'at the exit already');
    expect(game.status).to.equal('ready');
  });
});

describe('<traffic-jam> removing vehicles', () => {
  async function clickWith(key, game, cell) {
    await keyDown(key);
    await clickCells(game, cell);
    await keyUp(key);
  }

  it('removes a vehicle or a wall by Control-click', async () => {
    const game = await mountEditor(JAM);
    await clickWith('ControlLeft', game, [3, 1]);
    await clickWith('ControlLeft', game, [0, 5]);
    expect(lotOf(game)).to.equal('.....C/.....C/AA..../....../...DD./......');
  });

  it('removes a vehicle by Command-click', async function () {
    if (!can.allKeys) this.skip(); // This driver has no Meta key.
    const game = await mountEditor(JAM);
    await clickWith('MetaLeft', game, [3, 1]);
    expect(lotOf(game)).not.to.include('B');
  });

  // Only a Mac makes this event of a Control-click, so it is made by hand.
  it('keeps the context menu of a Control-click shut, and only that one', async () => {
    const game = await mountEditor(JAM);
    const [clientX, clientY] = middleOf(game, [3, 1]);
    const opensMenu = (ctrlKey) =>
      part(game, 'board').dispatchEvent(
        new MouseEvent('contextmenu', {
          clientX,
          clientY,
          ctrlKey,
          bubbles: true,
          composed: true,
          cancelable: true,
        }),
      );
    expect(opensMenu(false)).to.equal(true);
    expect(lotOf(game)).to.equal(JAM);
    expect(opensMenu(true)).to.equal(false);
    expect(lotOf(game)).not.to.include('B');
  });

  it('removes nothing by Control-click in play', async () => {
    const game = await mountEditor(JAM);
    await clickButtons(game, 'play');
    await clickWith('ControlLeft', game, [3, 1]);
    expect(lotOf(game)).to.equal(JAM);
  });

  it('has no puzzle without the red car, and Play and Solve say so', async () => {
    const game = await mountEditor(JAM);
    const edits = detailsOf(game, 'game-edit');
    await clickWith('ControlLeft', game, [0, 2]);
    expect(edits.map(({ board }) => board)).to.eql([null]);
    for (const name of ['play', 'solve']) {
      await clickCells(game, [3, 4]);
      await clickButtons(game, name);
      await painted(game);
      expect(spoken(game)).to.include('No red car');
      expect(has(game, 'draw')).to.equal(true);
      expect(has(game, 'slider')).to.equal(false);
    }
  });

  it('makes the next horizontal vehicle in the exit row red', async () => {
    const game = await mountEditor();
    const edits = detailsOf(game, 'game-edit');
    await clickWith('ControlLeft', game, [0, 2]);
    await drag(game, [0, 0], [1, 0]);
    await drag(game, [5, 2], [5, 3]);
    await drag(game, [1, 2], [2, 2]);
    const board = oneLine('BB..../....../.AA..C/.....C/....../......');
    expect(edits.map((edit) => edit.board)).to.eql([null, null, null, board]);
    expect(game.state.vehicles[0].id).to.equal('A');
  });
});
