import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Match } from '../../../src/core/match.js';
import { Playback } from '../../../src/core/playback.js';
import { snake } from '../../../src/games/snake/index.js';
import { ARROWS, autoplay, cells, key, matchWhere, RULE_SETS, tick } from './play.js';

/** A match whose head starts at (8, 8), with the apple out of the way. */
const central = (options) =>
  matchWhere(options, ({ body, apples }) => key(body[0]) === '8,8' && apples[0].y < 4);
const head = ({ body }) => key(body[0]);

/** A classic snake of the given length that goes right along the top row of a board that is all apples. */
function fedTo(length) {
  const match = matchWhere({ cols: 6, rows: 4, apples: 50 }, (state) => head(state) === '0,0');
  for (let i = 1; i < length; i++) tick(match, 'right');
  return match;
}

/** The delay at each score of a game that the autopilot plays. */
function delaysByScore(options, apples) {
  const match = autoplay({ cols: 8, rows: 8, apples: 50, ...options });
  const delays = [match.state.delayMs];
  while (match.score < apples) {
    match.advance(10);
    delays[match.score] = match.liveState.delayMs;
  }
  return delays;
}

test('classic: the board is 16 by 16, and snake and apple start on different cells anywhere', () => {
  const { cols, rows } = new Match(snake).state;
  assert.deepEqual([cols, rows], [16, 16]);
  const [heads, firstApples] = [new Set(), new Set()];
  for (let seed = 0; seed < 200; seed++) {
    const { body, apples } = new Match(snake, { cols: 4, rows: 4, seed }).state;
    assert.deepEqual([body.length, apples.length], [1, 1]);
    assert.notDeepEqual(body, apples);
    heads.add(key(body[0]));
    firstApples.add(key(apples[0]));
  }
  assert.deepEqual([heads.size, firstApples.size], [16, 16]);
});

test('classic: it stands still until an arrow, and moves one full delay later', () => {
  const match = central();
  match.start();
  match.advance(1010);
  assert.equal(match.state.direction, null);
  match.input('up');
  match.advance(249);
  assert.deepEqual([head(match.state), match.state.direction], ['8,8', 'up']);
  match.advance(1);
  assert.equal(head(match.state), '8,7');
});

test('classic: only the tick moves it, one cell, and with no key it keeps its direction', () => {
  const match = central();
  for (let i = 0; i < 5; i++) match.input('left');
  assert.equal(head(match.state), '8,8');
  assert.deepEqual([head(tick(match)), head(tick(match))], ['7,8', '6,8']);
});

test('classic: the last arrow of a tick alone counts, and a reverse is ignored even at length 1', () => {
  const match = central();
  assert.equal(head(tick(match, 'left', 'right')), '9,8');
  assert.equal(head(tick(match, 'up', 'left')), '10,8');
  assert.equal(match.input('left'), false);
  assert.equal(head(tick(match, 'up', 'down')), '10,9');
});

test('classic: eating adds a segment at the tail at once', () => {
  const { state, score, liveState: engine } = fedTo(3);
  assert.deepEqual([state.body, score, engine.sides[0].vacated], [cells([2, 0], [1, 0], [0, 0]), 2, null]);
});

test('classic: the delay falls by 20 ms after every fourth apple, from 250 to 50', () => {
  const expected = Array.from({ length: 46 }, (_, score) => Math.max(50, 250 - 20 * Math.floor(score / 4)));
  assert.deepEqual(delaysByScore({}, 45), expected);
});

test('classic: leaving the board ends the game at the last legal position', () => {
  const match = fedTo(2);
  assert.deepEqual(tick(match, 'up').body, cells([1, 0], [0, 0]));
  assert.deepEqual(match.result, { won: false, reason: 'wall', durationMs: 500, assisted: false });
  assert.deepEqual(
    [match.liveState.sides[0].crash, match.liveState.sides[0].vacated],
    [{ x: 1, y: -1 }, null],
  );
});

test('classic: hitting itself ends the game', () => {
  const match = fedTo(3);
  for (const arrow of ['down', 'left', 'up']) tick(match, arrow);
  assert.deepEqual(
    [match.result.reason, head(match.state), key(match.liveState.sides[0].crash)],
    ['self', '1,1', '1,0'],
  );
});

test('classic: the cell that the tail is leaving is free', () => {
  const match = fedTo(2);
  for (let lap = 0; lap < 3; lap++) for (const arrow of ['down', 'left', 'up', 'right']) tick(match, arrow);
  assert.deepEqual([match.status, match.state.body.length, head(match.state)], ['playing', 4, '1,0']);
});

test('field: 50 by 50 and a steady 100 ms, heading down', () => {
  const match = new Match(snake, { rules: 'field' });
  assert.equal(match.input('down'), true);
  match.advance(100);
  const { cols, rows, apples } = match.state;
  assert.deepEqual([cols, rows, head(match.state), apples], [50, 50, '20,21', cells([25, 25])]);
  assert.deepEqual(new Set(delaysByScore({ rules: 'field' }, 9)), new Set([100]));
});

