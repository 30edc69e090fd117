// Options that came after format 1.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Match, snake, tetris, trafficJam, verify } from '../../src/engines.js';
import { added, wholeOption } from '../../src/core/options.js';
import { Playback } from '../../src/core/playback.js';
import { follow, newMatch, outcomeOf, play, PUZZLE, refusal, scriptedGames } from './games.js';

/** Each game, with the recording that version 0.1.0 writes for it. */
const RELEASED = [
  [
    snake,
    {},
    '{"format":1,"game":"snake-game","options":{"rules":"classic","cols":16,"rows":16,"speed":1,"level":1,"seed":"","board":null,"wrap":false,"apples":1},"inputs":[],"durationMs":0}',
  ],
  [
    tetris,
    {},
    '{"format":1,"game":"tetris-game","options":{"rules":"classic","mode":"endless","cols":10,"rows":20,"speed":1,"level":1,"seed":"","board":null,"sequence":null,"pieces":null,"das":167,"arr":33,"sdf":20,"active":null},"inputs":[],"durationMs":0}',
  ],
  [
    trafficJam,
    { board: PUZZLE },
    '{"format":1,"game":"traffic-jam","options":{"cols":6,"rows":6,"speed":1,"level":1,"seed":"","board":"ooBoooooBoooAABoooooooooooCCoooooooo"},"inputs":[],"durationMs":0}',
  ],
];

describe('an added option', () => {
  it('leaves a recording as the first release wrote it, while it has its default', () => {
    for (const [game, options, json] of RELEASED) {
      assert.equal(JSON.stringify(new Match(game, options).recording), json);
      assert.equal(JSON.stringify(new Match(game, { ...options, timeLimit: null }).recording), json);
      assert.equal(verify(json, { game, options }).status, 'ready');
    }
  });

  it('leaves the recordings made before it readable', () => {
    const property = fc.property(scriptedGames, (played) => {
      const [game] = played.kind;
      const later = { ...game, options: { ...game.options, lives: added(wholeOption(3, 1, 9)) } };
      const before = play(played);
      const { match } = new Playback(later, before.recording).playTo();
      assert.equal(match.options.lives, 3);
      assert.deepEqual(outcomeOf(match), outcomeOf(before));
      assert.deepEqual(match.recording, before.recording);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it('is recorded once it is set, and may be spelt out with its default', () => {
    const { recording } = new Match(snake, { timeLimit: '60' });
    assert.equal(recording.options.timeLimit, 60);
    recording.options.timeLimit = null;
    assert.equal('timeLimit' in verify(recording, { options: {} }).options, false);
    recording.options.timeLimit = '60';
    assert.throws(() => verify(recording), refusal('bad-recording', /timeLimit/));
  });

  it('is not recorded where it shapes nothing, as skill without a rival', () => {
    assert.equal(JSON.stringify(new Match(tetris, { skill: 'hard' }).recording), RELEASED[1][2]);
  });
});

describe('verify with options', () => {
  const DIFFERENCES = [
    [snake, {}, 'timeLimit', 60, 61],
    [tetris, {}, 'timeLimit', 60, 61],
    [trafficJam, {}, 'timeLimit', 60, 61],
    [snake, {}, 'goal', 'score:5', 'score:6'],
    [tetris, {}, 'goal', 'lines:5', 'tetris'],
    [tetris, { mode: 'dig' }, 'goal', 'garbage:5', 'garbage:6'],
    [tetris, { rules: 'modern' }, 'noHold', true],
    [snake, {}, 'mode', 'portal', 'maze'],
    [tetris, {}, 'mode', 'dig', 'sprint'],
    ...[snake, tetris].flatMap((game) => [
      [game, {}, 'rival', 'bot', 'human'],
      [game, { rival: 'bot' }, 'skill', 'easy', 'expert'],
    ]),
  ];
  for (const [game, base, name, ...values] of DIFFERENCES) {
    it(`holds ${game.name} to its ${name} of ${values.join(', ')} or none`, () => {
      const choices = [base, ...values.map((value) => ({ ...base, [name]: value }))];
      for (const played of choices) {
        const { recording } = new Match(game, played);
        for (const options of choices) {
          const check = () => verify(recording, { game, options });
          if (options === played) assert.equal(check().status, 'ready');
          else assert.throws(check, refusal('options-differ', new RegExp(name)));
        }
      }
    });
  }

  it('takes other spellings of one game, and leaves personal settings alone', () => {
    for (const [game, played, options] of [
      [snake, { rival: 'bot' }, { rival: 'bot', skill: 'medium' }],
      [tetris, { goal: 'tetris:1' }, { goal: 'Tetris', skill: 'easy' }],
      [tetris, { rival: 'human', das: 1, arr: 2, sdf: 3 }, { rival: 'human', das: 100 }],
      [trafficJam, { board: PUZZLE, speed: 2, level: 3, seed: 'mine' }, { board: PUZZLE, seed: 'theirs' }],
    ]) {
      assert.equal(verify(new Match(game, played).recording, { game, options }).status, 'ready');
    }
  });
});

describe('timeLimit', () => {
  it('ends each game on the millisecond, and stands still in a pause', () => {
    for (const [game, options] of RELEASED) {
      const match = new Match(game, { ...options, timeLimit: 2 });
      const events = [];
      match.observer = (heard) => events.push(...heard.map(({ type }) => type));
      match.advance(5000);
      match.start();
      match.advance(1999);
      match.pause();
      match.advance(5000);
      match.resume();
      assert.deepEqual([match.status, match.waitMs], ['playing', 1]);
      match.advance(5000);
      assert.deepEqual(match.result, { won: false, reason: 'time', durationMs: 2000, assisted: false });
      assert.deepEqual(events, ['start', 'over']);
      assert.deepEqual(verify(match.recording).result, match.result);
    }
  });

  it('gives way to an ending of the rules at the same instant', () => {
    const match = new Match(tetris, { mode: 'ultra', speed: 0.1, timeLimit: 120 });
    match.start();
    match.advance(200_000);
    assert.deepEqual(match.result, { won: true, reason: 'goal', durationMs: 120_000, assisted: false });
  });

  it('changes nothing until it is reached', () => {
    const property = fc.property(scriptedGames, (played) => {
      const [game, options] = played.kind;
      const [free, limited] = [null, 3600].map((timeLimit) =>
        follow(newMatch({ ...played, kind: [game, { ...options, timeLimit }] }), game, played.script),
      );
      assert.deepEqual(outcomeOf(limited), outcomeOf(free));
    });
    fc.assert(property, { seed: 2, numRuns: 50 });
  });

  it('is 1 to 86,400 whole seconds', () => {
    for (const timeLimit of [0, 1.5, 86_401, 'soon'])
      assert.throws(() => new Match(snake, { timeLimit }), refusal('bad-option', /timeLimit .* 1 to 86400/));
  });

  it('leaves no room in a recording for an input or a moment more', () => {
    const match = new Match(trafficJam, { board: PUZZLE, timeLimit: 1 });
    match.start();
    match.advance(1000);
    const { recording } = match;
    const inputs = [...recording.inputs, [1000, 'tap', 'C-1']];
    for (const late of [{ inputs }, { durationMs: 1001 }])
      assert.throws(() => verify({ ...recording, ...late }), refusal('bad-recording', /over/));
  });
});
