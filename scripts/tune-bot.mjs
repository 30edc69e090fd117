// Tunes the Tetris bots' weights by an evolution strategy, and writes them to bot/weights.ts after each round.
// Every choice is seeded, so the same arguments and starting weights give the same result.
// Run it with `npx tsx scripts/tune-bot.mjs`; docs/tetris-bots.md explains the options.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { withBots } from '../src/engines/game.js';
import { Match } from '../src/engines/match.js';
import { Random } from '../src/engines/random.js';
import { TetrisBot } from '../src/engines/tetris/bot/player.js';
import { ABILITIES } from '../src/engines/tetris/bot/skills.js';
import { ATTACKING, STEADY } from '../src/engines/tetris/bot/weights.js';
import { tetrisRules } from '../src/engines/tetris/game.js';

const { values } = parseArgs({
  options: {
    style: { type: 'string', default: 'attacking' },
    seed: { type: 'string', default: 'tune' },
    rounds: { type: 'string', default: '30' },
    pairs: { type: 'string', default: '12' },
    pieces: { type: 'string', default: '400' },
    work: { type: 'string', default: '12' },
    spread: { type: 'string', default: '0.3' },
  },
});
const [rounds, pairs, pieces, work, spread] = ['rounds', 'pairs', 'pieces', 'work', 'spread'].map((name) => {
  if (!(values[name] > 0)) throw new Error(`--${name} must be a number above 0, not "${values[name]}".`);
  return Number(values[name]);
});

/** Plays until `count` pieces have locked or the game ends, with `fire` rows of garbage for each piece on average. */
function play(options, count, fire = 0) {
  // So quick a pace keeps gravity out of it, and fits any count into an ultra.
  const ability = { ...ABILITIES.expert, pieceMs: 10, work };
  const bots = { autopilot: (side) => new TetrisBot(side, ability) };
  const match = new Match(withBots(tetrisRules, bots), { autoplay: true, mode: 'ultra', ...options });
  const side = match.engine;
  const random = new Random(options.seed);
  match.start();
  while (match.status === 'playing' && side.pieces < count) {
    // An attack has three rows on average.
    if (random.nextInt(300) < 100 * fire) side.garbage.receive(1 + random.nextInt(5));
    match.advance(ability.pieceMs);
  }
  return side;
}

/** What each set of weights is for. A game that tops out earns nothing for the pieces that it had left. */
const STYLES = {
  attacking: {
    weights: ATTACKING,
    measure: (seed) => play({ rules: 'modern', seed }, pieces).tally.attack / pieces,
  },
  steady: {
    weights: STEADY,
    measure(seed) {
      const digger = play({ rules: 'modern', mode: 'dig', goal: 'garbage:1000', seed }, pieces / 2);
      const classic = play({ seed }, pieces, 0.2);
      return (2 * digger.goal.reached + classic.tally.attack + classic.pieces / 2) / pieces;
    },
  },
};
const style = STYLES[values.style];
if (!style) throw new Error(`--style must be attacking or steady, not "${values.style}".`);

async function save() {
  const filepath = fileURLToPath(new URL('../src/engines/tetris/bot/weights.ts', import.meta.url));
  const list = (weights) =>
    JSON.stringify(weights, (_, value) => (value.toFixed ? Math.round(value) : value));
  const source = `// Written by scripts/tune-bot.mjs, which starts from what it finds here.
import type { Weights } from './rating.js';

/** For T-spins and back-to-back chains. */
export const ATTACKING: Weights = ${list(ATTACKING)};

/** For a low, clean stack: in digging, without kicks or room, and at the lower skills. */
export const STEADY: Weights = ${list(STEADY)};
`;
  writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
}

const { weights, measure } = style;
const random = new Random(values.seed);
// `attack` sets the scale of the rest, and a weight of 0 switches its feature off.
const names = Object.keys(weights).filter((name) => name !== 'attack' && weights[name]);

for (let round = 1; round <= rounds; round++) {
  const centre = { ...weights };
  // Each pair strays from the centre in opposite directions, and plays the same games.
  const trials = Array.from({ length: pairs }, (_, pair) => {
    const strides = names.map((name) => spread * (Math.abs(centre[name]) + 5) * (random.nextInt(2) ? 1 : -1));
    const [ahead, behind] = [1, -1].map((sign) => {
      // The bots read this very object.
      names.forEach((name, i) => (weights[name] = centre[name] + sign * strides[i]));
      return measure(`${values.seed} ${round} ${pair}`);
    });
    return { strides, gain: ahead - behind, mean: (ahead + behind) / 2 };
  });
  Object.assign(weights, centre);
  // Gains count by rank, so that one lost game cannot throw the weights far.
  trials.sort((a, b) => Math.abs(a.gain) - Math.abs(b.gain));
  // The steps shrink from round to round, so that luck averages out.
  const rate = (rounds + 1 - round) / rounds;
  trials.forEach(({ strides, gain }, rank) => {
    const pull = (Math.sign(gain) * rate * 2 * (rank + 1)) / (pairs * pairs);
    names.forEach((name, i) => (weights[name] += pull * strides[i]));
  });
  await save();
  console.log(`${round}\t${(trials.reduce((sum, { mean }) => sum + mean, 0) / pairs).toFixed(3)}`);
}
