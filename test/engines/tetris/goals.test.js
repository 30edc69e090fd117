import assert from 'node:assert/strict';
import { test } from 'node:test';
import { begin, modern, piece, play, repeat, stackOf } from './setup.js';

const ending = ({ result }) => result && [result.won, result.reason];
const WON = [true, 'goal'];
const TETRIS = 'rotate-ccw left*4 hard-drop';

const spin = (board, active, script) => (options) =>
  play(modern({ board, active, ...options }), `${script} hard-drop`);
const FEATS = {
  't-spin-single': spin('####....../###...###./####.#####', piece('T', 'R', 3, 17), 'rotate-cw'),
  't-spin-double': spin('####....../###...####/####.#####', piece('T', 'R', 3, 17), 'rotate-cw'),
  't-spin-triple': spin('##...../#....../#.#####/#..####/#.#####', piece('T', '0', 1, 15), 'rotate-cw'),
  tetris: spin(['.#..', ...repeat('.###', 4)], piece('I', 'L', -1, 0), 'left'),
  'perfect-clear': spin('....####', piece('I', '0', 0, 0), 'left'),
  mini: spin('.###', piece('T', '0', 0, 17), 'rotate-cw'),
};

test('a sprint, which is played for time, tells of its rows as a goal, and a marathon does not', () => {
  assert.deepEqual(begin({ mode: 'sprint' }).liveState.goal, { name: 'lines', count: 40, reached: 0 });
  assert.equal(begin({ mode: 'marathon' }).liveState.goal, null);
});

test('a feat wins its own goal, and running out of pieces loses any other', () => {
  for (const [feat, perform] of Object.entries(FEATS)) {
    for (const goal of Object.keys(FEATS).filter((name) => name !== 'mini'))
      assert.deepEqual(
        ending(perform({ goal, pieces: 1 })),
        goal === feat ? WON : [false, 'pieces'],
        `${feat}, ${goal}`,
      );
  }
});

test('the engine shows progress, and counts for the end screen', () => {
  const match = modern({ board: repeat('.#########', 12), sequence: 'III', goal: 'tetris:2' });
  assert.deepEqual(
    [play(match, TETRIS).liveState.goal, match.result],
    [{ name: 'tetris', count: 2, reached: 1 }, null],
  );
  const { presses, counts } = play(match, TETRIS).liveState.tally;
  assert.deepEqual([ending(match), presses, counts.tetris], [WON, 12, 2]);
  assert.equal(FEATS.mini().liveState.tally.spins, 1);
});

test('a score can be reached by a drop, between two locks', () => {
  const match = play(modern({ goal: 'score:3' }), 'soft-drop*2');
  assert.equal(match.result, null);
  assert.deepEqual([ending(play(match, 'soft-drop')), match.state.pieces], [WON, 0]);
});

test('garbage is a cleared row that holds a #', () => {
  const board = ['.JJJJJJJJJ', '.JJJJ#JJJJ', '.#########', '.JJJJJJJJJ', '#########.'];
  assert.equal(play(begin({ board, sequence: 'I', goal: 'garbage:3' }), TETRIS).liveState.goal.reached, 2);
});

test('a goal of lines takes the place of those of a sprint', () => {
  const sprint = (goal, pieces) =>
    play(begin({ mode: 'sprint', cols: 4, sequence: 'I'.repeat(50), goal }), `hard-drop*${pieces}`);
  assert.deepEqual([sprint('lines:3', 3), sprint('lines:41', 40), sprint('lines:41', 41)].map(ending), [
    WON,
    null,
    WON,
  ]);
});

test('an ultra that ends short of its goal is lost', () => {
  const match = modern({ mode: 'ultra', goal: 'lines:1', speed: 0.1 });
  match.advance(200_000);
  assert.deepEqual([ending(match), match.result.durationMs], [[false, 'time'], 120_000]);
});

test('noHold refuses a hold, for every piece', () => {
  const match = modern({ noHold: true });
  assert.deepEqual([match.input('hold'), play(match, 'hard-drop').input('hold')], [false, false]);
  assert.equal(match.recording.options.noHold, true);
});

test('options that make no game together say why', () => {
  for (const [options, message] of [
    [{ goal: 't-spin-double' }, /classic has no T-spins/],
    [{ goal: 'garbage' }, /needs mode dig, a rival, or a board/],
    [{ goal: 'garbage:2', board: '##.#/JJ.J' }, /as many rows/],
    [{ goal: 'score:9', mode: 'sprint' }, /sprint, which ends by lines/],
    [{ goal: 'lines:9', mode: 'dig' }, /dig, which ends by garbage/],
    [{ board: '#...', mode: 'dig' }, /lays its own rows/],
    [{ rival: 'human', pieces: 5 }, /run out first/],
    [{ goal: 'apples' }, /goal must be/],
  ])
    assert.throws(() => begin(options), { name: 'GameError', code: 'bad-option', message });
});

const garbageOf = (match) => stackOf(match).filter((row) => row.includes('#'));

test('a dig shows nine rows with one hole each, never above the last one', () => {
  for (let seed = 0; seed < 40; seed++) {
    const rows = stackOf(begin({ mode: 'dig', cols: 4, seed }));
    assert.equal(rows.length, 9);
    for (const [y, row] of rows.entries()) assert.ok(/^#*\.#*$/.test(row) && row !== rows[y - 1]);
  }
  const shown = (options) => stackOf(begin({ mode: 'dig', ...options })).length;
  assert.deepEqual([shown({ goal: 'garbage:3' }), shown({ rows: 8 }), shown({ rows: 80 })], [3, 4, 9]);
});

test('a dig refills only after a lock that clears nothing, until its rows are used up', () => {
  for (const [goal, total] of [
    [null, 18],
    ['garbage:40', 40],
  ]) {
    const match = begin({ mode: 'dig', goal, autoplay: true, seed: 'spade', rows: 30 });
    let shown = 9;
    let cleared = 0;
    match.observer = (events) => {
      if (!events.some(({ type }) => type === 'step')) return;
      const { reached } = match.liveState.goal;
      shown = match.state.lastLock.lines ? shown - (reached - cleared) : Math.min(9, total - reached);
      cleared = reached;
      const rows = garbageOf(match);
      assert.equal(rows.length, shown);
      assert.ok(rows.length < 2 || rows.at(-1).search(/[^#]/) !== rows.at(-2).search(/[^#]/));
    };
    match.advance(1e6);
    assert.deepEqual([ending(match), cleared, match.state.level], [WON, total, 1]);
  }
});

test('a dig has one spelling, and can run out of pieces', () => {
  assert.equal(begin({ mode: 'dig' }).recording.options.goal, 'garbage:18');
  assert.deepEqual(ending(play(begin({ mode: 'dig', pieces: 1 }), 'hard-drop')), [false, 'pieces']);
});
