import { wholeOption } from '../../core/options.js';
import { formatPuzzle } from '../../games/traffic-jam/index.js';
import { EXIT, type Arguments, type Command } from '../command.js';
import { print, printJson } from '../output.js';
import { PuzzleSeries, readRecipe, RECIPE_FLAGS, solveWithProgress } from '../puzzles.js';

const MAX_COUNT = 100_000;

async function run(args: Arguments): Promise<number> {
  const recipe = readRecipe(args);
  const count = args.read('count', wholeOption<number>(1, 1, MAX_COUNT));
  const series = new PuzzleSeries(count);
  for (let number = 1; number <= count; number++) {
    const puzzle = await series.next(recipe);
    const board = formatPuzzle(puzzle);
    if (args.has('json')) {
      const solution = await solveWithProgress(puzzle, `puzzle ${number}`);
      const moves = solution.status === 'solved' ? solution.moves : null;
      await printJson({ board, moves, seed: recipe.seed, puzzle: number });
    } else await print(board);
  }
  return EXIT.yes;
}

export const generate: Command = {
  summary: 'Make new Traffic Jam puzzles',
  operands: '',
  minOperands: 0,
  maxOperands: 0,
  details:
    'It prints one puzzle a line, which is a pack that the element and the other commands read.\n' +
    'The exit code is 1 if it finds too few puzzles of the kind.',
  flags: {
    count: { value: 'N', help: 'How many different puzzles. Default 1' },
    ...RECIPE_FLAGS,
    json: { help: 'Print one { board, moves, seed, puzzle } a line' },
  },
  examples: [
    '--difficulty medium --count 10 --seed week-3 > week-3.txt',
    '--size 7x5 --min-moves 12 --max-moves 14',
  ],
  run,
};
