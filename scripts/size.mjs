// Prints what each way of loading costs a page, and fails if one is over its ceiling.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { filesToFirstMove } from './first-move.mjs';

/** Gzipped bytes, with Lit included. */
const SELF_CONTAINED = {
  'snake-game.js': 45_000,
  'tetris-game.js': 55_000,
  'traffic-jam.js': 63_000,
  'arcade-elements.js': 98_000,
};
const LOADER_ALONE = 1500;
/** Up to the first move. The targets are missed, so the ceilings hold what is reached. */
const THROUGH_LOADER = {
  'snake-game': { ceiling: 43_200, target: 32_000 },
  'tetris-game': { ceiling: 48_000, target: 34_000 },
  'traffic-jam': { ceiling: 54_300, target: 46_000 },
};

function gzippedBytes(files) {
  const contents = files.map((file) => readFileSync(new URL(`../dist/cdn/${file}`, import.meta.url)));
  return contents.reduce((sum, code) => sum + gzipSync(code, { level: 9 }).length, 0);
}

function row(files, ceiling) {
  const gzipped = gzippedBytes(files);
  return { files: files.length, gzipped, ceiling, spare: ceiling - gzipped };
}

const fetched = await filesToFirstMove(['', ...Object.keys(THROUGH_LOADER)]);
const table = { 'loader.js with no tag': row(fetched.get('').before, LOADER_ALONE) };
for (const [file, ceiling] of Object.entries(SELF_CONTAINED)) table[file] = row([file], ceiling);
for (const [tag, { ceiling, target }] of Object.entries(THROUGH_LOADER)) {
  const { before, after } = fetched.get(tag);
  const figures = row(before, ceiling);
  table[`loader.js with <${tag}>`] = {
    ...figures,
    target,
    'over target': figures.gzipped - target,
    'after the move': gzippedBytes(after),
  };
}
console.table(table);

for (const [name, { spare }] of Object.entries(table)) {
  if (spare >= 0) continue;
  console.error(`${name} is ${-spare} bytes over its ceiling.`);
  process.exitCode = 1;
}
