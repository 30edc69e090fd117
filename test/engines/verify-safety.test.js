// What a public server needs of verify. Work is counted here; bench/ times it.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { formatRecording, GameError, Match, parseRecording, Random } from '../../src/engines.js';
import { snake, tetris, trafficJam, verify } from '../../src/engines.js';
import { play, PUZZLE, refusal, scriptedGames } from './games.js';

const GAMES = [snake, tetris, trafficJam];
const BIG_BOARD = Array(200).fill('.'.repeat(200)).join('/');

describe('the work of verify', () => {
  it('for each input does not grow with the options', (t) => {
    const stringify = t.mock.method(JSON, 'stringify');
    for (const [game, options, action] of [
      [snake, { board: BIG_BOARD }, 'up'],
      [tetris, { sequence: 'IO'.repeat(20_000) }, 'left'],
      [trafficJam, { board: PUZZLE }, 'C-1'],
    ]) {
      const { recording } = new Match(game, options);
      const spies = [t.mock.method(game, 'resolve'), t.mock.method(game.rules, 'init')];
      const lap = [
        ['set', { speed: 1 }],
        ['tap', action],
        ['press', action],
        ['release', action],
        ['pause'],
        ['resume'],
        ['assist'],
      ];
      const workFor = (laps) => {
        for (const spy of [stringify, ...spies]) spy.mock.resetCalls();
        const inputs = Array(laps)
          .fill(lap)
          .flat()
          .map((input) => [0, ...input]);
        assert.equal(verify({ ...recording, inputs }, { game, options }).pauses, laps);
        const characters = stringify.mock.calls.reduce((sum, { result }) => sum + (result?.length ?? 0), 0);
        return [characters, ...spies.map((spy) => spy.mock.callCount())];
      };
      workFor(0);
      assert.deepEqual(workFor(50), workFor(1));
    }
  });

  it('without expected options is limited by the length of the recording, in any form', (t) => {
    const circling = new Match(snake, { wrap: true, level: 11, speed: 10 });
    for (let taps = 0; taps < 700; taps++) circling.input('up');
    const endless = { ...circling.recording, durationMs: 20_000_000 };
    const line = formatRecording(endless);
    assert.ok(line.length <= 1000);
    const { tick } = snake.rules;
    let ticks;
    t.after(() => (snake.rules.tick = tick));
    snake.rules.tick = (...given) => tick(...given, ticks++);
    for (const form of [endless, JSON.stringify(endless), line]) {
      ticks = 0;
      assert.throws(
        () => verify(form),
        refusal('over-limit', /ticks for its length. Pass the expected options/),
      );
      assert.ok(ticks < 103_000);
    }
  });

  it('lets through a snake that was left to circle, and hours of sparse play on the biggest board', () => {
    const idle = new Match(snake, { mode: 'peaceful' });
    idle.input('up');
    idle.advance(2 * 3_600_000);
    assert.equal(verify(idle.recording).state.steps, idle.steps);

    const sparse = new Match(snake, { mode: 'peaceful', cols: 200, rows: 200, level: 11 });
    // The fewest keys possible, two an apple, come once in 67 ticks on this board. Here they come once in 100.
    const random = new Random(1);
    for (let turn = 0; turn < 2600; turn++) {
      sparse.input((turn % 2 ? ['up', 'down'] : ['left', 'right'])[random.nextInt(2)]);
      sparse.advance(random.nextInt(200 * 50));
    }
    assert.ok(sparse.steps > 250_000);
    assert.equal(verify(sparse.recording).score, sparse.score);
  });

  it('builds no board to refuse other options, or too fast a game', (t) => {
    const { recording } = new Match(snake, { board: BIG_BOARD });
    const hasty = { ...recording, inputs: Array(3).fill([0, 'tap', 'up']) };
    const resolve = t.mock.method(snake, 'resolve');
    const init = t.mock.method(snake.rules, 'init');
    assert.throws(() => verify(recording, { options: {} }), refusal('options-differ', /cols 200/));
    assert.throws(() => verify(hasty, { maxInputsPerSecond: 2 }), refusal('over-limit', /2 inputs/));
    assert.ok(resolve.mock.calls.every((call) => !call.arguments[0].board));
    assert.equal(init.mock.callCount(), 0);
  });

  it('generates an expected puzzle once, and only for the same options', (t) => {
    const options = { difficulty: 'easy', seed: 'once' };
    const honest = new Match(trafficJam, options).recording;
    const other = new Match(trafficJam, { board: PUZZLE }).recording;
    const resolve = t.mock.method(trafficJam, 'resolve');
    for (let round = 0; round < 3; round++) {
      assert.throws(() => verify(other, { options: { ...options } }), refusal('options-differ', /board/));
      assert.equal(verify(honest, { options: { ...options } }).status, 'ready');
      assert.throws(
        () => verify(honest, { options: { ...options, level: 2 } }),
        refusal('options-differ', /board/),
      );
    }
    assert.equal(resolve.mock.calls.filter((call) => call.arguments[0].difficulty).length, 2);
  });

  it('lets the generator give up once, and forgets only what has not been asked for long', (t) => {
    const { recording } = new Match(trafficJam, { board: PUZZLE });
    const resolve = t.mock.method(trafficJam, 'resolve', () => {
      throw new GameError('no-puzzle-found', 'No puzzle');
    });
    const attemptsFor = (seed) => {
      const before = resolve.mock.callCount();
      assert.throws(() => verify(recording, { options: { seed } }), refusal('no-puzzle-found', 'No puzzle'));
      return resolve.mock.callCount() - before;
    };
    assert.deepEqual(['rare', 'daily', 'rare', 'daily'].map(attemptsFor), [1, 1, 0, 0]);
    for (let i = 0; i < 100; i++) assert.deepEqual([`other ${i}`, 'daily'].map(attemptsFor), [1, 0]);
    assert.equal(attemptsFor('rare'), 1);
  });
});

