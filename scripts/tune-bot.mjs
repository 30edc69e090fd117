// Fits the weights that the Tetris bots attack by, and writes them to bots/weights.ts after each round. Every
// choice is seeded, so the same arguments and starting weights give the same result. docs/tetris-bots.md has the
// method. Run it with `npx tsx scripts/tune-bot.mjs`.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { SharedWork } from '../src/core/shared-work.js';
import { ratePosition } from '../src/games/tetris/bots/rating.js';
import { think } from '../src/games/tetris/bots/search.js';
import { tWaitsOf } from '../src/games/tetris/bots/situation.js';
import { ATTACKING } from '../src/games/tetris/bots/weights.js';
import { Bag } from '../src/games/tetris/rules/bag.js';
import { PIECE_TYPES } from '../src/games/tetris/rules/pieces.js';

const [COLS, ROWS] = [10, 20];
/** Positions compared with each other, the pieces that lead to them, and those that they are then tried on. */
const [RIVALS, LEAD_PIECES, TRIAL_PIECES] = [8, 2, 6];
const IN_VIEW = 6;
const WORK = 50;
/** How much of the evidence so far is carried into the next round, whose weights are better. */
const MEMORY = 0.6;
/** How many sightings of a feature it takes to move its weight half way. */
const DOUBT = 10;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: 'tune' },
    rounds: { type: 'string', default: '10' },
    trials: { type: 'string', default: '400' },
  },
});
const [rounds, trials] = ['rounds', 'trials'].map((name) => {
  if (!/^[1-9]\d*$/.test(values[name]))
    throw new Error(`--${name} must be a whole number from 1, not "${values[name]}".`);
  return Number(values[name]);
});

const weights = { ...ATTACKING };
// `attack` sets the scale. `danger` stands for topping out, which is too rare to learn from.
const names = Object.keys(weights).filter((name) => name !== 'attack' && name !== 'danger');

/** Flaws are rare in good play. One that came out as a gain by chance would be sought, and ruin the next round. */
const FLAWS = ['holes', 'holeRows', 'cover', 'transitions', 'bumps', 'cliffs'];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const dot = (row) => sum(row.map((value, i) => value * weights[names[i]]));
const centred = (numbers) => numbers.map((number) => number - sum(numbers) / numbers.length);

const bag = new Bag(values.seed, '');
const drawn = [];

/** Draws some more pieces, as a bot would see them. */
function take(count) {
  for (let i = 0; i < count; i++) drawn.push(PIECE_TYPES.indexOf(bag.draw()));
  return { queue: drawn.slice(-count), tWaits: tWaitsOf(drawn.slice(-IN_VIEW), drawn.length).slice(-count) };
}

/** The best lines of play from a position, best first. */
function linesFrom(position, pieces) {
  const rules = { headroom: ROWS, kicks: true, grounded: false, piecesLeft: Infinity, incoming: 0 };
  const search = think(null, { ...position, ...rules, ...pieces, weights }, WORK);
  return new SharedWork(search).resultWithin(Infinity).lines;
}

/** A rating is a weighted sum, so a feature's amount is what one more point of its weight adds. */
function featuresOf(position, tWait) {
  const rating = ratePosition(position, weights, ROWS, tWait);
  const features = names.map(
    (name) => ratePosition(position, { ...weights, [name]: weights[name] + 1 }, ROWS, tWait) - rating,
  );
  return { features, fixed: rating - dot(features) };
}

/** The normal equations of least squares: `products` times the weights should be `targets`. */
let products = names.map(() => names.map(() => 0));
let targets = names.map(() => 0);

/** Tries rival positions on the same pieces, notes how they differed, and returns the best line of all. */
function compareRivals(start) {
  const lead = take(LEAD_PIECES);
  const lines = linesFrom(start, lead);
  // Most are near the top, where the search has to tell them apart.
  const rivals = Array.from(
    { length: RIVALS },
    (_, i) => lines[Math.floor(lines.length * (i / RIVALS) ** 2)],
  );
  const pieces = take(TRIAL_PIECES);
  const ends = rivals.map((rival) => linesFrom(rival, pieces)[0]);
  const parts = rivals.map((rival) => featuresOf(rival, lead.tWaits.at(-1)));
  // Taking out the means takes out the luck of the pieces.
  const outcomes = centred(ends.map(({ rating }, i) => rating - parts[i].fixed));
  const columns = names.map((_, i) => centred(parts.map(({ features }) => features[i])));
  columns.forEach((column, i) => {
    const times = (other) => sum(column.map((value, rival) => value * other[rival]));
    targets[i] += times(outcomes);
    columns.forEach((other, j) => (products[i][j] += times(other)));
  });
  return ends
    .map((end, i) => ({
      ...end,
      earned: rivals[i].earned + end.earned,
      rating: rivals[i].earned + end.rating,
    }))
    .reduce((best, end) => (end.rating > best.rating ? end : best));
}

/** Solves the equations by Gauss and Seidel's method, with a pull toward the weights as they were. */
function fit() {
  const before = { ...weights };
  for (let sweep = 0; sweep < 2000; sweep++) {
    names.forEach((name, i) => {
      const error = targets[i] - dot(products[i]) + DOUBT * (before[name] - weights[name]);
      weights[name] += error / (products[i][i] + DOUBT);
      if (FLAWS.includes(name)) weights[name] = Math.min(weights[name], -1);
    });
  }
}

async function save() {
  const filepath = fileURLToPath(new URL('../src/games/tetris/bots/weights.ts', import.meta.url));
  const list = Object.entries(weights).map(([name, weight]) => `${name}: ${Math.round(weight)}`);
  const source = readFileSync(filepath, 'utf8').replace(/(?<=ATTACKING: Weights = \{)[^}]*/, list.join());
  writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
}

for (let round = 1; round <= rounds; round++) {
  let position = { stack: Array(COLS).fill(0), spare: take(1).queue[0], backToBack: false, combo: 0 };
  let earned = 0;
  products = products.map((row) => row.map((value) => MEMORY * value));
  targets = targets.map((value) => MEMORY * value);
  for (let trial = 0; trial < trials; trial++) {
    position = compareRivals(position);
    earned += position.earned;
  }
  fit();
  await save();
  const pieces = trials * (LEAD_PIECES + TRIAL_PIECES);
  console.log(
    `Round ${round}: ${(earned / weights.attack / pieces).toFixed(3)} attack a piece in its trials`,
  );
}
