import { checkPuzzle, LETTERS, occupancy, WALL, type Puzzle } from '../rules/puzzle.js';
import { escapeId } from './ids.js';

/**
 * One URL-safe line that `parsePuzzle` reads back. A square board with its exit on the right takes the usual
 * form, in which the red car is `A` and any id that is not a free letter is renamed.
 */
export function formatPuzzle(puzzle: Puzzle): string {
  checkPuzzle(puzzle);
  const letters = usualLetters(puzzle);
  return letters ? usualForm(puzzle, letters) : longForm(puzzle);
}

/** Like `formatPuzzle`, but it keeps every id. Recordings and storage hold its lines, so they can never change. */
export function spellPuzzle(puzzle: Puzzle): string {
  checkPuzzle(puzzle);
  const letters = usualLetters(puzzle);
  return letters?.every((letter, i) => letter === puzzle.vehicles[i].id)
    ? usualForm(puzzle, letters)
    : longForm(puzzle);
}

/** Each vehicle's letter in the usual form, if that form can hold the puzzle. */
function usualLetters({ cols, rows, exit, vehicles }: Puzzle): string[] | undefined {
  if (cols !== rows || exit !== 'right' || vehicles.length > LETTERS.length) return;
  const [redLetter, ...others] = LETTERS;
  const ids = vehicles.slice(1).map(({ id }) => id);
  const spare = others.filter((letter) => !ids.includes(letter));
  return [redLetter, ...ids.map((id) => (others.includes(id) ? id : (spare.shift() as string)))];
}

function usualForm(puzzle: Puzzle, letters: string[]): string {
  return occupancy(puzzle)
    .map((owner) => letters[owner] ?? (owner === WALL ? 'x' : 'o'))
    .join('');
}

/** As in `7x5-top-P.3.1.v.2-B.0.0.h.3-6.4`: the size, the exit, the vehicles, the walls. */
function longForm({ cols, rows, exit, vehicles, walls }: Puzzle): string {
  return [
    `${cols}x${rows}`,
    exit,
    ...vehicles.map(({ id, x, y, length, axis }) =>
      [escapeId(id, /\W/g), x, y, axis === 'x' ? 'h' : 'v', length].join('.'),
    ),
    ...walls.map(({ x, y }) => `${x}.${y}`),
  ].join('-');
}
