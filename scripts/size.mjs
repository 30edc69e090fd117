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
const THROUGH_LOADER = { '': 1500, 'snake-game': 32_000, 'tetris-game': 34_000, 'traffic-jam': 46_000 };

function row(files, ceiling) {
  const contents = files.map((file) => readFileSync(new URL(`../dist/cdn/${file}`, import.meta.url)));
  const gzipped = contents.reduce((sum, code) => sum + gzipSync(code, { level: 9 }).length, 0);
  return { files: files.length, gzipped, ceiling, spare: ceiling - gzipped };
}

const table = {};
for (const [file, ceiling] of Object.entries(SELF_CONTAINED)) table[file] = row([file], ceiling);
for (const [tag, files] of await filesToFirstMove(Object.keys(THROUGH_LOADER)))
  table[`loader.js with ${tag ? `<${tag}>` : 'no tag'}`] = row(files, THROUGH_LOADER[tag]);
console.table(table);

for (const [name, { spare }] of Object.entries(table)) {
  if (spare >= 0) continue;
  console.error(`${name} is ${-spare} bytes over its ceiling.`);
  process.exitCode = 1;
}
