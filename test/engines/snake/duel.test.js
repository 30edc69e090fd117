import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Match } from '../../../src/core/match.js';
import { snake } from '../../../src/games/snake/index.js';
import { cells, key, matchWhere, RULE_SETS, tick } from './play.js';

const duel = (options) => new Match(snake, { rival: 'human', ...options });
const ending = ({ result }) => result && [result.won, result.reason];

/** A classic duel on 5 by 7, from (1, 2) and (3, 4), with its one apple where the test wants it. */
function staged([x, y], options) {
  const match = matchWhere(
    { rival: 'human', cols: 5, rows: 7, ...options },
    ({ body }) => key(body[0]) === '1,2',
  );
  const feed = (x, y) => Object.assign(match.liveState.apples[0], { x, y });
  feed(x, y);
  /** Each move is both sides' arrows for a tick. After it the apple goes to `appleThen`, or out of the way. */
  const play = (first, second, appleThen = [4, 0]) => {
    tick(match, first, `2:${second}`);
    if (!match.result) feed(...appleThen);
  };
  return [match, play];
}

test('the snakes start opposite each other, as far from the apple as each other', () => {
  const side = fc.integer({ min: 4, max: 20 });
  const options = fc.record({
    rules: fc.constantFrom(...RULE_SETS),
    cols: side,
    rows: side,
    seed: fc.string(),
  });
  const property = fc.property(options, (options) => {
    const { body, rival, apples, cols, rows } = duel(options).state;
    assert.equal(body.length, { classic: 1, field: 4, modern: 3 }[options.rules]);
    assert.deepEqual(rival.body, cells(...body.map(({ x, y }) => [cols - 1 - x, rows - 1 - y])));
    const steps = ([head]) => Math.abs(head.x - apples[0].x) + Math.abs(head.y - apples[0].y);
    assert.equal(Math.abs(steps(body) - steps(rival.body)), (cols + rows) % 2);
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
});

test('walls that leave no fair start are a bad board', () => {
  const board = '...###/...###/...###/...###';
  assert.throws(() => duel({ board }), { code: 'bad-board', message: /two opposite snakes/ });
});

test('the rival has the shape of a state, and a score', () => {
  const { rival, ...own } = duel().state;
  assert.deepEqual(Object.keys(rival), [...Object.keys(own), 'score']);
});

for (const rules of RULE_SETS) {
  test(`${rules}: nothing moves until both sides have pressed an arrow`, () => {
    const match = duel({ rules });
    match.input('2:left');
    match.advance(5000);
    assert.deepEqual(
      [match.state.steps, match.state.direction, match.state.rival.direction],
      [0, null, 'left'],
    );
    match.input('down');
    match.advance(match.state.delayMs - 1);
    assert.equal(match.state.steps, 0);
    match.advance(1);
    assert.equal(match.state.steps, 1);
  });
}

test('the side that is out first loses, for the reason that it would alone', () => {
  for (const [first, second, expected] of [
    ['down', 'right', [true, 'knockout']],
    ['left', 'up', [false, 'wall']],
    ['left', 'right', [false, 'draw']],
  ]) {
    const [match, play] = staged([4, 0]);
    play(first, second);
    play(first, second);
    assert.deepEqual(ending(match), expected);
  }
});

test('of two heads on one cell, equals draw, even on an apple', () => {
  const [match, play] = staged([4, 0]);
  play('right', 'left', [2, 3]);
  play('down', 'up');
  const { body, rival, apples } = match.state;
  assert.deepEqual([ending(match), match.score, rival.score, apples], [[false, 'draw'], 1, 1, []]);
  assert.deepEqual([body, rival.body], [cells([2, 2], [2, 2]), cells([2, 4], [2, 4])]);
});

test('of two heads on one cell, the shorter is out', () => {
  for (const [apple, expected] of [
    [
      [2, 2],
      [true, 'knockout'],
    ],
    [
      [2, 4],
      [false, 'self'],
    ],
  ]) {
    const [match, play] = staged(apple);
    play('right', 'left');
    play('down', 'up');
    assert.deepEqual(ending(match), expected);
  }
});

test('swapping cells puts both out, whatever their lengths', () => {
  for (const apple of [
    [4, 0],
    [2, 2],
  ]) {
    const match = matchWhere({ rival: 'human', cols: 5, rows: 8 }, ({ body }) => key(body[0]) === '1,2');
    Object.assign(match.liveState.apples[0], { x: apple[0], y: apple[1] });
    tick(match, 'right', '2:left');
    Object.assign(match.liveState.apples[0], { x: 4, y: 0 });
    tick(match, 'down', '2:up');
    tick(match);
    assert.deepEqual(ending(match), [false, 'draw']);
  }
});

test('the cell that a tail is leaving is free, unless its snake eats', () => {
  for (const [apple, expected] of [
    [[4, 0], null],
    [
      [1, 3],
      [true, 'knockout'],
    ],
  ]) {
    const match = matchWhere({ rival: 'human', cols: 5, rows: 8 }, ({ body }) => key(body[0]) === '1,2');
    Object.assign(match.liveState.apples[0], { x: apple[0], y: apple[1] });
    tick(match, 'right', '2:left');
    tick(match, 'down', '2:up');
    assert.deepEqual([match.state.body, match.state.rival.body], [cells([2, 3]), cells([2, 4])]);
    tick(match, 'left');
    assert.deepEqual(ending(match), expected);
  }
});

test('score and level are the first side’s, and the side that is ahead sets the pace', () => {
  const [match, play] = staged([4, 4], { wrap: true });
  play('left', 'right', [4, 5]);
  play('left', 'down', [3, 5]);
  play('left', 'left', [2, 5]);
  play('left', 'left');
  const { level, delayMs, rival } = match.state;
  assert.deepEqual([match.score, level, rival.score, rival.level, delayMs], [0, 1, 4, 2, 230]);
});

test('a goal goes to the side that reaches it first', () => {
  for (const [apple, won] of [
    [[2, 2], true],
    [[2, 4], false],
  ]) {
    const [match, play] = staged(apple, { goal: 'score' });
    play('right', 'left');
    assert.deepEqual(ending(match), [won, 'goal']);
  }
  const match = duel({ cols: 5, rows: 5, apples: 50, goal: 'score' });
  tick(match, 'down', '2:up');
  assert.deepEqual(ending(match), [false, 'draw']);
});

test('peaceful snakes cross each other', () => {
  const [match, play] = staged([4, 0], { mode: 'peaceful' });
  play('right', 'left');
  play('down', 'up');
  assert.deepEqual([match.result, match.state.body], [null, match.state.rival.body]);
});

test('a pause drops the turns of both players', () => {
  const [match, play] = staged([4, 0]);
  play('down', 'up');
  match.input('left');
  match.input('2:left');
  match.pause();
  match.resume();
  const { direction, rival } = tick(match);
  assert.deepEqual([direction, rival.direction], ['down', 'up']);
});
