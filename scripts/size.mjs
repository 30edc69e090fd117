// Prints the size of each CDN file beside its target, and fails if one is over its ceiling.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/**
 * Bytes, minified and gzipped, with Lit included. The targets cannot be met without cutting features, so only the
 * ceilings are enforced: they keep the files from growing unnoticed.
 */
const LIMITS = {
  'snake-game.js': { target: 20_000, ceiling: 32_800 },
  'tetris-game.js': { target: 22_000, ceiling: 34_000 },
  'traffic-jam.js': { target: 30_000, ceiling: 52_100 },
  'arcade-elements.js': { target: 45_000, ceiling: 68_800 },
};

const table = {};
for (const [file, { target, ceiling }] of Object.entries(LIMITS)) {
  const code = readFileSync(new URL(`../dist/cdn/${file}`, import.meta.url));
  const gzipped = gzipSync(code, { level: 9 }).length;
  table[file] = { minified: code.length, gzipped, target, 'over target': gzipped - target, ceiling };
}
console.table(table);

for (const [file, { gzipped, ceiling }] of Object.entries(table)) {
  if (gzipped <= ceiling) continue;
  console.error(`${file} is ${gzipped - ceiling} bytes over its ceiling.`);
  process.exitCode = 1;
}
