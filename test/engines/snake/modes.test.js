import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Match } from '../../../src/core/match.js';
import { Playback } from '../../../src/core/playback.js';
import { snake } from '../../../src/games/snake/index.js';
import { ARROWS, autoplay, cells, key, matchWhere, RULE_SETS, tick } from './play.js';

const MODES = ['endless', 'portal', 'maze', 'peaceful'];
const DAY_MS = 86_400_000;

function playOut(options) {
  const match = autoplay(options);
  match.advance(DAY_MS);
  return match;
}

/** The steps between two cells along each axis. */
function offsets(a, b, { cols, rows, wrap }) {
  const along = (steps, side) => (wrap ? Math.min(steps, side - steps) : steps);
  return [along(Math.abs(a.x - b.x), cols), along(Math.abs(a.y - b.y), rows)];
}

test('a game that asks for nothing new records and shows nothing new', () => {
  const { recording, state } = new Match(snake, { mode: 'endless', skill: 'hard' });
  for (const name of ['mode', 'goal', 'rival', 'skill']) assert.ok(!(name in recording.options), name);
  assert.ok(!('rival' in state));
});

test('goal: reaching the score wins, and the engine shows the progress', () => {
  const match = matchWhere(
    { cols: 6, rows: 4, apples: 50, goal: 'score:3' },
    ({ body }) => key(body[0]) === '0,0',
  );
  tick(match, 'right');
  tick(match);
  assert.deepEqual([match.liveState.goal, match.result], [{ name: 'score', count: 3, reached: 2 }, null]);
  tick(match);
  assert.deepEqual(match.result, { won: true, reason: 'goal', durationMs: 750, assisted: false });
  assert.throws(() => new Match(snake, { goal: 'lines:3' }), { code: 'bad-option' });
});

test('portal: the head eats one apple and comes out of the other, and a new pair appears', () => {
  const match = matchWhere(
    { mode: 'portal', apples: 2, cols: 8, rows: 8 },
    ({ body: [{ x, y }], apples }) => key(apples[1]) === key({ x: x + 1, y }),
  );
  const before = match.state;
  const { body, apples, direction } = tick(match, 'right');
  assert.deepEqual([body, direction, match.score], [[before.apples[0], before.body[0]], 'right', 1]);
  assert.deepEqual([apples.length, apples.slice(0, 2)], [4, before.apples.slice(2)]);
  assert.deepEqual(match.liveState.sides[0].segment(0).entry, before.apples[1]);
});

test('portal: the last free cell gets a lone apple, so that the board can be filled', () => {
  const options = { mode: 'portal', board: '..##/..##/####/####' };
  const games = Array.from({ length: 20 }, (_, seed) => playOut({ ...options, seed }));
  const filled = games.filter(({ result }) => result.reason === 'full');
  assert.ok(filled.length);
  for (const { state } of filled) assert.equal(new Set(state.body.map(key)).size, 4);
});

test('maze: every second apple adds a wall, away from the heads and from other walls', () => {
  const options = fc.record({
    rules: fc.constantFrom(...RULE_SETS),
    board: fc.constantFrom(null, `${'............/'.repeat(5)}...######...${'/............'.repeat(5)}`),
    wrap: fc.boolean(),
    rival: fc.constantFrom(null, 'bot'),
    seed: fc.string(),
  });
  const property = fc.property(options, (options) => {
    const match = autoplay({ ...options, mode: 'maze', cols: 12, rows: 12, goal: 'score:12' });
    const given = match.state.walls.length;
    for (let known = given; match.status === 'playing';) {
      match.advance(50);
      const { walls, body, rival, cols, rows } = match.state;
      const apples = match.score + (rival?.score ?? 0);
      if (apples <= 8 && !match.result) assert.equal(walls.length - given, apples >> 1);
      if (walls.length === known) continue;
      const from = (cell) => offsets(walls.at(-1), cell, { cols, rows, wrap: options.wrap });
      for (const [head] of [body, rival?.body ?? body]) assert.ok(from(head)[0] + from(head)[1] > 3);
      for (const wall of walls.slice(0, known++)) assert.ok(Math.max(...from(wall)) > 1);
    }
    assert.deepEqual(match.liveState.board.addedWalls, match.state.walls.slice(given));
  });
  fc.assert(property, { seed: 5, numRuns: 10 });
});

