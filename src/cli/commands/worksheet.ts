import { textOption, wholeOption } from '../../core/options.js';
import { ANY_MOVES, DIFFICULTIES } from '../../games/traffic-jam/generator/difficulties.js';
import { formatPuzzle, type Puzzle } from '../../games/traffic-jam/index.js';
import { EXIT, InputError, type Arguments, type Command } from '../command.js';
import { ENCODING_FLAG, inFile, textReader } from '../files.js';
import { print, printJson } from '../output.js';
import { PuzzleSeries, readPack, readRecipe, RECIPE_FLAGS, RED_FLAG, solveWithProgress } from '../puzzles.js';
import type { Recipe } from '../puzzles.js';
import { renderWorksheet, type Exercise, type Worksheet } from '../worksheet-page.js';

/** Two pages. */
const DEFAULT_COUNT = 6;
const MAX_COUNT = 300;
/** With no `--max-moves`, the last puzzle takes up to this many moves more than the first. */
const DEFAULT_RISE = 14;
/** Small boards have few puzzles that long, or none. This is how far they rise, by their shorter side. */
const MOST_MOVES: Record<number, number> = { 4: 6, 5: 12 };

type Content = Pick<Worksheet, 'seed' | 'exercises'>;

/** Cuts a recipe's range of moves into one part for each puzzle, so that they rise evenly. */
function rising(recipe: Recipe, count: number): Recipe[] {
  const { cols, rows, maxMoves: given = ANY_MOVES } = recipe;
  const least = recipe.minMoves ?? Math.min(DIFFICULTIES.easy.minMoves, given);
  const usual = Math.min(least + DEFAULT_RISE, MOST_MOVES[Math.min(cols!, rows!)] ?? Infinity);
  // Long puzzles are rare, so where the range is open and starts high, any of them will do.
  if (given === ANY_MOVES && (usual <= least || least > DIFFICULTIES.medium.maxMoves))
    return Array(count).fill(recipe);
  const span = (given === ANY_MOVES ? usual : given) - least + 1;
  return Array.from({ length: count }, (_, index) => {
    const minMoves = least + Math.floor((index * span) / count);
    const maxMoves = Math.max(minMoves, least + Math.floor(((index + 1) * span) / count) - 1);
    return { ...recipe, minMoves, maxMoves };
  });
}

async function toExercise(puzzle: Puzzle, number: number): Promise<Exercise> {
  const solution = await solveWithProgress(puzzle, `puzzle ${number}`);
  if (solution.status === 'solved') return { puzzle, moves: solution.moves, optimal: solution.optimal };
  const cause = solution.status === 'unsolvable' ? 'has no solution' : 'is too hard for the solver';
  throw new InputError(`Puzzle ${number} ${cause}`);
}

async function generated(args: Arguments): Promise<Content> {
  const recipe = readRecipe(args);
  const count = args.read('count', wholeOption<number>(DEFAULT_COUNT, 1, MAX_COUNT));
  const series = new PuzzleSeries(count);
  const exercises: Exercise[] = [];
  for (const part of rising(recipe, count)) {
    exercises.push(await toExercise(await series.next(part), exercises.length + 1));
  }
  return { seed: recipe.seed, exercises: exercises.sort((a, b) => a.moves.length - b.moves.length) };
}

/** The order stays, so that the numbers are those that the element and `check` use. */
async function fromFile(args: Arguments, path: string): Promise<Content> {
  const flag = ['count', ...Object.keys(RECIPE_FLAGS)].find((name) => args.has(name));
  if (flag) throw new InputError(`--${flag} is for new puzzles, and cannot go with a file`);
  const pack = await readPack(path, args, textReader(args));
  return inFile(path, async () => {
    if (pack.length > MAX_COUNT) throw new InputError(`A worksheet holds at most ${MAX_COUNT} puzzles`);
    const exercises: Exercise[] = [];
    for (const puzzle of pack) exercises.push(await toExercise(puzzle, exercises.length + 1));
    return { seed: null, exercises };
  });
}

async function run(args: Arguments): Promise<number> {
  args.refuseBoth('pack', 'json');
  const title = args.read('title', textOption('Traffic Jam', 100));
  const [path] = args.operands;
  const { seed, exercises } = await (path === undefined ? generated(args) : fromFile(args, path));
  for (const [index, { puzzle, moves }] of exercises.entries()) {
    const board = formatPuzzle(puzzle);
    if (args.has('json')) await printJson({ board, moves, seed, puzzle: index + 1 });
    if (args.has('pack')) await print(board);
  }
  if (!args.has('json') && !args.has('pack')) {
    await print(renderWorksheet({ title, seed, exercises, hasAnswers: !args.has('no-answers') }));
  }
  return EXIT.yes;
}

export const worksheet: Command = {
  summary: 'Make a page of Traffic Jam puzzles to print, with an answer sheet',
  operands: '[FILE]',
  minOperands: 0,
  maxOperands: 1,
  details:
    'It prints HTML for A4 and Letter. Open that in a browser to print it.\n' +
    'With a file, the sheet has its puzzles in their order. Without one, it has new ones, easiest first.',
  flags: {
    title: { value: 'TEXT', help: 'The heading. Default "Traffic Jam"' },
    'no-answers': { help: 'Leave out the answer sheet' },
    count: { value: 'N', help: `How many puzzles. Default ${DEFAULT_COUNT}` },
    ...RECIPE_FLAGS,
    red: RED_FLAG,
    encoding: ENCODING_FLAG,
    pack: { help: 'Print the puzzles as a pack, for check and the element, in place of the page' },
    json: { help: 'Print one { board, moves, seed, puzzle } a line' },
  },
  examples: ['--seed week-3 > week-3.html', 'week-3.txt --title "Week 3" --no-answers > week-3.html'],
  run,
};
