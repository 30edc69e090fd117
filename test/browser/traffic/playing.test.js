import { expect } from '@open-wc/testing';
import { click, mouseUp } from '../../support/input.js';
import { verifyInNode } from '../../support/server.js';
import {
  clickButtons,
  detailsOf,
  dialogButton,
  isDisabled,
  painted,
  part,
  play,
  stat,
  textOf,
  until,
} from '../harness.js';
import {
  colorAt,
  drag,
  hold,
  isCovered,
  JAM,
  JAM_SOLUTION,
  lotOf,
  mountPuzzle,
  moveTo,
  SHORT,
} from './lot.js';

const placeOf = (game, id) => game.state.vehicles.filter((it) => it.id === id).flatMap(({ x, y }) => [x, y]);

describe('<traffic-jam> playing with the mouse', () => {
  it('shows a 6 by 6 puzzle from a bare tag, with the red car in the third row', async () => {
    const game = await mountPuzzle();
    const { vehicles, ...lot } = game.state;
    expect(lot).to.include({ cols: 6, rows: 6, exit: 'right', level: 1, moves: 0 });
    expect(vehicles[0]).to.include({ y: 2, axis: 'x', length: 2 });
    expect(vehicles.map(({ length }) => length)).to.satisfy((all) => all.every((n) => n === 2 || n === 3));
  });

  it('follows the pointer between cells, and snaps to the nearest on release', async () => {
    const game = await mountPuzzle({ board: JAM });
    await hold(game, [3, 4], [1.6, 4]);
    await until(() => isCovered(game, [1.3, 4]) && !isCovered(game, [3.3, 4]));
    expect(isCovered(game, [0.9, 4])).to.equal(false);
    expect(game.score).to.equal(0);
    await mouseUp();
    expect(placeOf(game, 'D')).to.eql([2, 4]);
    await until(() => !isCovered(game, [1.3, 4]) && isCovered(game, [3.3, 4]));
  });

  it('stops at a vehicle, a wall and the edge, however fast and far the drag', async () => {
    const game = await mountPuzzle({ board: JAM.replace('x.....', 'x..EE.') });
    await drag(game, [0, 2], [9, 2]);
    await drag(game, [4, 5], [0, 5]);
    await drag(game, [5, 0], [5, 8]);
    expect(lotOf(game)).to.equal('...B../...B../.AAB../....../...DDC/xEE..C');
  });

  it('moves a vehicle along its own axis only, and draws nothing', async () => {
    const game = await mountPuzzle({ board: JAM });
    await drag(game, [3, 4], [3, 2]);
    await drag(game, [0, 0], [2, 0]);
    expect(lotOf(game)).to.equal(JAM);
    expect(game.status).to.equal('ready');
  });

  it('makes no move of a drag that comes back', async () => {
    const game = await mountPuzzle({ board: JAM });
    await hold(game, [3, 4], [1, 4]);
    await moveTo(game, [3.2, 4]);
    await mouseUp();
    expect([lotOf(game), game.score]).to.eql([JAM, 0]);
  });

  it('counts successive slides of one vehicle as one move, or as none', async () => {
    const game = await mountPuzzle({ board: JAM });
    const scores = detailsOf(game, 'game-score');
    await drag(game, [3, 4], [2, 4]);
    await drag(game, [2, 4], [0, 4]);
    expect(stat(game, 'moves')).to.equal('1');
    await drag(game, [0, 4], [3, 4]);
    expect(stat(game, 'moves')).to.equal('0');
    expect(scores.map(({ delta }) => delta)).to.eql([1, -1]);
  });

  it('undoes, redoes and restarts', async () => {
    const game = await mountPuzzle({ board: JAM });
    expect([isDisabled(game, 'undo'), isDisabled(game, 'redo')]).to.eql([true, true]);
    await play(game, ['D+1', 'B+3']);
    const reached = lotOf(game);
    await clickButtons(game, 'undo', 'undo');
    expect([lotOf(game), game.score]).to.eql([JAM, 0]);
    await clickButtons(game, 'redo', 'redo');
    expect([lotOf(game), game.score]).to.eql([reached, 2]);
    await clickButtons(game, 'restart');
    expect([lotOf(game), game.score, game.status]).to.eql([JAM, 0, 'ready']);
  });

  it('is solved when the red car touches the gap, with a recording that verifies', async () => {
    const game = await mountPuzzle({ board: JAM });
    const endings = detailsOf(game, 'game-over');
    await drag(game, [3, 4], [4, 4]);
    await drag(game, [3, 0], [3, 3]);
    await drag(game, [0, 2], [3, 2]);
    expect(endings).to.eql([]);
    await drag(game, [3, 2], [4, 2]);
    expect(endings).to.have.length(1);
    expect(endings[0]).to.include({ won: true, reason: 'solved', assisted: false, score: 3 });
    expect(game.best.score).to.equal(3);
    expect(await verifyInNode(game.recording)).to.include({ status: 'over', score: 3 });
  });

  const exits = {
    right: { red: 'A.1.2.h.2', from: [1, 2], to: [5, 2], gap: [4.6, 2.35], kerb: [4.6, 1] },
    left: { red: 'A.2.2.h.2', from: [3, 2], to: [0, 2], gap: [-0.6, 2.35], kerb: [-0.7, 1] },
    top: { red: 'A.2.2.v.2', from: [2, 3], to: [2, 0], gap: [2.35, -0.6], kerb: [1, -0.7] },
    bottom: { red: 'A.2.1.v.2', from: [2, 1], to: [2, 5], gap: [2.35, 4.6], kerb: [1, 4.7] },
  };
  for (const [exit, { red, from, to, gap, kerb }] of Object.entries(exits)) {
    it(`has a gap in the frame at the ${exit}, through which the red car drives out`, async () => {
      const game = await mountPuzzle({ board: `5x5-${exit}-${red}` });
      expect([isCovered(game, gap), isCovered(game, kerb)]).to.eql([false, true]);
      await drag(game, from, to);
      expect(game.status).to.equal('over');
      const { x, y, axis } = game.state.vehicles[0];
      const middle = axis === 'x' ? [x + 0.5, y + 0.3] : [x + 0.3, y + 0.5];
      await until(() => !isCovered(game, from) && !isCovered(game, middle) && !isCovered(game, gap));
    });
  }

  it('paints the red car red', async () => {
    const game = await mountPuzzle({ board: JAM });
    const [red, green, blue] = colorAt(game, [0.5, 2.18]).split(',').map(Number);
    expect(red).to.be.above(2 * Math.max(green, blue));
  });

  it('honours pause(), but goes on when it loses the focus', async () => {
    const game = await mountPuzzle({ board: JAM });
    await drag(game, [3, 4], [4, 4]);
    part(game, 'board').blur();
    await painted(game);
    expect(game.status).to.equal('playing');
    game.pause();
    await drag(game, [5, 0], [5, 1]);
    expect(game.score).to.equal(1);
    await click(dialogButton(game, 'ok'));
    expect(game.status).to.equal('playing');
  });
});

describe('<traffic-jam> par and stars', () => {
  const finishes = [
    ['3 stars', 'at par', JAM_SOLUTION],
    ['2 stars', 'for a few moves more', ['A+1', 'C+3', 'D-2', 'B+3', 'A+3']],
    ['1 star', 'for any other finish', ['A+1', 'C+3', 'D-2', 'C+1', 'B+3', 'A+3']],
  ];
  for (const [stars, reason, moves] of finishes) {
    it(`gives ${stars} ${reason}`, async () => {
      const game = await mountPuzzle({ board: JAM });
      await until(() => stat(game, 'par') === '3');
      await play(game, moves);
      expect(part(game, 'stars').getAttribute('aria-label')).to.equal(stars);
      expect(textOf(part(game, 'dialog'))).to.include(`Solved in ${moves.length} moves`);
    });
  }

  it('keeps par as it is during play, and finds it anew for another puzzle', async () => {
    const game = await mountPuzzle({ board: JAM });
    await play(game, ['D+1']);
    await until(() => stat(game, 'par') === '3');
    game.board = SHORT;
    await until(() => stat(game, 'par') === '2');
    expect(stat(game, 'moves')).to.equal('0');
  });
});
