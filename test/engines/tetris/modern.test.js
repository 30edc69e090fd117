import assert from 'node:assert/strict';
import { test } from 'node:test';
import { spawnCells } from '../../../src/games/tetris/rules/pieces.js';
import { begin, bottomOf, modern, msUntilFall, piece, play, repeat, stackOf } from './setup.js';

function dealt(count, options) {
  const match = begin({ cols: 40, rows: 80, ...options });
  return Array.from({ length: count }, () => {
    const { type } = match.liveState.active;
    match.input('hard-drop');
    return type;
  }).join('');
}

test('pieces spawn flat in the middle columns, and at once fall one row', () => {
  for (const type of 'IJLOSTZ') {
    assert.deepEqual(modern({ sequence: type }).state.active, piece(type, '0', type === 'O' ? 4 : 3, -1));
    assert.deepEqual(spawnCells(type), piece(type, '0', 0, 0).cells);
  }
});

test('on other widths a piece spawns in the middle, or just left of it', () => {
  for (const [cols, type, left] of [
    [4, 'I', 0],
    [4, 'T', 0],
    [4, 'O', 1],
    [5, 'T', 1],
    [5, 'O', 1],
    [40, 'I', 18],
  ]) {
    assert.deepEqual(modern({ cols, sequence: type }).state.active, piece(type, '0', left, -1));
  }
});

test('hidden rows keep their blocks, and a partly visible lock is safe', () => {
  const board = ['.........#', ...repeat('#........#', 2), '######...#'];
  const match = modern({ rows: 4, board, active: piece('I', 'L', -1, -3), sequence: 'T' });
  play(match, 'hard-drop');
  assert.equal(match.status, 'playing');
  assert.equal(match.liveState.cellAt(0, -3), 'I');
  play(match, 'right*3 hard-drop');
  assert.deepEqual([match.liveState.cellAt(0, -3), match.liveState.cellAt(0, -2)], ['.', 'I']);
  assert.deepEqual(match.state.board, ['I.........', 'I........#', '#........#', '#......T.#']);
});

test('pieces come in shuffled bags of seven, the same under both rule sets', () => {
  const pieces = dealt(35, { seed: 'bags' });
  const bags = pieces.match(/.{7}/g);
  for (const bag of bags) assert.equal([...bag].sort().join(''), 'IJLOSTZ');
  assert.equal(new Set(bags).size, 5);
  assert.equal(dealt(35, { seed: 'bags', rules: 'modern' }), pieces);
  assert.notEqual(dealt(35, { seed: 'other' }), pieces);
});

test('any piece is as likely as any other at each place of the first bag', () => {
  const counts = {};
  for (let seed = 0; seed < 2100; seed++) {
    const { active, next } = modern({ seed }).liveState;
    [active.type, ...next].forEach((type, place) => (counts[type + place] = (counts[type + place] ?? 0) + 1));
  }
  assert.equal(Object.keys(counts).length, 42);
  // 300 are expected, with a standard deviation of 16.
  for (const count of Object.values(counts)) assert.ok(Math.abs(count - 300) < 64, `${count}`);
});

test('a sequence is dealt first, and whole bags follow it', () => {
  assert.equal(dealt(17, { sequence: 'ZZT' }), `ZZT${dealt(14)}`);
});

test('five next pieces are on show', () => {
  const match = modern({ sequence: 'TILJOSZ' });
  assert.deepEqual(match.state.next, [...'ILJOS']);
  assert.deepEqual(play(match, 'hard-drop').state.next, [...'LJOSZ']);
});

test('hold takes the next piece at first, then swaps, once for each lock', () => {
  const match = play(modern({ sequence: 'TILJ' }), 'rotate-cw left*2 hold');
  assert.deepEqual([match.state.hold, match.state.active.type, match.state.next[0]], ['T', 'I', 'L']);
  assert.deepEqual([match.liveState.canHold, match.input('hold')], [false, false]);
  play(match, 'hard-drop');
  match.advance(900);
  assert.equal(match.input('hold'), true);
  assert.deepEqual(
    [match.state.hold, match.state.active, match.state.next[0]],
    ['L', piece('T', '0', 3, -1), 'J'],
  );
  assert.equal(msUntilFall(match), 1000);
});

test('gravity follows the guideline formula up to level 19', () => {
  for (let level = 1; level <= 19; level++) {
    const delayMs = Math.round(1000 * (0.8 - 0.007 * (level - 1)) ** (level - 1));
    const match = modern({ level });
    assert.equal(match.state.delayMs, delayMs);
    match.advance(3 * delayMs - 1);
    assert.deepEqual([bottomOf(match), msUntilFall(match), match.score], [2, 1, 0]);
  }
});

test('from level 20 a piece falls at once, at any speed and after every move', () => {
  for (const options of [{ level: 20 }, { level: 30, speed: 0.1 }]) {
    const match = modern({ ...options, sequence: 'O', board: repeat('#####.....', 5) });
    assert.deepEqual([match.state.delayMs, bottomOf(match)], [0, 14]);
    assert.equal(bottomOf(play(match, 'right')), 19);
    assert.equal(match.score, 0);
  }
});

