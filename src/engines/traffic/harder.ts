import { GameError } from '../errors.js';
import {
  checkPuzzle,
  copyPuzzle,
  isSolved,
  occupancy,
  roomAhead,
  slide,
  type Move,
  type Puzzle,
} from './puzzle.js';
import type { Search } from './slices.js';

export interface Visit {
  puzzle: Puzzle;
  depth: number;
  from?: Visit;
  move?: Move;
}

export function* walk(starts: Puzzle[], reach = 12): Generator<Visit> {
  const keyOf = (puzzle: Puzzle): string => String.fromCharCode(...puzzle.vehicles.map((it) => it[it.axis]));
  const seen = new Set(starts.map(keyOf));
  const queue: Visit[] = starts.map((puzzle) => ({ puzzle, depth: 0 }));
  for (const from of queue) {
    yield from;
    const taken = occupancy(from.puzzle);
    for (const vehicle of from.puzzle.vehicles)
      for (const sign of [-1, 1])
        for (
          let cells = Math.min(reach, roomAhead(from.puzzle, vehicle, sign, taken).cells);
          cells;
          cells--
        ) {
          const move = { id: vehicle.id, by: sign * cells };
          const puzzle = slide(from.puzzle, move);
          if (seen.size < seen.add(keyOf(puzzle)).size)
            queue.push({ puzzle, depth: from.depth + 1, from, move });
        }
  }
}

export function* findHardest(puzzle: Puzzle): Search<{ puzzle: Puzzle; moves: number } | null> {
  checkPuzzle(puzzle);
  const goals: Puzzle[] = [];
  let explored = 0;
  for (const visit of walk([puzzle])) {
    if (isSolved(visit.puzzle)) goals.push(visit.puzzle);
    if (++explored > 200_000)
      throw new GameError('over-limit', 'These vehicles can reach too many positions');
    if (explored % 64 === 0) yield { explored, best: null };
  }
  let last: Visit | undefined;
  for (last of walk(goals)) if (++explored % 64 === 0) yield { explored, best: last.depth };
  return last ? { puzzle: copyPuzzle(last.puzzle), moves: last.depth } : null;
}
