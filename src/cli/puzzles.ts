// What the commands for Traffic Jam share: reading puzzles, solving them and generating them.
import { randomInt } from 'node:crypto';
import { GameError, quote } from '../core/errors.js';
import { keywordOption, textOption, wholeOption } from '../core/options.js';
import { ANY_MOVES, DIFFICULTIES } from '../games/traffic-jam/generator/difficulties.js';
import { formatPuzzle, generateAsync, parsePuzzles, solveAsync } from '../games/traffic-jam/index.js';
import type { GenerateOptions, Puzzle, Solution, SolveOptions } from '../games/traffic-jam/index.js';
import { MAX_LOT_SIDE, MIN_LOT_SIDE } from '../games/traffic-jam/rules/puzzle.js';
import { InputError, type Arguments, type Flag } from './command.js';
import { inFile, type ReadText } from './files.js';
import { showProgress } from './output.js';

/** A small board has few puzzles. After so many repeats in a row, there are taken to be no more. */
const MAX_REPEATS = 50;

export const RED_FLAG: Flag = { value: 'ID', help: 'The red car, where the file leaves it open' };

export const RECIPE_FLAGS: Record<string, Flag> = {
  size: { value: 'N', help: 'Cells a side, 4 to 12, or columns by rows as in 7x5. Default 6' },
  difficulty: { value: 'NAME', help: 'easy (4-8 moves), medium (9-15), hard (16-24) or expert (25 or more)' },
  'min-moves': { value: 'N', help: 'The least that the shortest solution may take' },
  'max-moves': { value: 'N', help: 'The most that it may take' },
  walls: { value: 'N', help: 'How many cells are walls. Default 0' },
  seed: { value: 'TEXT', help: 'The same seed gives the same puzzles. By default it is random' },
};

export type Recipe = GenerateOptions & { seed: string };

export function readPack(path: string, args: Arguments, readText: ReadText): Promise<Puzzle[]> {
  return inFile(path, async () => parsePuzzles(await readText(path), { red: args.text('red') }));
}

export function solveWithProgress(puzzle: Puzzle, label: string, options?: SolveOptions): Promise<Solution> {
  showProgress(`Solving ${label}`);
  return solveAsync(puzzle, {
    ...options,
    onProgress: ({ explored }) => showProgress(`Solving ${label}: ${explored} positions`),
  });
}

function readSize(args: Arguments): { cols: number; rows: number } {
  const given = args.text('size') ?? '6';
  const [, across, down = across] = /^(\d+)(?:[x×](\d+))?$/i.exec(given) ?? [];
  const [cols, rows] = [Number(across), Number(down)];
  if ([cols, rows].every((side) => side >= MIN_LOT_SIDE && side <= MAX_LOT_SIDE)) return { cols, rows };
  throw new InputError(
    `--size must be ${MIN_LOT_SIDE} to ${MAX_LOT_SIDE}, or two such numbers as in 7x5, not ${quote(given)}`,
  );
}

/** What `RECIPE_FLAGS` ask the generator for. */
export function readRecipe(args: Arguments): Recipe {
  args.refuseBoth('difficulty', 'min-moves');
  args.refuseBoth('difficulty', 'max-moves');
  const names = Object.keys(DIFFICULTIES) as (keyof typeof DIFFICULTIES)[];
  const difficulty = args.read('difficulty', keywordOption(null, names));
  const minMoves = args.read('min-moves', wholeOption(null, 1, ANY_MOVES)) ?? undefined;
  const maxMoves = args.read('max-moves', wholeOption(null, minMoves ?? 1, ANY_MOVES)) ?? undefined;
  const { cols, rows } = readSize(args);
  return {
    cols,
    rows,
    ...(difficulty ? DIFFICULTIES[difficulty] : { minMoves, maxMoves }),
    walls: args.read('walls', wholeOption<number>(0, 0, (cols * rows) >> 2)),
    // The rest of the generator's 200 characters are for the number of the puzzle.
    seed: args.read('seed', textOption(String(randomInt(100_000, 1_000_000)), 180)),
  };
}

/** Makes different puzzles from one seed. They are numbered as the levels of an element with that seed are. */
export class PuzzleSeries {
  #made = new Set<string>();
  #level = 0;

  constructor(private readonly count: number) {}

  async next(recipe: Recipe): Promise<Puzzle> {
    const onProgress = (): void => showProgress(`Generating puzzle ${this.#made.size + 1} of ${this.count}`);
    for (let repeats = 0; repeats < MAX_REPEATS; repeats++) {
      onProgress();
      const seed = ++this.#level > 1 ? `${recipe.seed}/${this.#level}` : recipe.seed;
      const puzzle = await generateAsync({ ...recipe, seed, onProgress });
      const text = formatPuzzle(puzzle);
      if (this.#made.has(text)) continue;
      this.#made.add(text);
      return puzzle;
    }
    throw new GameError('no-puzzle-found', `Found only ${this.#made.size} different puzzles of this kind`);
  }
}
