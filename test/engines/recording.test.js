import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Match, snake, tetris, trafficJam, verify } from '../../src/engines.js';
import { Playback } from '../../src/core/playback.js';
import { follow, newMatch, outcomeOf, play, PUZZLE, refusal, scriptedGames } from './games.js';

function shortGame(options = {}) {
  const match = new Match(tetris, { seed: 'monday', ...options });
  match.press('left');
  match.advance(400);
  match.pause();
  match.resume();
  match.input('hard-drop');
  match.advance(100);
  return match;
}

describe('a recording', () => {
  it('holds the game, every option and the inputs, and no score', () => {
    const match = new Match(snake, { seed: 's', speed: 2 });
    match.input('up');
    match.advance(30);
    match.set({ speed: 3 });
    match.pause();
    assert.deepEqual(match.recording, {
      format: 1,
      game: 'snake-game',
      options: {
        rules: 'classic',
        cols: 16,
        rows: 16,
        speed: 2,
        level: 1,
        seed: 's',
        board: null,
        wrap: false,
        apples: 1,
      },
      inputs: [
        [0, 'start'],
        [0, 'tap', 'up'],
        [30, 'set', { speed: 3 }],
        [30, 'pause'],
      ],
      durationMs: 30,
    });
  });

  it('of Traffic Jam holds its one puzzle, with its ids, and no pack or difficulty', () => {
    const generated = new Match(trafficJam, { difficulty: 'easy' }).recording.options;
    assert.equal('difficulty' in generated, false);
    assert.match(generated.board, /^\w{36}$/);

    const second = new Match(trafficJam, { board: `${PUZZLE.replace('CC', 'oo')}\n${PUZZLE}`, level: 2 });
    assert.equal(second.recording.options.board, PUZZLE);
    assert.equal(verify(second.recording).state.level, 2);

    const grid = new Match(trafficJam, { board: '..A./XXA./..../....' });
    for (const move of ['A+2', 'X+2']) grid.input(move);
    assert.equal(verify(grid.recording).result.reason, 'solved');
  });

  it('verifies to the same outcome, also as JSON', () => {
    const property = fc.property(scriptedGames, (played) => {
      const match = play(played);
      assert.deepEqual(outcomeOf(verify(JSON.stringify(match.recording))), outcomeOf(match));
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });

  it('saved and restored at any moment changes no game', () => {
    const property = fc.property(scriptedGames, fc.nat(60), (played, cut) => {
      const [game] = played.kind;
      const first = follow(newMatch(played), game, played.script.slice(0, cut));
      const { match } = new Playback(game, JSON.parse(JSON.stringify(first.recording))).playTo();
      follow(match, game, played.script.slice(cut));
      const unbroken = play(played);
      assert.deepEqual(outcomeOf(match), outcomeOf(unbroken));
      assert.deepEqual(match.recording, unbroken.recording);
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  });
});

describe('verify', () => {
  const { recording } = shortGame();

  it('returns the game, its options and how often it was paused', () => {
    const { game, options, pauses, status } = verify(recording, { game: tetris });
    assert.deepEqual([game, options, pauses, status], ['tetris-game', recording.options, 1, 'playing']);
  });

  it('leaves handling and an unnamed seed to the player', () => {
    const own = shortGame({ das: 50, seed: 'mine' });
    own.set({ arr: 0 });
    assert.equal(verify(own.recording, { game: 'tetris-game', options: { das: 300 } }).options.das, 50);
  });

  it('refuses another game, or other options at any time', () => {
    const differs = (given, expected, message) =>
      assert.throws(() => verify(given, expected), refusal('options-differ', message));
    differs(recording, { game: snake }, /"tetris-game", not snake-game/);
    differs(
      recording,
      { game: tetris, options: { seed: 'tuesday' } },
      /seed "monday" at the start, not "tuesday"/,
    );
    differs(recording, { game: tetris, options: { rules: 'modern' } }, /rules/);
    for (const options of [{ speed: 0.1 }, { sequence: 'IIII' }, { level: 9 }, { board: '#########.' }]) {
      differs(
        shortGame(options).recording,
        { game: tetris, options: {} },
        new RegExp(Object.keys(options)[0]),
      );
    }
    const slowed = shortGame();
    slowed.set({ speed: 0.1 });
    slowed.set({ speed: 1 });
    differs(slowed.recording, { game: tetris, options: {} }, /speed 0.1 from 500 ms/);
  });

  it('holds Traffic Jam to the puzzle that the options lead to', () => {
    const options = { difficulty: 'easy', seed: 'monday' };
    const { recording } = new Match(trafficJam, options);
    assert.equal(verify(recording, { game: trafficJam, options }).status, 'ready');
    const other = { game: trafficJam, options: { ...options, seed: 'tuesday' } };
    assert.throws(() => verify(recording, other), refusal('options-differ', /board/));
  });

  const { inputs, options } = recording;
  const BAD = {
    'cut short': [JSON.stringify(recording).slice(0, -20), 'bad-recording', /cut short/],
    'not an object': [[], 'bad-recording', /object/],
    'of an unknown format': [{ ...recording, format: 2 }, 'unknown-format', /format is 2/],
    'of an unknown game': [{ ...recording, game: 'pong' }, 'bad-recording', /"pong"/],
    'with a score': [{ ...recording, score: 9000 }, 'bad-recording', /"score"/],
    'without inputs': [{ ...recording, inputs: undefined }, 'bad-recording', /inputs/],
    'out of order': [
      { ...recording, inputs: [...inputs, [3, 'tap', 'left']] },
      'bad-recording',
      /out of order at input 5/,
    ],
    'that ends before its inputs': [
      { ...recording, durationMs: 399 },
      'bad-recording',
      /ends before input 2/,
    ],
    'with an unknown kind': [
      { ...recording, inputs: [[0, 'constructor']] },
      'bad-recording',
      /malformed input/,
    ],
    'with an unknown action': [{ ...recording, inputs: [[0, 'tap', 'win']] }, 'bad-recording', /"win"/],
    'that plays during a pause': [
      { ...recording, inputs: inputs.toSpliced(3, 1) },
      'bad-recording',
      /paused/,
    ],
    'that goes on after the end': [{ ...recording, durationMs: 3_600_000 }, 'bad-recording', /over/],
    'that lacks an option': [
      { ...recording, options: { ...options, das: undefined } },
      'bad-recording',
      /das/,
    ],
    'with autoplay': [{ ...recording, options: { ...options, autoplay: true } }, 'bad-option', /autoplay/],
    'of too many inputs': [{ ...recording, inputs: new Array(1_000_001) }, 'over-limit', /1000000 inputs/],
    'of more than a day': [{ ...recording, durationMs: 86_400_001 }, 'over-limit', /24 hours/],
  };
  for (const [name, [given, code, message]] of Object.entries(BAD)) {
    it(`refuses a recording ${name}`, () => assert.throws(() => verify(given), refusal(code, message)));
  }

  it('refuses a recording of too many ticks', () => {
    const circling = new Match(snake, { wrap: true, speed: 10, level: 11, cols: 200, rows: 200 });
    circling.input('up');
    const endless = { ...circling.recording, durationMs: 86_400_000 };
    const { options } = endless;
    assert.throws(() => verify(endless, { options }), refusal('over-limit', /5000000 ticks/));
  });
});
