// Writes the built-in Traffic Jam pack with the package's own generator. It takes a few minutes, and gives the
// same pack every time until the generator changes. Run it with `npx tsx scripts/make-pack.mjs`.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { generate } from '../src/engines/traffic/generate.js';
import { formatPuzzle } from '../src/engines/traffic/text/index.js';

const LEVELS = 60;
const FIRST_PAR = 2;
const LAST_PAR = 42;
const LEVELS_WITHOUT_WALLS = 24;
const MIN_VEHICLES = 9;

/** Rises gently at first, and twice as fast at the end. */
function parOf(level) {
  const along = (level - 1) / (LEVELS - 1);
  return Math.round(FIRST_PAR + ((LAST_PAR - FIRST_PAR) * along * (2 + along)) / 3);
}

function makeLevel(level, par) {
  const walls = level > LEVELS_WITHOUT_WALLS && level % 4 === 1 ? 1 : 0;
  for (let attempt = 1; ; attempt++) {
    try {
      const puzzle = generate({
        seed: `level ${level}, attempt ${attempt}`,
        minMoves: par,
        maxMoves: par,
        walls,
      });
      // Newcomers should see a red car that has a way to go.
      if (puzzle.vehicles.length >= MIN_VEHICLES && (par > 15 || puzzle.vehicles[0].x <= 1)) return puzzle;
    } catch (error) {
      if (error.code !== 'no-puzzle-found') throw error;
    }
  }
}

const pars = Array.from({ length: LEVELS }, (_, i) => parOf(i + 1));
const boards = pars.map((par, i) => {
  const board = formatPuzzle(makeLevel(i + 1, par));
  console.log(`${i + 1}\t${par}\t${board}`);
  return board;
});

const filepath = fileURLToPath(new URL('../src/engines/traffic/pack.ts', import.meta.url));
const source = `// Written by scripts/make-pack.mjs. Change that script, not this file.

/** The built-in levels, easiest first. */
export const PACK: readonly string[] = ${JSON.stringify(boards)};

/** The fewest moves of each level. */
export const PACK_PARS: readonly number[] = ${JSON.stringify(pars)};
`;
writeFileSync(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
