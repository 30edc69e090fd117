import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Match } from '../../../src/core/match.js';
import { Playback } from '../../../src/core/playback.js';
import { readRecording } from '../../../src/core/read-recording.js';
import { tetris } from '../../../src/games/tetris/index.js';
import { ACTIONS } from './setup.js';

const between = (min, max) => fc.integer({ min, max });
const tuning = {
  speed: fc.constantFrom(0.1, 1, 2.5, 10),
  das: fc.constantFrom(0, 40, 167),
  arr: fc.constantFrom(0, 1, 33),
  sdf: fc.constantFrom(1, 20, 1000),
};
const anyOptions = fc.record({
  rules: fc.constantFrom('classic', 'modern'),
  mode: fc.constantFrom('endless', 'marathon', 'sprint', 'ultra'),
  cols: fc.oneof(between(4, 6), between(4, 40)),
  rows: between(4, 80),
  level: fc.constantFrom(1, 10, 19, 20),
  seed: fc.string(),
  ...tuning,
});
const anyAction = fc.constantFrom(...ACTIONS);
const anyScript = fc.array(
  fc.oneof(
    { weight: 6, arbitrary: fc.tuple(fc.constantFrom('input', 'press', 'release'), anyAction) },
    { weight: 4, arbitrary: fc.tuple(fc.constant('advance'), between(0, 700)) },
    { weight: 1, arbitrary: fc.tuple(fc.constantFrom('start', 'pause', 'resume', 'resume', 'resume')) },
    { weight: 1, arbitrary: fc.tuple(fc.constant('set'), fc.record(tuning, { requiredKeys: [] })) },
  ),
  { maxLength: 200, size: 'max' },
);

const anyContest = fc.record({
  mode: fc.constantFrom('endless', 'dig'),
  rival: fc.constant('human'),
  noHold: fc.boolean(),
  cols: between(4, 5),
  sequence: fc.constantFrom(null, 'I'.repeat(30)),
});

const check = (...parts) =>
  fc.assert(fc.property(anyOptions, anyScript, ...parts), { seed: 7, numRuns: 120 });
const outcome = ({ state, score, status, result, liveState: engine }) => ({
  state,
  score,
  status,
  result,
  dueMs: engine.dueMs,
});

function run(match, script) {
  for (const [method, argument] of script) match[method](argument);
  return match;
}

test('how time is sliced never changes a game', () => {
  check(between(2, 40), (options, script, slices) => {
    const sliced = script.flatMap((step) =>
      step[0] === 'advance' ? Array(slices).fill(['advance', step[1] / slices]) : [step],
    );
    assert.deepEqual(
      outcome(run(new Match(tetris, options), sliced)),
      outcome(run(new Match(tetris, options), script)),
    );
  });
});

test('a game restored from its recording at any moment goes on the same', () => {
  check(fc.nat(), (options, script, moment) => {
    const cut = moment % (script.length + 1);
    const match = run(new Match(tetris, options), script.slice(0, cut));
    const restored = new Playback(tetris, readRecording(JSON.stringify(match.recording))).playTo().match;
    assert.deepEqual(outcome(restored), outcome(match));
    assert.deepEqual(outcome(run(restored, script.slice(cut))), outcome(run(match, script.slice(cut))));
  });
});

test('blocks are conserved, the piece overlaps none, and a timer is always to come', () => {
  check((options, script) => {
    const match = new Match(tetris, options);
    const { liveState: engine } = match;
    for (const step of script) {
      const { score } = match;
      run(match, [step]);
      assert.ok(Number.isInteger(match.score) && match.score >= score);
      if (match.status === 'over') break;
      assert.ok(engine.active.cells.every(({ x, y }) => engine.cellAt(x, y) === '.'));
      assert.ok(engine.dueMs > match.timeMs && Number.isInteger(engine.dueMs));
    }
    let blocks = 0;
    for (let y = -20; y < engine.rows; y++) {
      for (let x = 0; x < engine.cols; x++) if (engine.cellAt(x, y) !== '.') blocks++;
    }
    assert.equal(blocks, 4 * engine.pieces - engine.cols * engine.lines);
  });
});

test("a state's board and piece, given as options, make the same position", () => {
  check((options, script) => {
    const { board, active } = run(new Match(tetris, options), script).state;
    const { state } = new Match(tetris, { rows: options.rows, board: board.join('\n'), active });
    assert.deepEqual([state.board, state.active], [board, active ?? state.active]);
  });
});

test('in a game for two, neither side is favoured, and the recording comes to the same', () => {
  check(anyContest, fc.infiniteStream(fc.boolean()), (solo, script, contest, coins) => {
    const options = { ...solo, ...contest };
    const sides = script.map(() => coins.next().value);
    const [match, swapped] = [true, false].map((second) =>
      run(
        new Match(tetris, options),
        script.map(([method, argument], i) => [
          method,
          ACTIONS.includes(argument) && sides[i] === second ? `2:${argument}` : argument,
        ]),
      ),
    );
    const { state } = swapped;
    delete state.rival;
    assert.deepEqual(match.state.rival, { ...state, score: swapped.score });
    assert.equal(match.result?.reason === 'knockout', swapped.result?.reason === 'top-out');
    const restored = new Playback(tetris, readRecording(JSON.stringify(match.recording))).playTo().match;
    assert.deepEqual(outcome(restored), outcome(match));
  });
});
