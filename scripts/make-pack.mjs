// Writes the built-in Traffic Jam pack with the package's own generator. It takes a few minutes, and gives the
// same pack every time until the generator changes. Run it with `npx tsx scripts/make-pack.mjs`.
import { writeFileSync } from 'node:fs';
import { generate } from '../src/games/traffic-jam/solver/checked-searches.js';
import { PACK_PARS } from '../src/games/traffic-jam/rules/pack.js';
import { formatPuzzle } from '../src/games/traffic-jam/formats/index.js';

const LEVELS_WITHOUT_WALLS = 24;
const MIN_VEHICLES = 9;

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

/** The reverse of `fillIn` in pack.ts. */
function outlineOf(board) {
  const marks = [...board].map((id, cell) => {
    if ('oxA'.includes(id)) return id;
    if (board.indexOf(id) < cell) return '';
    const [car, truck] = board[cell + 1] === id ? 'rR' : 'dD';
    return board.replaceAll(id, '').length === board.length - 2 ? car : truck;
  });
  return marks.join('');
}

const outlines = PACK_PARS.map((par, i) => {
  const board = formatPuzzle(makeLevel(i + 1, par));
  console.log(`${i + 1}\t${par}\t${board}`);
  return outlineOf(board);
});

writeFileSync(
  new URL('../src/games/traffic-jam/rules/pack-outlines.ts', import.meta.url),
  `// Written by scripts/make-pack.mjs. Change that script, not this file.

/** The built-in levels, one a line, as \`pack.ts\` reads them. */
export const OUTLINES = \`${outlines.join('\n')}\`;
`,
);