describe('only a GameError escapes', () => {
  const nest = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, 1);
  const loop = {};
  loop.x = loop;
  const HOSTILE = [
    nest(20_000, (inner) => [inner]),
    nest(20_000, (inner) => ({ x: inner })),
    loop,
    1n,
    Symbol('s'),
    undefined,
    { toString: null, valueOf: null, toJSON: null },
    JSON.parse('{"__proto__":{"speed":1},"constructor":1}'),
    ...['tap', 'set', 'start', 'modern', 'bot', '2:left', '__proto__', 'toString', NaN, -1, 1e21],
  ];
  const MARKS = [...',/ \n\t#.|;"-xA1'];
  const junk = fc.oneof(
    fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true }),
    fc.nat(2000),
    fc.constantFrom(...HOSTILE),
    fc
      .tuple(fc.string({ unit: fc.constantFrom(...MARKS), maxLength: 4 }), fc.constantFrom(4, 36, 1000))
      .map(([text, times]) => text.repeat(times)),
  );

  /** Whether it was accepted. */
  function survives(action) {
    try {
      action();
      return true;
    } catch (error) {
      assert.ok(error instanceof GameError, error);
      return false;
    }
  }

  /** An element copies what it reads, and may write it as a line. */
  function read(given, expected) {
    survives(() => JSON.stringify(parseRecording(given)) + formatRecording(given));
    return survives(() => verify(given, expected));
  }

  /** Every place in a value, as an object and a key, with a new key in each object. */
  function placesIn(parent) {
    const inner = Object.values(parent).filter((value) => typeof value === 'object' && value);
    return [...[...Object.keys(parent), 'extra'].map((key) => [parent, key]), ...inner.flatMap(placesIn)];
  }

  it('with each hostile value in each place of a recording and of what is expected', () => {
    const active = new Match(tetris).state.active;
    const values = [...HOSTILE, ...[...',/ '].map((mark) => mark.repeat(1000))];
    for (const [game, options, action] of [
      [snake, {}, 'up'],
      [tetris, { active }, 'left'],
      [trafficJam, { board: PUZZLE }, 'C-1'],
    ]) {
      const match = new Match(game, options);
      match.input(action);
      match.set({ speed: 2 });
      match.set({ speed: 1 });
      const { recording } = match;
      const expected = { options: structuredClone(match.options), maxInputsPerSecond: 5 };
      recording.options = { ...recording.options, timeLimit: null };
      for (const [parent, key] of [...placesIn(recording), ...placesIn(expected)]) {
        const had = Object.getOwnPropertyDescriptor(parent, key);
        for (parent[key] of values) {
          read(recording, expected);
          survives(() => verify(recording));
        }
        if (had) parent[key] = had.value;
        else delete parent[key];
      }
      assert.equal(verify(recording).status, 'playing');
    }
  });

  it('with deep nesting in JSON text', () => {
    const deep = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
    for (const game of GAMES) {
      const json = JSON.stringify(new Match(game).recording);
      for (const text of [
        deep,
        json.replace('"speed":1', `"speed":${deep}`),
        json.replace('"inputs":[]', `"inputs":[[0,"set",{"speed":${deep}}]]`),
      ]) {
        assert.throws(() => verify(text, { options: {} }), refusal('bad-recording', /malformed|object/));
      }
    }
  });

  it('whatever is done to a recording', () => {
    const damages = fc.array(fc.tuple(fc.nat(), junk), { maxLength: 3 });
    const outcomes = new Set();
    const property = fc.property(scriptedGames, damages, fc.boolean(), (played, damages, checksOptions) => {
      const given = play({ ...played, script: played.script.slice(0, 8) }).recording;
      const places = placesIn(given);
      for (const [choice, value] of damages) {
        const [parent, key] = places[choice % places.length];
        parent[key] = value;
      }
      outcomes.add(read(given, checksOptions ? { options: played.kind[1], maxInputsPerSecond: 6 } : {}));
    });
    fc.assert(property, { seed: 4, numRuns: 1000 });
    assert.equal(outcomes.size, 2);
  });

  it('whatever follows the start of a line', () => {
    const line = formatRecording(new Match(tetris).recording);
    const property = fc.property(
      fc.nat(line.length),
      fc.stringMatching(/^[0-9A-Za-z]{1,300}$/),
      (kept, tail) => {
        const text = line.slice(0, kept) + tail;
        assert.equal(read(text), text === line);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 200 });
  });
});

