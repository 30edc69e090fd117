import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Match } from '../../../src/core/match.js';
import { Playback } from '../../../src/core/playback.js';
import { Random } from '../../../src/core/random.js';
import { snakeBots } from '../../../src/games/snake/bots/bots.js';
import { step } from '../../../src/games/snake/rules/direction.js';
import { SnakeBot } from '../../../src/games/snake/bots/driver.js';
import { Forager } from '../../../src/games/snake/bots/forager.js';
import { snake } from '../../../src/games/snake/index.js';
import { STYLES } from '../../../src/games/snake/bots/skills.js';
import { ARROWS, autoplay, key, RULE_SETS, tick } from './play.js';

const HOUR_MS = 3_600_000;

const countWins = (games, play) => Array.from({ length: games }, (_, i) => play(i)).filter(Boolean).length;

/** Heads for the apple, looks one cell ahead, and is late on one tick in twenty. */
function playBeginner(match, random, maxSteps = Infinity) {
  while (!match.result && match.state.steps < maxSteps) {
    const { body, rival, apples, steps, cols, rows } = match.state;
    const taken = new Set([...body, ...rival.body].map(key));
    const cost = (arrow) => {
      const { x, y } = step(body[0], arrow);
      const fatal = taken.has(key({ x, y })) || x < 0 || y < 0 || x >= cols || y >= rows;
      return fatal ? 1000 : Math.abs(x - apples[0].x) + Math.abs(y - apples[0].y);
    };
    if (!steps || random.nextInt(20))
      ARROWS.toSorted((a, b) => cost(a) - cost(b)).some((arrow) => match.input(arrow));
    match.advance(0);
    tick(match);
  }
  return match;
}

test('the bot waits for the player’s first arrow', () => {
  const match = new Match(snake, { rival: 'bot' });
  match.start();
  match.advance(HOUR_MS);
  assert.deepEqual([match.state.steps, match.recording.options.skill], [0, 'medium']);
  assert.equal(tick(match, 'down').steps, 1);
});

test('a beginner mostly beats easy, and mostly loses to hard', () => {
  const wins = (skill) =>
    countWins(
      30,
      (seed) => playBeginner(new Match(snake, { rival: 'bot', skill, seed }), new Random(seed)).result.won,
    );
  assert.ok(wins('easy') > 15);
  assert.ok(wins('hard') < 6);
});

for (const [better, worse] of [
  ['medium', 'easy'],
  ['hard', 'medium'],
  ['expert', 'hard'],
]) {
  test(`${better} beats ${worse} in 8 games of 10`, () => {
    const create = ({ liveState }, { seed }) =>
      new SnakeBot(liveState, 0, new Forager(liveState, 0, STYLES[better], seed));
    const game = { ...snake, bots: { ...snakeBots, autoplay: { create } } };
    const wins = countWins(30, (seed) => {
      const rules = RULE_SETS[seed % 3];
      const match = new Match(game, {
        rules,
        cols: 16,
        rows: 16,
        rival: 'bot',
        skill: worse,
        seed,
        autoplay: true,
      });
      match.start();
      match.advance(HOUR_MS);
      return match.result.won;
    });
    assert.ok(wins >= 24, `${wins} of 30`);
  });
}

test('bots end their game in every mode, also among walls', () => {
  for (const mode of ['endless', 'portal', 'maze', 'peaceful']) {
    for (const rules of RULE_SETS) {
      const board = mode === 'peaceful' ? null : '......../..#...../......../......../.....#../........';
      const match = autoplay({ mode, rules, board, cols: 8, rows: 6, rival: 'bot', skill: 'expert' });
      match.advance(HOUR_MS);
      assert.equal(match.status, 'over', `${mode} under ${rules}`);
    }
  }
});

test('a pause costs neither bot its turn', () => {
  for (const options of [{ rival: 'bot' }, { rival: 'bot', rules: 'modern' }, {}]) {
    const [paused, steady] = [autoplay(options), autoplay(options)];
    for (let i = 0; i < 200; i++) {
      paused.advance(40);
      paused.pause();
      paused.resume();
    }
    steady.advance(8000);
    assert.deepEqual(paused.state, steady.state);
  }
});

test('the bot of a restored game plays on, with one turn a tick', () => {
  for (let seed = 0; seed < 5; seed++) {
    const options = { rules: 'modern', mode: 'maze', rival: 'bot', skill: 'expert', seed };
    const saved = playBeginner(new Match(snake, options), new Random(seed), 30);
    const match = new Playback(snake, saved.recording).resume();
    match.advance(0);
    assert.ok(match.liveState.sides[1].turns.length <= 1);
    assert.equal(playBeginner(match, new Random(seed)).result.won, false);
  }
});
