// The solver and the generator as the `engines` entry offers them. The elements need none of these checks.
import { isRecord, keywordOption, numberOption, optionError, readOptions } from '../../../core/options.js';
import { seedOption, wholeOption, type Option } from '../../../core/options.js';
import { ANY_MOVES } from '../generator/difficulties.js';
import { searchPuzzle, type GenerateOptions, type Recipe } from '../generator/generate.js';
import { MAX_LOT_SIDE, MIN_LOT_SIDE, type Puzzle } from '../rules/puzzle.js';
import { runInSlices, runToEnd, type Search, type SliceOptions } from './slices.js';
import { searchSolution, type Solution, type SolveOptions } from './solve.js';
import { DEFAULT_MEMORY_MB, MAX_MEMORY_MB } from './positions.js';

function readSolveOptions(given: unknown = {}): SolveOptions {
  return readOptions<SolveOptions>(
    {
      metric: keywordOption('moves', ['moves', 'steps']),
      maxMemoryMb: numberOption(DEFAULT_MEMORY_MB, 0.01, MAX_MEMORY_MB),
    },
    given,
  );
}

function readGenerateOptions(given: unknown = {}): Recipe {
  const side = wholeOption(6, MIN_LOT_SIDE, MAX_LOT_SIDE);
  const options = readOptions<GenerateOptions>(
    {
      seed: seedOption as Option<string | number>,
      maxMoves: wholeOption(ANY_MOVES, 1, Infinity),
      minMoves: wholeOption(({ maxMoves }) => Math.min(4, maxMoves as number), 1, ANY_MOVES),
      cols: side,
      rows: side,
      walls: wholeOption(0, 0, (MAX_LOT_SIDE * MAX_LOT_SIDE) / 4),
    },
    given,
  );
  const { minMoves, maxMoves, cols, rows, walls } = options;
  const maxWalls = (cols * rows) >> 2;
  if (minMoves > maxMoves) throw optionError('minMoves', `must be at most maxMoves, ${maxMoves}`, minMoves);
  if (walls > maxWalls) throw optionError('walls', `must be at most ${maxWalls} on this board`, walls);
  return options;
}

/** Callers give the options of the search and of the slices as one object. */
async function runWithOptions<Options, Result>(
  start: (options: Options) => Search<Result>,
  options: (Options & SliceOptions) | undefined,
): Promise<Result> {
  if (options !== undefined && !isRecord(options)) throw optionError('options', 'must be an object', options);
  const { signal, onProgress, ...rest }: SliceOptions = options ?? {};
  if (signal != null && typeof signal.aborted !== 'boolean') {
    throw optionError('signal', 'must be an AbortSignal', signal);
  }
  if (onProgress != null && typeof onProgress !== 'function') {
    throw optionError('onProgress', 'must be a function', onProgress);
  }
  return runInSlices(start(rest as Options), { signal, onProgress });
}

/** Finds a shortest solution. Where no proof fits the memory, it returns the shortest that it could find. */
export function solve(puzzle: Puzzle, options?: SolveOptions): Solution {
  return runToEnd(searchSolution(puzzle, readSolveOptions(options)));
}

/** Like `solve`, with the same result, but in slices of a few milliseconds. */
export function solveAsync(puzzle: Puzzle, options?: SolveOptions & SliceOptions): Promise<Solution> {
  return runWithOptions((rest) => searchSolution(puzzle, readSolveOptions(rest)), options);
}

/** Makes a puzzle whose fewest moves are proven to be in range. It gives up after a fixed amount of work. */
export function generate(options?: GenerateOptions): Puzzle {
  return runToEnd(searchPuzzle(readGenerateOptions(options)));
}

/** Like `generate`, with the same result, but in slices of a few milliseconds. */
export function generateAsync(options?: GenerateOptions & SliceOptions): Promise<Puzzle> {
  return runWithOptions((rest) => searchPuzzle(readGenerateOptions(rest)), options);
}
