import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GameError } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { readOptions, wholeOption, type Values } from '../../core/options.js';
import { MAX_INPUTS } from '../../core/recording.js';
import { snake } from '../../games/snake/index.js';
import { tetris } from '../../games/tetris/index.js';
import { trafficJam } from '../../games/traffic-jam/index.js';
import { verify as verifyRecording, type VerifyOptions, type VerifyResult } from '../../games/verify.js';
import { EXIT, InputError, isInputError, type Arguments, type Command } from '../command.js';
import { ENCODING_FLAG, listFiles, nameOf, textReader } from '../files.js';
import { OPTION_FLAG, readGameName, readGameOptions } from '../game-options.js';
import { counted, print, printError, printJson, showProgress } from '../output.js';
import { printable } from '../table.js';

/** A built-in game, or the rules that a module exports. */
async function loadGame(given: string): Promise<Game<Values>> {
  if (!/\.[cm]?js$/.test(given)) {
    const tag = readGameName(given);
    return [snake, tetris, trafficJam].find(({ name }) => name === tag) as unknown as Game<Values>;
  }
  const exported = await import(pathToFileURL(resolve(given)).href).catch((error: Error) => {
    throw new InputError(`${given}: ${error.message}`);
  });
  const game = Object.values<Game<Values>>(exported).find((value) => value?.rules);
  if (!game) throw new InputError(`${given}: The module exports no rules from defineRules`);
  return game;
}

async function readExpected(args: Arguments): Promise<VerifyOptions> {
  const maxInputsPerSecond =
    args.read('max-inputs-per-second', wholeOption(null, 1, MAX_INPUTS)) ?? undefined;
  const name = args.text('game');
  if (name === undefined) {
    if (args.has('option')) throw new InputError('--option needs --game');
    return { maxInputsPerSecond };
  }
  const game = await loadGame(name);
  if (!args.has('option')) return { game, maxInputsPerSecond };
  const options = readGameOptions(args, game.options);
  // A mistake in the options is the user's, and must not be blamed on each recording.
  game.resolve(readOptions(game.options, options), false);
  return { game, options, maxInputsPerSecond };
}

function describe({ game, score, result, pauses }: VerifyResult): string {
  const parts = [game, `score ${score}`];
  if (result) {
    const outcome = result.won ? 'won' : 'ended';
    parts.push(`${outcome} (${result.reason}) after ${(result.durationMs / 1000).toFixed(1)} s`);
  } else parts.push('not finished');
  if (result?.assisted) parts.push('assisted');
  if (pauses) parts.push(counted(pauses, 'pause'));
  return parts.join(', ');
}

async function run(args: Arguments): Promise<number> {
  const expected = await readExpected(args);
  const readText = textReader(args);
  const files = listFiles(args.operands);
  const report = (file: string, text: string, data: object): Promise<void> =>
    args.has('json') ? printJson({ file, ...data }) : print(printable(`${file}: ${text}`));
  let exitCode: number = EXIT.yes;

  for (const [index, path] of files.entries()) {
    const file = nameOf(path);
    showProgress(`Verifying file ${index + 1} of ${files.length}`);
    try {
      const verified = verifyRecording(await readText(path), expected);
      await report(file, describe(verified), { valid: true, ...verified });
    } catch (error) {
      if (!isInputError(error)) throw error;
      if (error instanceof GameError) {
        const { code, message } = error;
        await report(file, `refused: ${message}`, { valid: false, code, message });
        exitCode = Math.max(exitCode, EXIT.no);
      } else {
        printError(`${file}: ${error.message}`);
        exitCode = EXIT.badInput;
      }
    }
  }
  return exitCode;
}

export const verify: Command = {
  summary: 'Replay recordings, and say what each comes to',
  operands: 'FILE...',
  minOperands: 1,
  details:
    'A file holds one recording, as JSON or as a line. A folder stands for its files.\n' +
    'With --option, every option that is left out must have its default, except the seed and handling.\n' +
    'The exit code is 1 if a recording is refused.',
  flags: {
    game: {
      value: 'NAME',
      help: 'Refuse other games: snake, tetris, traffic-jam, or a module with your own rules',
    },
    option: OPTION_FLAG,
    'max-inputs-per-second': { value: 'N', help: 'Refuse a faster player' },
    encoding: ENCODING_FLAG,
    json: { help: 'Print one { file, valid, game, score, result, ... } a line' },
  },
  examples: ['run.json', 'entries/ --game tetris --option rules=modern --option mode=sprint'],
  run,
};
