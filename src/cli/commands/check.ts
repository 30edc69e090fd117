import { resolve } from 'node:path';
import { wholeOption } from '../../core/options.js';
import type { Puzzle, Solution } from '../../games/traffic-jam/index.js';
import { findAnswer, findAnswers } from '../answers.js';
import { EXIT, InputError, isInputError, type Arguments, type Command } from '../command.js';
import { ENCODING_FLAG, listFiles, nameOf, textReader } from '../files.js';
import { markAnswer, withoutMoves, type Mark } from '../marking.js';
import { print, printJson, showProgress } from '../output.js';
import { readPack, RED_FLAG, solveWithProgress } from '../puzzles.js';
import { formatCsv, formatTable, type Row } from '../table.js';

interface Result extends Mark {
  file: string;
  /** From 1. Null if the file could not be matched to one. */
  puzzle: number | null;
  /** Null unless it is proven. */
  fewest: number | null;
}

/** Marks files against a pack, and solves each puzzle only when an answer to it turns up. */
class Marker {
  #solutions = new Map<number, Solution>();

  /** @param level - The puzzle that every file answers, if there is one. */
  constructor(
    private readonly pack: Puzzle[],
    private readonly level: number | null,
  ) {}

  async mark(file: string, read: () => Promise<string>): Promise<Result[]> {
    const { pack, level } = this;
    try {
      const text = await read();
      const results = [];
      const answers = level
        ? [[level, findAnswer(text, pack, level)] as const]
        : findAnswers(file, text, pack);
      for (const [puzzle, answer] of answers) {
        results.push({
          file,
          puzzle,
          ...(await this.#compare(puzzle, markAnswer(pack[puzzle - 1], answer))),
        });
      }
      return results;
    } catch (error) {
      if (!isInputError(error)) throw error;
      return [{ file, puzzle: level, ...withoutMoves('unreadable', error.message), fewest: null }];
    }
  }

  async #compare(puzzle: number, mark: Mark): Promise<Mark & Pick<Result, 'fewest'>> {
    const solution =
      this.#solutions.get(puzzle) ?? (await solveWithProgress(this.pack[puzzle - 1], `puzzle ${puzzle}`));
    this.#solutions.set(puzzle, solution);
    const fewest = solution.status === 'solved' && solution.optimal ? solution.moves.length : null;
    let { note } = mark;
    if (solution.status === 'unsolvable') note += '. The puzzle has no solution';
    if (mark.verdict === 'solved') {
      if (fewest === null) note = 'The fewest moves are not known';
      else note = mark.moves === fewest ? 'The fewest moves' : `${mark.moves! - fewest} more than the fewest`;
    }
    return { ...mark, note, fewest };
  }
}

function toRows(results: Result[]): Row[] {
  return [
    ['File', 'Puzzle', 'Verdict', 'Moves', 'Fewest', 'Note'],
    ...results.map(({ file, puzzle, verdict, moves, fewest, note }) => [
      file,
      puzzle,
      verdict,
      moves,
      fewest,
      note,
    ]),
  ];
}

async function run(args: Arguments): Promise<number> {
  args.refuseBoth('csv', 'json');
  const [packPath, ...paths] = args.operands;
  const readText = textReader(args);
  const pack = await readPack(packPath, args, readText);
  const marker = new Marker(
    pack,
    args.read('level', wholeOption(pack.length > 1 ? null : 1, 1, pack.length)),
  );
  // The puzzle may lie in the folder of the solutions.
  const files = listFiles(paths).filter((path) => resolve(path) !== resolve(packPath));
  if (!files.length) throw new InputError('There is no solution file, only the puzzle');

  const results: Result[] = [];
  for (const [index, path] of files.entries()) {
    showProgress(`Checking file ${index + 1} of ${files.length}`);
    results.push(...(await marker.mark(nameOf(path), () => readText(path))));
  }

  const solved = results.filter(({ verdict }) => verdict === 'solved').length;
  if (args.has('json')) for (const result of results) await printJson(result);
  else if (args.has('csv')) await print(formatCsv(toRows(results)), '');
  else await print(`${formatTable(toRows(results))}\n\n${solved} of ${results.length} solved`);

  if (results.some(({ verdict }) => verdict === 'unreadable')) return EXIT.badInput;
  return solved === results.length ? EXIT.yes : EXIT.no;
}

export const check: Command = {
  summary: 'Mark solutions to a Traffic Jam puzzle or pack',
  operands: 'PUZZLE SOLUTION...',
  minOperands: 2,
  details:
    'A solution is a file of moves such as "C-2 B+3" or "B down 3". A folder stands for its files.\n' +
    'For a pack, each answer starts with its number, as in "Puzzle 2: C-2 B+3".\n' +
    'The exit code is 1 if an answer is wrong or missing, and 2 if one cannot be read.',
  flags: {
    level: { value: 'N', help: 'Every file answers this one puzzle of the pack' },
    red: RED_FLAG,
    encoding: ENCODING_FLAG,
    csv: { help: 'Print CSV, for a spreadsheet' },
    json: { help: 'Print one { file, puzzle, verdict, moves, fewest, illegalMove, note } a line' },
  },
  examples: ['puzzle.txt handed-in/', 'week-3.txt handed-in/ --csv > marks.csv'],
  run,
};
