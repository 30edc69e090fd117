import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verify } from '../../../src/games/verify.js';
import { attackFor } from '../../../src/games/tetris/rules/attack.js';
import { begin, modern, piece, play, repeat, stackOf } from './setup.js';

const second = (script) => script.replace(/\S+/g, '2:$&');
const rivalStack = (match) => stackOf({ state: match.state.rival });
const ending = ({ result }) => [result.won, result.reason];

/** An upright I in the left column of ten. */
const TETRIS = 'rotate-ccw left*4 hard-drop';
/** A well of so many rows on the left, over a row that stays. */
const well = (rows) => [...repeat('.#########', rows), '#########.'];
const duel = (options) => modern({ rival: 'human', sequence: 'I'.repeat(20), ...options });

test('the tables give the rows of an attack', () => {
  const attack = (clear) => attackFor({ lines: 1, spin: 'none', combo: 0, ...clear });
  const byLines = (spin, most) => [1, 2, 3, 4].slice(0, most).map((lines) => attack({ spin, lines }));
  assert.deepEqual(
    [byLines('none', 4), byLines('mini', 2), byLines('full', 3)],
    [
      [0, 1, 2, 4],
      [0, 1],
      [2, 4, 6],
    ],
  );
  assert.deepEqual(
    Array.from({ length: 14 }, (_, combo) => attack({ combo })),
    [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5],
  );
  assert.equal(attack({ lines: 4, backToBack: true, combo: 2 }), 6);
  assert.equal(attack({ lines: 4, backToBack: true, combo: 9, perfect: true }), 10);
});

for (const rules of ['classic', 'modern']) {
  test(`a solo game counts chains and perfect clears under the ${rules} rules`, () => {
    const match = begin({ rules, board: repeat('.#########', 16), sequence: 'IIII' });
    const attacks = [1, 2, 3, 4].map(() => play(match, TETRIS).state.attack);
    assert.deepEqual(attacks, [4, 9, 15, 25]);
    assert.deepEqual([match.state.incoming, match.state.rival], [0, undefined]);
  });
}

test('both sides get the same pieces, and each obeys its own actions', () => {
  const match = modern({ rival: 'human', seed: 'pair' });
  const { rival, ...own } = match.state;
  assert.deepEqual(rival, { ...own, score: 0 });
  play(match, '2:hard-drop 2:hard-drop');
  assert.deepEqual([match.state.pieces, match.score, match.steps], [0, 0, 0]);
  play(match, 'hard-drop hard-drop');
  const { rival: later, ...ownLater } = match.state;
  assert.deepEqual(later, { ...ownLater, score: match.score });
});

test('each side holds its own keys, and a pause lets go of both', () => {
  const match = duel();
  const lefts = () => [match.state, match.state.rival].map(({ active }) => active.cells[0].x);
  match.press('left');
  match.press('2:right');
  match.release('2:left');
  match.advance(167);
  assert.deepEqual(lefts(), [1, 5]);
  match.pause();
  match.resume();
  match.advance(500);
  assert.deepEqual(lefts(), [1, 5]);
});

test('an attack waits through a clear, which cancels it first', () => {
  const match = play(duel({ board: well(8) }), `${TETRIS} ${TETRIS}`);
  assert.deepEqual([match.state.attack, match.state.rival.incoming], [9, 9]);
  play(match, second(TETRIS));
  const { incoming, rival } = match.state;
  assert.deepEqual([rival.attack, rival.incoming, incoming, rivalStack(match)], [4, 5, 0, well(4)]);
});

test('what is left of an attack after cancelling crosses', () => {
  const match = play(duel({ board: well(12) }), `${TETRIS} ${second(`${TETRIS} ${TETRIS}`)}`);
  assert.equal(match.state.incoming, 5);
  const { attack, sentRows } = play(match, TETRIS).liveState.sides[0].lastLock;
  assert.deepEqual([attack, sentRows], [5, 0]);
  const partly = play(duel({ board: well(8), sequence: 'IIO' }), TETRIS);
  partly.liveState.sides[0].garbage.receive(2);
  const { state, liveState: engine } = play(partly, TETRIS);
  assert.deepEqual([engine.sides[0].lastLock.sentRows, state.incoming, state.rival.incoming], [3, 0, 7]);
});

