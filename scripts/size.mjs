// Prints the size of each CDN file, and fails if one is over its budget.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Bytes, minified and gzipped, with Lit included. */
const BUDGETS = {
  'snake-game.js': 20_000,
  'tetris-game.js': 22_000,
  'traffic-jam.js': 30_000,
  'arcade-elements.js': 45_000,
};

const table = {};
for (const [file, budget] of Object.entries(BUDGETS)) {
  const code = readFileSync(new URL(`../dist/cdn/${file}`, import.meta.url));
  const gzipped = gzipSync(code, { level: 9 }).length;
  table[file] = { minified: code.length, gzipped, budget, spare: budget - gzipped };
}
console.table(table);

for (const [file, { spare }] of Object.entries(table)) {
  if (spare >= 0) continue;
  console.error(`${file} is ${-spare} bytes over its budget.`);
  process.exitCode = 1;
}
