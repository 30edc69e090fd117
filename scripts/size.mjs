// Prints what each way of loading costs a page, and fails if one is over its ceiling. A missed target only shows.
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
/** Up to the first move. They are missed: the code that the games share is larger than Snake's by itself. */
const LOADER_TARGETS = { 'snake-game': 32_000, 'tetris-game': 34_000, 'traffic-jam': 46_000 };

function row(files, kind, limit) {
  const contents = files.map((file) => readFileSync(new URL(`../dist/cdn/${file}`, import.meta.url)));
  const gzipped = contents.reduce((sum, code) => sum + gzipSync(code, { level: 9 }).length, 0);
  return {
    files: files.length,
    gzipped,
    [kind]: limit,
    spare: limit - gzipped,
    met: gzipped <= limit ? 'yes' : 'MISSED',
  };
}

const fetched = await filesToFirstMove(['', ...Object.keys(LOADER_TARGETS)]);
const table = { 'loader.js with no tag': row(fetched.get(''), 'ceiling', LOADER_ALONE) };
for (const [file, ceiling] of Object.entries(SELF_CONTAINED)) table[file] = row([file], 'ceiling', ceiling);
for (const [tag, target] of Object.entries(LOADER_TARGETS))
  table[`loader.js with <${tag}>`] = row(fetched.get(tag), 'target', target);
console.table(table, ['files', 'gzipped', 'ceiling', 'target', 'spare', 'met']);

for (const [name, { ceiling, spare }] of Object.entries(table)) {
  if (!ceiling || spare >= 0) continue;
  console.error(`${name} is ${-spare} bytes over its ceiling.`);
  process.exitCode = 1;
}
