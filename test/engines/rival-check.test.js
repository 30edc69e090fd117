// When the expected options name a bot, verify checks that player 2's moves are that bot's.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Playback } from '../../src/core/playback.js';
import { formatRecording, Match, Random, snake, tetris, verify } from '../../src/engines.js';
import { outcomeOf, refusal } from './games.js';

const isBots = ([, , action]) => typeof action === 'string' && action.startsWith('2:');

/** A person who taps at random, pauses, also from inside an event, and perhaps reloads the page. */
function playHonestly(game, options, reloads) {
  const random = new Random(options.seed);
  let match = new Match(game, options);
  const tap = () => match.input(game.actions[random.nextInt(game.actions.length)]);
  const observer = () => {
    if (!random.nextInt(8)) tap();
    if (!random.nextInt(8)) match.pause();
  };
  for (let turn = 0; turn < 60; turn++) {
    match.observer = observer;
    match.resume();
    tap();
    match.advance(random.nextInt(3) * random.nextInt(200));
    if (random.nextInt(10)) continue;
    match.pause();
    if (reloads) match = new Playback(game, match.recording).resume();
  }
  return match;
}

for (const [game, setting] of [
  [snake, { wrap: true }],
  [snake, { rules: 'modern', wrap: true, mode: 'maze' }],
  [tetris, { rules: 'modern', rows: 40 }],
]) {
  describe(`${game.name} ${JSON.stringify(setting)} against a bot`, () => {
    it('passes with pauses and reloads, which change nothing for the bot', () => {
      for (const skill of ['easy', 'medium', 'hard']) {
        for (const seed of ['a', 'b', 'c']) {
          const options = { ...setting, rival: 'bot', skill, seed };
          const match = playHonestly(game, options, true);
          assert.ok(match.recording.inputs.some(isBots));
          assert.deepEqual(match.recording, playHonestly(game, options, false).recording);
          assert.deepEqual(
            outcomeOf(verify(formatRecording(match.recording), { options })),
            outcomeOf(match),
          );
        }
      }
    });

    it("is refused if the bot's moves are left out, late, held or another skill's", () => {
      const options = { ...setting, rival: 'bot', skill: 'expert', seed: 'forged' };
      const playAgainst = (skill) => {
        const match = new Match(game, { ...options, skill });
        match.input('right');
        match.advance(game === snake ? 8000 : 2000);
        return match.recording;
      };
      const honest = playAgainst('expert');
      const changeLast = (change) => {
        const index = honest.inputs.findLastIndex((input) => isBots(input) && input[0] < honest.durationMs);
        return {
          inputs: [...honest.inputs.slice(0, index), change(honest.inputs[index])],
          durationMs: honest.inputs[index][0] + 1,
        };
      };
      for (const forgery of [
        { inputs: honest.inputs.filter((input) => !isBots(input)) },
        changeLast(([ms, kind, action]) => [ms + 1, kind, action]),
        changeLast(([ms, , action]) => [ms, 'press', action]),
        { ...playAgainst('easy'), options: honest.options },
      ]) {
        const forged = { ...honest, ...forgery };
        assert.throws(() => verify(forged, { options }), refusal('bad-recording', /player 2 is not the bot/));
        assert.equal(verify(forged).game, game.name);
      }
    });
  });
}

it('a win by playing both sides is refused', () => {
  const both = new Match(tetris, { rival: 'human' });
  while (!both.result) both.input('2:hard-drop');
  const options = { rival: 'bot', skill: 'expert' };
  const forged = { ...both.recording, options: { ...both.recording.options, ...options } };
  assert.equal(verify(forged).result.won, true);
  assert.throws(() => verify(forged, { options }), refusal('bad-recording', /differ at 0 ms/));
});

it("passes where the person's first arrow was recorded before the bot's", () => {
  const options = { rival: 'bot', skill: 'hard', seed: 'order' };
  const match = new Match(snake, options);
  match.input('up');
  match.advance(1000);
  const [start, bots, persons, ...rest] = match.recording.inputs;
  assert.ok(isBots(bots));
  const reordered = { ...match.recording, inputs: [start, persons, bots, ...rest] };
  assert.deepEqual(verify(reordered, { options }).state, match.state);
});
