import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random, verify } from 'arcade-elements/core';
import { snake, tetris } from 'arcade-elements/engines';
import fc from 'fast-check';
import { tug } from './games.js';
import { SimulatedNetwork } from './simulated-network.js';

const GAMES = [
  [tetris, { rules: 'modern', cols: 4, timeLimit: 12 }],
  [snake, { rules: 'modern', wrap: true, apples: 10, timeLimit: 8 }],
  [tug, { timeLimit: 8 }],
];

const delayMs = fc.tuple(fc.nat(500), fc.nat(400)).map(([least, jitter]) => [least, least + jitter]);
const scenario = fc.record({
  seed: fc.nat().map(String),
  delays: fc.tuple(delayMs, delayMs, delayMs),
  cutsPerMinute: fc.constantFrom(0, 20),
  watcherAfterMs: fc.nat(3000),
});

function randomMove(game, random) {
  if (game === tetris && !random.nextInt(20)) return ['set', { das: random.nextInt(200) }];
  return [['tap', 'press', 'release'][random.nextInt(3)], game.actions[random.nextInt(game.actions.length)]];
}

function playOut(network, game, options, { seed, delays, cutsPerMinute, watcherAfterMs }) {
  const random = new Random(seed);
  let resyncs = 0;
  const players = network.startGame(
    game,
    ...[0, 1].map((i) => ({ options: { ...options, seed }, delayMs: delays[i] })),
  );
  for (const { link } of players) {
    link.alter = (text) => ((resyncs += text.startsWith('{"type":"room"')), text);
  }
  for (
    let ms = 0;
    network.clients.length < 3 || network.clients.some(({ round }) => !round?.outcome);
    ms += 50
  ) {
    assert.ok(ms < 60_000, 'The game ends');
    if (ms >= watcherAfterMs && network.clients.length < 3) network.join(game, { delayMs: delays[2] });
    for (const player of players) {
      if (!random.nextInt(3)) player.play(randomMove(game, random));
      if (random.nextInt(1200) < cutsPerMinute) player.link.cut();
      assert.equal(player.round.match.status === 'over' && !player.round.outcome, false, 'No end is guessed');
    }
    network.pass(50);
  }
  // Asking for the game again would hide a client that had gone wrong.
  if (!cutsPerMinute) assert.equal(resyncs, 0);
}

for (const [game, options] of GAMES) {
  test(`for any delays and cuts, all sides of ${game.name} end with one game, which verifies`, () => {
    const property = fc.property(scenario, (scenario) => {
      const network = new SimulatedNetwork({ seed: scenario.seed, games: [game] });
      try {
        playOut(network, game, options, scenario);
      } finally {
        network.close();
      }
      const [first, ...others] = network.clients.map(({ round: { match, outcome } }) => ({
        recording: match.recording,
        state: match.state,
        outcome,
      }));
      for (const other of others) assert.deepEqual(other, first);
      const { state, result } = verify(first.recording, { game });
      assert.deepEqual(state, first.state);
      if (!first.outcome.forfeit)
        assert.equal(first.outcome.winner, result.won ? 1 : result.reason === 'draw' ? null : 2);
      assert.deepEqual(
        network.logged.filter(({ code }) => code !== 'replaced'),
        [],
      );
    });
    fc.assert(property, { seed: 26, numRuns: Number(process.env.RUNS ?? 25) });
  });
}
