import { keywordOption, numberOption } from '../../core/options.js';
import { formatMoves, type Solution } from '../../games/traffic-jam/index.js';
import { DEFAULT_MEMORY_MB, MAX_MEMORY_MB } from '../../games/traffic-jam/solver/positions.js';
import { EXIT, isInputError, type Arguments, type Command } from '../command.js';
import { ENCODING_FLAG, listFiles, nameOf, textReader } from '../files.js';
import { counted, print, printError, printJson } from '../output.js';
import { readPack, RED_FLAG, solveWithProgress } from '../puzzles.js';
import { printable } from '../table.js';

function describe(solution: Solution, metric: 'moves' | 'steps'): string {
  if (solution.status !== 'solved') {
    return solution.status === 'unsolvable' ? 'unsolvable' : 'gave up. More --memory may settle it';
  }
  const { moves, optimal } = solution;
  if (!moves.length) return '0 moves: already solved';
  const steps = moves.reduce((sum, { by }) => sum + Math.abs(by), 0);
  const count = metric === 'steps' ? counted(steps, 'step') : counted(moves.length, 'move');
  return `${count}${optimal ? '' : ', not proven the fewest'}: ${formatMoves(moves)}`;
}

async function run(args: Arguments): Promise<number> {
  const metric = args.read('metric', keywordOption('moves', ['moves', 'steps']));
  const maxMemoryMb = args.read('memory', numberOption<number>(DEFAULT_MEMORY_MB, 0.01, MAX_MEMORY_MB));
  const readText = textReader(args);
  let exitCode: number = EXIT.yes;

  for (const path of listFiles(args.operands)) {
    try {
      const file = nameOf(path);
      const pack = await readPack(path, args, readText);
      for (const [index, puzzle] of pack.entries()) {
        const label = pack.length > 1 ? `${file}, puzzle ${index + 1}` : file;
        const solution = await solveWithProgress(puzzle, label, { metric, maxMemoryMb });
        const { status } = solution;
        const { moves = null, optimal = null } = status === 'solved' ? solution : {};
        if (args.has('json')) await printJson({ status, moves, optimal, file, puzzle: index + 1 });
        else await print(`${printable(label)}: ${describe(solution, metric)}`);
        if (status !== 'solved') exitCode = Math.max(exitCode, EXIT.no);
      }
    } catch (error) {
      if (!isInputError(error)) throw error;
      printError(error.message);
      exitCode = EXIT.badInput;
    }
  }
  return exitCode;
}

export const solve: Command = {
  summary: 'Find the fewest moves of Traffic Jam puzzles',
  operands: 'FILE...',
  minOperands: 1,
  details:
    'A file holds one puzzle or a pack, in any usual layout. A folder stands for its files.\n' +
    'The exit code is 1 if a puzzle has no solution, or none was found.',
  flags: {
    metric: {
      value: 'NAME',
      help: 'moves (the default) counts slides of any length, and steps counts cells',
    },
    memory: {
      value: 'MB',
      help: `Memory for the search, which also bounds its time. Default ${DEFAULT_MEMORY_MB}`,
    },
    red: RED_FLAG,
    encoding: ENCODING_FLAG,
    json: { help: 'Print one { status, moves, optimal, file, puzzle } a line' },
  },
  examples: ['week-3.txt', 'puzzles/ --metric steps --json'],
  run,
};
