import assert from 'node:assert/strict';
import { it } from 'node:test';
import { cellsOfMove } from '../../dist/cli/tournament/bots/tbp-messages.js';
import { schedule, tally, wilsonInterval } from '../../dist/cli/tournament/standings.js';

it("Wilson's interval has the known values", () => {
  const interval = (wins, games) => wilsonInterval(wins / games, games).map((end) => end.toFixed(4));
  assert.deepEqual(interval(5, 10), ['0.2366', '0.7634']);
  assert.deepEqual(interval(0, 20), ['0.0000', '0.1611']);
  assert.deepEqual(interval(81, 263), ['0.2553', '0.3662']);
});

it('every pair plays every seed from both sides', () => {
  const games = schedule(['a', 'b', 'c'], 's', 4).map(({ seed, entrants }) => `${seed} ${entrants.join('')}`);
  const sides = ['ab', 'ba', 'ac', 'ca', 'bc', 'cb'];
  assert.deepEqual(
    games,
    ['s/1', 's/2'].flatMap((seed) => sides.map((pair) => `${seed} ${pair}`)),
  );
});

it('a draw is half a win, and no games are no score', () => {
  const games = [1, 2, null, 1].map((winner) => ({ entrants: ['a', 'b'], winner }));
  const { wins, draws, losses, score } = tally('a', games);
  assert.deepEqual([wins, draws, losses, score], [2, 1, 1, 0.625]);
  assert.deepEqual(tally('c', games), { wins: 0, draws: 0, losses: 0, score: 0, interval: [0, 1] });
});

it("a piece's centre is where the Tetris Bot Protocol puts it", () => {
  // The centre is at column 4 and row 10. Each answer is the left column and the top row of the piece.
  const corner = (type, orientation) => {
    const cells = cellsOfMove({ location: { type, orientation, x: 4, y: 9 } }, 20);
    return [Math.min(...cells.map(({ x }) => x)), cells[0].y].join();
  };
  const corners = (type) => ['north', 'east', 'south', 'west'].map((facing) => corner(type, facing));
  assert.deepEqual(corners('O'), ['4,9', '4,10', '3,10', '3,9']);
  assert.deepEqual(corners('I'), ['3,10', '4,9', '2,10', '4,8']);
  assert.deepEqual(corners('T'), ['3,9', '4,9', '3,10', '3,9']);
  assert.equal(cellsOfMove({ location: { type: 'Q', orientation: 'north', x: 4, y: 9 } }, 20), null);
});
