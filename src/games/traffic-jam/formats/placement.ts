import { GameError } from '../../../core/errors.js';
import { LETTERS, type Puzzle, type Vehicle } from '../rules/puzzle.js';
import { fail, KNOWN_LAYOUTS, type Line } from './faults.js';
import { spellPuzzle } from './format.js';
import { finishPuzzle } from './board.js';
import { facesExit, hasRedName, likeliest, type Known } from './reader.js';

export const CLASSIC_SIDE = 6;

/** The board is the smallest square that holds everything, unless its size is known. */
function boardOf(listed: Vehicle[], origin: number, { cols, rows }: Known): Puzzle {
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

function likeliestReds(board: Puzzle, isNamed: boolean): string[] {
  const isUsual = ({ id }: Vehicle): boolean => isNamed && (id === 'X' || id === '#');
  return likeliest(
    board,
    // Large boards that mark the red car with # also have an ordinary X.
    (it) => isUsual(it) && facesExit(board, it),
    isUsual,
    (it) => hasRedName(it) && facesExit(board, it),
    (it) => facesExit(board, it),
    ({ id }) => isNamed && /^(x|r|red)$/i.test(id),
  );
}

/** Lower is likelier: a small board, then a red car in the exit row, then one that has a usual name or comes first. */
function rankOf(board: Puzzle, reds: string[]): number {
  const red = board.vehicles.find(({ id }) => reds.includes(id));
  const isMarked = red && (hasRedName(red) || red === board.vehicles[0]);
  return 4 * board.cols - (red && facesExit(board, red) ? 2 : 0) - (isMarked ? 1 : 0);
}

/**
 * Makes a puzzle of a list of vehicles. `readings` holds the list once for each order that its numbers may have,
 * and `origins` what they may count from. The likeliest combination that gives a valid puzzle is taken.
 */
export function placeVehicles(line: Line, readings: Vehicle[][], known: Known, origins = [1, 0]): Puzzle {
  const boards = readings.flatMap((listed) =>
    origins
      .filter((origin) => listed.every(({ x, y }) => x >= origin && y >= origin))
      .map((origin) => {
        const board = boardOf(listed, origin, known);
        const reds = known.red ? [known.red] : likeliestReds(board, listed[0]?.id !== undefined);
        return { listed, board, reds, rank: rankOf(board, reds) };
      }),
  );
  const faults: unknown[] = [];
  const [best, ...others] = boards
    .sort((a, b) => a.rank - b.rank)
    .filter(({ board, reds }) => {
      try {
        return finishPuzzle(line, board, reds, known.red ?? 'such as X in the exit row');
      } catch (error) {
        faults.push(error);
        return false;
      }
    });
  // Where several orders were tried, the fault of any one of them may not be what is wrong with the text.
  if (!best && readings.length > 1) {
    const { message } = faults[0] as GameError;
    throw new GameError('bad-board', `${message}. Or else the layout is unknown. ${KNOWN_LAYOUTS}`);
  }
  if (!best) throw faults[0];
  const differs = (board: Puzzle): boolean => spellPuzzle(board) !== spellPuzzle(best.board);
  if (
    others.some(({ listed, board, rank }) => rank === best.rank && listed !== best.listed && differs(board))
  )
    fail(
      line,
      'The numbers make a puzzle in two orders; add a header such as car,col,row,orientation,length',
    );
  return best.board;
}