test('field: one turn a tick, and growth shows one move later', () => {
  const match = new Match(snake, { rules: 'field' });
  assert.equal(head(tick(match, 'left', 'up')), '20,21');
  for (let i = 0; i < 9; i++) tick(match, i < 4 ? 'down' : 'right');
  assert.deepEqual(match.state.body.slice(3), cells([22, 25], [22, 25]));
  assert.equal(key(match.liveState.sides[0].vacated), '21,25');
  assert.deepEqual(tick(match).body.slice(3), cells([23, 25], [22, 25]));
  assert.equal(match.liveState.sides[0].vacated, null);
});

test('modern: it starts 3 long, clear of the walls, with room ahead', () => {
  for (let seed = 0; seed < 40; seed++) {
    const { body } = new Match(snake, { rules: 'modern', seed }).state;
    const [{ x, y }] = body;
    assert.deepEqual(body, cells([x, y], [x, y - 1], [x, y - 2]));
    assert.ok(x >= 1 && x <= 14 && y >= 3 && y <= 12);
  }
});

test('modern: two turns are queued, each checked against the one before', () => {
  const match = central({ rules: 'modern' });
  assert.equal(head(tick(match, 'down')), '8,9');
  const accepted = ['down', 'left', 'left', 'right', 'up', 'right'].map((arrow) => match.input(arrow));
  assert.deepEqual(accepted, [false, true, false, false, true, false]);
  assert.deepEqual([match.liveState.sides[0].facing, match.state.direction], ['left', 'down']);
  assert.deepEqual([head(tick(match)), head(tick(match)), head(tick(match))], ['7,9', '7,8', '7,7']);
});

test('modern: the delay falls by 10 ms from 150 to 70', () => {
  const expected = Array.from({ length: 38 }, (_, score) => Math.max(70, 150 - 10 * Math.floor(score / 4)));
  assert.deepEqual(delaysByScore({ rules: 'modern' }, 37), expected);
});

for (const rules of ['classic', 'modern']) {
  test(`${rules}: a pause drops pending turns and arrows, but keeps the first direction`, () => {
    const match = central({ rules });
    for (const [arrow, expected] of [
      ['left', '7,8'],
      ['up', '6,8'],
    ]) {
      match.input(arrow);
      match.pause();
      assert.equal(match.input('down'), false);
      match.resume();
      assert.equal(head(tick(match)), expected);
    }
  });
}

test('level sets the first delay, and must be one that the rules have', () => {
  assert.deepEqual(delaysByScore({ level: 10 }, 4), [70, 70, 70, 70, 50]);
  assert.throws(() => new Match(snake, { rules: 'modern', level: 10 }), { code: 'bad-option' });
  assert.throws(() => new Match(snake, { rules: 'field', level: 2 }), { code: 'bad-option' });
});

test('speed divides the delay; a change applies at once, but never moves the snake', () => {
  assert.equal(new Match(snake, { speed: 1.5 }).state.delayMs, 167);
  const match = central();
  match.input('left');
  match.advance(150);
  match.pause();
  match.set({ speed: 10 });
  match.resume();
  match.advance(9);
  assert.equal(match.state.steps, 0);
  match.advance(1 + 25);
  assert.equal(match.state.steps, 2);
});

test('with wrap the edges join', () => {
  const match = matchWhere({ cols: 5, rows: 4, wrap: true }, (state) => head(state) === '0,0');
  const heads = ['left', 'up', 'right', 'down'].map((arrow) => head(tick(match, arrow)));
  assert.deepEqual(heads, ['4,0', '4,3', '0,3', '0,0']);
});

test('an unknown action throws', () => {
  assert.throws(() => new Match(snake).input('toString'), { code: 'bad-action' });
});

test('in any game the pieces stay apart, and the recording replays it', () => {
  const options = fc.record({
    rules: fc.constantFrom(...RULE_SETS),
    board: fc.constantFrom('..../..../..../....', '...../.#.../...#./.....', '..#.../..#.../###.../......'),
    wrap: fc.boolean(),
    apples: fc.constantFrom(1, 3, 50),
    seed: fc.string(),
  });
  const deeds = fc.array(fc.tuple(fc.constantFrom(...ARROWS), fc.nat(300)), { maxLength: 60, size: 'max' });
  const property = fc.property(options, deeds, (options, deeds) => {
    const match = new Match(snake, options);
    for (const [arrow, ms] of deeds) {
      match.input(arrow);
      match.advance(ms);
      const { body, apples, walls } = match.state;
      const covered = new Set(body.map(key));
      const all = [...covered, ...apples.map(key), ...walls.map(key)];
      assert.equal(new Set(all).size, all.length);
      assert.ok(body.length - covered.size <= (options.rules === 'field' ? 1 : 0));
      assert.equal(apples.length, Math.min(options.apples, match.liveState.board.area.length - covered.size));
    }
    assert.deepEqual(new Playback(snake, match.recording).playTo().match.state, match.state);
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});
