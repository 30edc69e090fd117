import { LETTERS, type Puzzle, type Vehicle } from '../rules/puzzle.js';
import { fail, type Line } from './faults.js';
import { spellPuzzle } from './format.js';
import { finishPuzzle } from './lot.js';
import { facesExit, hasRedName, likeliest, type Known } from './reader.js';

export const CLASSIC_SIDE = 6;

/** The lot is the smallest square that holds everything, unless its size is known. */
function lotOf(listed: Vehicle[], origin: number, { cols, rows }: Known): Puzzle {
  const vehicles = listed.map((it, i) => ({
    ...it,
    id: it.id ?? LETTERS[i] ?? `${i + 1}`,
    x: it.x - origin,
    y: it.y - origin,
  }));
  const side = Math.max(
    CLASSIC_SIDE,
    ...vehicles.flatMap((it) => [it.x + 1, it.y + 1, it[it.axis] + it.length]),
  );
  return { cols: cols ?? side, rows: rows ?? side, exit: 'right', vehicles, walls: [] };
}

function likeliestReds(lot: Puzzle, isNamed: boolean): string[] {
  const isUsual = ({ id }: Vehicle): boolean => isNamed && (id === 'X' || id === '#');
  return likeliest(
    lot,
    // Large lots that mark the red car with # also have an ordinary X.
    (it) => isUsual(it) && facesExit(lot, it),
    isUsual,
    (it) => hasRedName(it) && facesExit(lot, it),
    (it) => facesExit(lot, it),
    ({ id }) => isNamed && /^(x|r|red)$/i.test(id),
  );
}

/** Lower is likelier: a small lot, then a red car in the exit row, then one that has a usual name or comes first. */
function rankOf(lot: Puzzle, reds: string[]): number {
  const red = lot.vehicles.find(({ id }) => reds.includes(id));
  const isMarked = red && (hasRedName(red) || red === lot.vehicles[0]);
  return 4 * lot.cols - (red && facesExit(lot, red) ? 2 : 0) - (isMarked ? 1 : 0);
}

/** Makes one puzzle of a list that may be read in several ways, each counted from 1 or 0: the likeliest valid one. */
export function parkVehicles(line: Line, readings: Vehicle[][], known: Known, origins = [1, 0]): Puzzle {
  const lots = readings.flatMap((listed) =>
    origins
      .filter((origin) => listed.every(({ x, y }) => x >= origin && y >= origin))
      .map((origin) => {
        const lot = lotOf(listed, origin, known);
        const reds = known.red ? [known.red] : likeliestReds(lot, listed[0]?.id !== undefined);
        return { listed, lot, reds, rank: rankOf(lot, reds) };
      }),
  );
  const faults: unknown[] = [];
  const [best, ...others] = lots
    .sort((a, b) => a.rank - b.rank)
    .filter(({ lot, reds }) => {
      try {
        return finishPuzzle(line, lot, reds, known.red ?? 'such as X in the exit row');
      } catch (error) {
        faults.push(error);
        return false;
      }
    });
  if (!best) throw faults[0];
  const differs = (lot: Puzzle): boolean => spellPuzzle(lot) !== spellPuzzle(best.lot);
  if (others.some(({ listed, lot, rank }) => rank === best.rank && listed !== best.listed && differs(lot)))
    fail(
      line,
      'The numbers make a puzzle in two orders; add a header such as car,col,row,orientation,length',
    );
  return best.lot;
}
