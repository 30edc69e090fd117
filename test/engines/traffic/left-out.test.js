// What a bundle does when it has no room for the prover, or for some readers.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { PACK } from '../../../src/engines/traffic/pack.js';
import * as fewerReaders from '../../../src/engines/traffic/text/fewer-readers.js';
import { parsePuzzle } from '../../../src/engines/traffic/text/index.js';
import * as moreReaders from '../../../src/engines/traffic/text/more-readers.js';
import { plainSolve } from './plain-search.js';
import { withIdlers } from './search-samples.js';

const STAND_INS = {
  'has-prover': 'export const HAS_PROVER = false',
  'more-readers': "export * from './fewer-readers.js'",
};
const { outputFiles } = await build({
  entryPoints: [join(import.meta.dirname, '../../../src/engines/traffic/index.ts')],
  bundle: true,
  format: 'esm',
  write: false,
  plugins: Object.entries(STAND_INS).map(([name, contents]) => ({
    name,
    setup: ({ onLoad }) => onLoad({ filter: new RegExp(`${name}\\.ts$`) }, () => ({ contents })),
  })),
});
const small = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

test('without the prover, A* proves a lot that is too big for breadth-first search', () => {
  const puzzle = parsePuzzle(PACK[3]);
  const { moves, optimal } = small.solve(withIdlers(puzzle, 4), { maxMemoryMb: 1 });
  assert.deepEqual([moves.length, optimal], [plainSolve(puzzle), true]);
});

test('every reader that can be left out has a stand-in', () => {
  assert.deepEqual(Object.keys(fewerReaders), Object.keys(moreReaders));
});

test('without their readers, JSON and bare lists are refused by name', () => {
  const json = JSON.stringify(parsePuzzle(PACK[0]), null, 2);
  for (const [format, ...texts] of [
    ['JSON', json, `\`\`\`json\n${json}\n\`\`\``, JSON.stringify([PACK[0]])],
    ['a list of vehicles without a header', 'X02H\nA31V\nB04H', 'X,1,3,H,2\nA,4,2,V,2\nB,1,6,H,3'],
  ]) {
    for (const text of texts) {
      assert.ok(parsePuzzle(text));
      const message = `This file does not read ${format}, but loader.js does`;
      assert.throws(() => small.parsePuzzle(text), { code: 'bad-board', message });
    }
  }
});

test('the other formats read as ever', () => {
  for (const text of [PACK[0], `[Level 1]\n${PACK[0]}`, '..B.\nAAB.\n....\n....']) {
    assert.deepEqual(small.parsePuzzle(text), parsePuzzle(text));
  }
});