test('eight rows at most rise after a lock that clears nothing, with one hole for each attack', () => {
  const match = play(duel({ board: well(8), rows: 40 }), `${TETRIS} ${TETRIS} 2:hard-drop`);
  assert.deepEqual([match.state.rival.incoming, match.liveState.sides[1].lastLock.risenRows], [1, 8]);
  const stack = rivalStack(play(match, '2:hard-drop'));
  const [older, newer] = [stack.at(-9), stack.at(-1)];
  assert.deepEqual(stack.slice(2), [...well(8), ...repeat(older, 4), ...repeat(newer, 5)]);
  for (const row of [older, newer]) assert.match(row, /^#*\.#*$/);
  assert.notEqual(older, newer);
});

test('the side that is out first loses, and the other stops', () => {
  const won = play(duel(), '2:hard-drop*30');
  assert.deepEqual([ending(won), won.state.active, won.state.rival.active], [[true, 'knockout'], null, null]);
  assert.deepEqual(ending(play(duel(), 'hard-drop*30')), [false, 'top-out']);
});

test('both out at once is a draw', () => {
  const idle = begin({ rival: 'human' });
  idle.advance(1e6);
  assert.deepEqual(ending(idle), [false, 'draw']);
});

test('garbage that pushes a block out of the hidden rows tops out', () => {
  const match = duel({ board: repeat('.#########', 4), rows: 8, active: piece('I', 'L', -1, -20) });
  const [{ field, garbage }] = match.liveState.sides;
  field.place({ shape: match.liveState.sides[0].piece.shape, x: 8, y: -19 });
  garbage.receive(2);
  assert.deepEqual(ending(play(match, 'right hard-drop')), [false, 'top-out']);
});

test('the first to reach a goal or the end of the mode wins', () => {
  for (const options of [{ goal: 'tetris' }, { mode: 'sprint', goal: 'lines:4' }]) {
    assert.deepEqual(ending(play(duel({ board: well(4), ...options }), TETRIS)), [true, 'goal']);
    assert.deepEqual(ending(play(duel({ board: well(4), ...options }), second(TETRIS))), [false, 'goal']);
  }
});

test('the higher score wins an ultra, and any other timed game', () => {
  for (const [options, script, expected] of [
    [{ mode: 'ultra' }, 'hard-drop', [true, 'goal']],
    [{ mode: 'ultra' }, '2:hard-drop', [false, 'goal']],
    [{ mode: 'ultra' }, 'left', [false, 'draw']],
    ...[{ mode: 'ultra', goal: 'tetris' }, { timeLimit: 5 }, { mode: 'sprint', timeLimit: 5 }].flatMap(
      (timed) => [
        [timed, 'hard-drop', [true, 'time']],
        [timed, '2:hard-drop', [false, 'time']],
        [timed, 'left', [false, 'draw']],
      ],
    ),
  ]) {
    const match = play(duel(options), script);
    match.advance(120_000);
    assert.deepEqual(ending(match), expected);
  }
});

test('two who dig get the same rows, and no attack crosses', () => {
  const match = duel({ mode: 'dig', cols: 4 });
  assert.deepEqual(rivalStack(match), stackOf(match));
  play(match, 'hard-drop*4');
  assert.deepEqual([match.state.attack, match.state.rival.incoming], [2, 0]);
});

test('skill counts only against a bot', () => {
  const skillOf = (options) => begin(options).recording.options.skill;
  assert.deepEqual(
    [skillOf({ rival: 'bot' }), skillOf({ rival: 'human', skill: 'easy' }), skillOf({ skill: 'easy' })],
    ['medium', undefined, undefined],
  );
});

test("player 2 has player 1's handling until they set their own, and null gives it back", () => {
  const shiftsIn100Ms = (match) => {
    const columns = () => match.liveState.sides.map(({ piece }) => piece.x);
    const before = columns();
    for (const action of ['left', '2:left']) match.press(action);
    match.advance(100);
    for (const action of ['left', '2:left']) match.release(action);
    const shifts = columns().map((x, side) => before[side] - x);
    play(match, 'right*9 2:right*9');
    return shifts;
  };
  const match = duel({ das: 50, arr: 50 });
  assert.deepEqual(shiftsIn100Ms(match), [3, 3]);
  assert.ok(!('das2' in match.recording.options));
  match.set({ das2: 0, arr2: 25 });
  assert.deepEqual(shiftsIn100Ms(match), [3, 6]);
  match.set({ das2: null, arr2: null });
  assert.deepEqual(shiftsIn100Ms(match), [3, 3]);
  const options = { ...match.recording.options, das2: 999 };
  assert.deepEqual(verify(match.recording, { options }).state, match.state);
});

test('with garbageDelay an attack arrives that much later, and only then is the option recorded', () => {
  const match = play(duel({ board: well(4), garbageDelay: 500 }), TETRIS);
  const copy = match.clone();
  for (const each of [match, copy]) {
    each.advance(499);
    assert.equal(each.state.rival.incoming, 0);
    each.advance(1);
    assert.equal(each.state.rival.incoming, 4);
  }
  assert.deepEqual(verify(match.recording).state, match.state);
  assert.equal(match.recording.options.garbageDelay, 500);
  for (const other of [duel(), modern({ garbageDelay: 500 })])
    assert.equal('garbageDelay' in other.recording.options, false);
});