test('maze: its walls leave the board in one piece, and are fatal', () => {
  const { state } = playOut({ mode: 'maze', cols: 10, rows: 10 });
  const walls = new Set(state.walls.map(key));
  const board = Array.from({ length: 10 }, (_, y) =>
    Array.from({ length: 10 }, (_, x) => (walls.has(key({ x, y })) ? '#' : '.')).join(''),
  ).join('/');
  assert.ok(walls.size >= 8);
  assert.equal(new Match(snake, { board }).liveState.board.area.length, 100 - walls.size);

  const match = matchWhere({ mode: 'maze', cols: 6, rows: 6 }, ({ body }) => key(body[0]) === '0,2');
  match.liveState.board.addWall({ x: 1, y: 2 });
  tick(match, 'right');
  assert.equal(match.result.reason, 'wall');
});

test('peaceful: the edges join and the snake crosses itself', () => {
  const match = matchWhere(
    { mode: 'peaceful', cols: 6, rows: 4, apples: 50 },
    ({ body }) => key(body[0]) === '0,0',
  );
  for (const arrow of ['right', 'right', 'down', 'left', 'up', 'up']) tick(match, arrow);
  assert.deepEqual(match.state.body, cells([1, 3], [1, 0], [1, 1], [2, 1], [2, 0], [1, 0]));
  assert.deepEqual([match.status, match.recording.options.wrap], ['playing', true]);
});

test('peaceful: it ends by a goal, a time limit, or a length that would fill the board', () => {
  for (const rules of RULE_SETS) {
    const options = { mode: 'peaceful', rules, cols: 5, rows: 5 };
    const { result, state } = playOut(options);
    assert.deepEqual([result.won, result.reason, state.body.length], [true, 'full', 25]);
    assert.equal(playOut({ ...options, goal: 'score:4' }).result.reason, 'goal');
    assert.equal(playOut({ ...options, timeLimit: 1 }).result.reason, 'time');
  }
});

test('peaceful: walls are refused, with the reason', () => {
  const board = '..../.#../..../....';
  assert.throws(() => new Match(snake, { mode: 'peaceful', board }), {
    code: 'bad-board',
    message: /cannot crash/,
  });
  assert.equal(new Match(snake, { mode: 'peaceful', board: board.replace('#', '.') }).state.cols, 4);
});

test('the autopilot copes with portals and the maze', () => {
  for (const rules of RULE_SETS) {
    for (const [mode, least] of Object.entries({ portal: 20, maze: 40 })) {
      const { status, score } = playOut({ mode, rules, cols: 10, rows: 10 });
      assert.ok(status === 'over' && score >= least, `${mode} under ${rules}: ${score}`);
    }
  }
});

test('in any mode, alone or not, apples lie on free cells and the recording replays the game', () => {
  const options = fc
    .record({
      mode: fc.constantFrom(...MODES),
      rules: fc.constantFrom(...RULE_SETS),
      rival: fc.constantFrom(null, 'human', 'bot'),
      board: fc.constantFrom(null, '..../..../..../....', '......./...#.../......./...#.../.......'),
      cols: fc.constant(8),
      rows: fc.constant(7),
      wrap: fc.boolean(),
      apples: fc.constantFrom(1, 3, 50),
      seed: fc.string(),
    })
    .filter(({ mode, board }) => !(mode === 'peaceful' && board?.includes('#')));
  const arrow = fc.constantFrom(...ARROWS);
  const deeds = fc.array(fc.tuple(arrow, arrow, fc.nat(300)), { maxLength: 60, size: 'max' });
  const property = fc.property(options, deeds, (options, deeds) => {
    const match = new Match(snake, options);
    for (const [first, second, ms] of deeds) {
      match.input(first);
      if (options.rival) match.input(`2:${second}`);
      match.advance(ms);
      if (match.result) break;
      const { body, rival, apples, walls } = match.state;
      const [own, other] = [body, rival?.body ?? []].map((cells) => cells.map(key));
      const covered =
        options.mode === 'peaceful' ? new Set([...own, ...other]) : [...new Set(own), ...new Set(other)];
      const all = [...covered, ...apples.map(key), ...walls.map(key)];
      assert.equal(new Set(all).size, all.length);
      assert.ok(apples.length);
    }
    assert.deepEqual(new Playback(snake, match.recording).playTo().match.state, match.state);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});