test('speed divides the delay, to whole ms and never to nothing', () => {
  assert.equal(modern({ speed: 3 }).state.delayMs, 333);
  assert.equal(modern({ speed: 0.1 }).state.delayMs, 10_000);
  assert.equal(modern({ speed: 10, level: 19 }).state.delayMs, 1);
});

test('a change of speed applies to the fall under way, but moves nothing during a pause', () => {
  const match = modern();
  match.advance(300);
  match.set({ speed: 2 });
  assert.equal(msUntilFall(match), 200);
  match.advance(300);
  match.pause();
  match.set({ speed: 10 });
  assert.equal(bottomOf(match), 1);
  match.resume();
  assert.deepEqual([msUntilFall(match), msUntilFall(match)], [1, 100]);
});

test('a tap of soft drop moves one row, for one point at any level, and never locks', () => {
  const match = play(modern({ level: 5, sequence: 'O' }), 'soft-drop');
  assert.deepEqual([bottomOf(match), match.score], [1, 1]);
  play(match, 'soft-drop*30');
  assert.deepEqual([match.input('soft-drop'), match.score, match.state.pieces], [false, 19, 0]);
});

test('a hard drop lands on the ghost and locks, for two points a row at any level', () => {
  const match = modern({ level: 5, sequence: 'OT', board: ['.....#....'] });
  assert.equal(match.liveState.dropRows, 18);
  match.input('hard-drop');
  assert.deepEqual(stackOf(match), ['....OO....', '....OO....', '.....#....']);
  assert.deepEqual([match.score, match.state.active.type], [36, 'T']);
});

test('a drop under an overhang goes on down from there', () => {
  const board = ['####......', ...repeat('..........', 5)];
  assert.equal(modern({ board, active: piece('O', '0', 0, 15) }).liveState.dropRows, 3);
});

test('the last lock tells effects where things were before the rows vanished', () => {
  const match = play(modern({ board: ['###.', '#.#.', '###.'], active: piece('I', 'R', 1, 2) }), 'hard-drop');
  const { type, cells, clearedRows, droppedRows } = match.liveState.lastLock;
  assert.deepEqual(
    [type, cells, clearedRows, droppedRows],
    ['I', piece('I', 'R', 1, 16).cells, [17, 19], 14],
  );
});

test('block out: a piece from the queue or from hold overlaps a block where it spawns', () => {
  const options = { board: repeat('...#......', 18), active: piece('I', 'L', 2, -2) };
  assert.equal(play(modern({ ...options, sequence: 'T' }), 'hard-drop').result.reason, 'top-out');
  const match = play(modern({ ...options, sequence: 'OT' }), 'hard-drop');
  assert.equal(match.status, 'playing');
  assert.equal(play(match, 'hold').result.reason, 'top-out');
});

test('lock out loses even with the piece that would reach the goal', () => {
  const match = modern({ board: repeat('##........', 20), active: piece('O', '0', 0, -2), pieces: 1 });
  assert.equal(play(match, 'hard-drop').result.reason, 'top-out');
});

test('reaching the goal wins even if the next piece would have no room', () => {
  const match = modern({ board: repeat('....##....', 19), sequence: 'OO', pieces: 1 });
  assert.equal(play(match, 'hard-drop').result.reason, 'goal');
});

for (const rules of ['classic', 'modern']) {
  const narrow = (options) => begin({ rules, cols: 4, sequence: 'I'.repeat(200), ...options });

  test(`${rules}: marathon is won at 150 rows, the end of level 15, and endless goes on`, () => {
    const match = play(narrow({ mode: 'marathon' }), 'hard-drop*149');
    assert.deepEqual([match.status, match.state.level], ['playing', 15]);
    assert.deepEqual(play(match, 'hard-drop').result, {
      won: true,
      reason: 'goal',
      durationMs: 0,
      assisted: false,
    });
    assert.equal(play(narrow(), 'hard-drop*200').status, 'playing');
  });

  test(`${rules}: sprint is won at 40 rows, all at level 1`, () => {
    const match = play(narrow({ mode: 'sprint', level: 9 }), 'hard-drop*39');
    assert.deepEqual([match.status, match.state.level, match.liveState.goalLines], ['playing', 1, 40]);
    match.advance(123);
    assert.deepEqual(play(match, 'hard-drop').result, {
      won: true,
      reason: 'goal',
      durationMs: 123,
      assisted: false,
    });
  });

  test(`${rules}: ultra ends after two minutes, all at level 1`, () => {
    const match = play(narrow({ mode: 'ultra', level: 9 }), 'hard-drop*30');
    match.advance(119_999);
    assert.deepEqual([match.status, match.state.level, match.liveState.limitMs], ['playing', 1, 120_000]);
    match.advance(5000);
    assert.deepEqual(match.result, { won: true, reason: 'goal', durationMs: 120_000, assisted: false });
  });
}