describe('maxInputsPerSecond', () => {
  const { recording } = new Match(trafficJam, { board: PUZZLE });
  const tapsAt = (times) => ({
    ...recording,
    inputs: [[0, 'start'], ...times.map((ms) => [ms, 'tap', 'undo'])],
    durationMs: 10_000,
  });

  it('refuses a sprint won in no time', () => {
    const match = new Match(tetris, { mode: 'sprint', cols: 4, sequence: 'I'.repeat(40) });
    while (!match.result) match.input('hard-drop');
    assert.deepEqual(verify(match.recording).result, {
      won: true,
      reason: 'goal',
      durationMs: 0,
      assisted: false,
    });
    assert.throws(
      () => verify(match.recording, { maxInputsPerSecond: 30 }),
      refusal('over-limit', 'The recording has more than 30 inputs in the second from 0 ms'),
    );
  });

  it('looks at every second, wherever it begins', () => {
    const times = fc.array(
      fc.nat(40).map((step) => 100 * step),
      { maxLength: 12 },
    );
    const property = fc.property(times, fc.integer({ min: 1, max: 5 }), (times, maxInputsPerSecond) => {
      times.sort((a, b) => a - b);
      const counts = times.map((from) => times.filter((ms) => ms >= from && ms < from + 1000).length);
      const check = () => verify(tapsAt(times), { maxInputsPerSecond });
      if (Math.max(...counts) > maxInputsPerSecond) assert.throws(check, refusal('over-limit', /inputs/));
      else assert.equal(check().status, 'playing');
    });
    fc.assert(property, { seed: 6, numRuns: 200 });
    assert.throws(
      () => verify(tapsAt([1, 1000]), { maxInputsPerSecond: 1 }),
      refusal('over-limit', /from 1 ms/),
    );
  });

  it('counts a keystroke once, and is not fooled by a pause', () => {
    const match = new Match(tetris);
    for (let stroke = 0; stroke < 3; stroke++) {
      match.press('left');
      match.release('left');
      match.pause();
      match.set({ das: stroke });
      match.resume();
    }
    assert.equal(verify(match.recording, { maxInputsPerSecond: 3 }).pauses, 3);
    assert.throws(
      () => verify(match.recording, { maxInputsPerSecond: 2 }),
      refusal('over-limit', /2 inputs/),
    );
  });

  it("counts each person's inputs apart, and a bot's not at all", () => {
    for (const game of [snake, tetris]) {
      const check = (rival, actions) => () => {
        const { recording } = new Match(game, { rival });
        verify(
          { ...recording, inputs: actions.map((action) => [0, 'tap', action]) },
          { maxInputsPerSecond: 1 },
        );
      };
      const tooFast = refusal('over-limit', /1 inputs/);
      assert.doesNotThrow(check('human', ['left', '2:left']));
      assert.throws(check('human', ['2:left', '2:left']), tooFast);
      assert.doesNotThrow(check('bot', ['left', '2:left', '2:left']));
      assert.throws(check('bot', ['left', '2:left', 'left']), tooFast);
    }
  });

  it('must be a whole number from 1 up', () => {
    for (const maxInputsPerSecond of [0, -1, 2.5, NaN, 'many', {}])
      assert.throws(
        () => verify(recording, { maxInputsPerSecond }),
        refusal('bad-option', /maxInputsPerSecond/),
      );
  });
});
