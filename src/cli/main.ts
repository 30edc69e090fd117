#!/usr/bin/env node
import { GameError, quote } from '../core/errors.js';
import { VERSION } from '../element/version.js';
import { Arguments, EXIT, InputError, isInputError, type Command } from './command.js';
import { check } from './commands/check.js';
import { draw } from './commands/draw.js';
import { generate } from './commands/generate.js';
import { solve } from './commands/solve.js';
import { tournament } from './commands/tournament.js';
import { verify } from './commands/verify.js';
import { worksheet } from './commands/worksheet.js';
import { commandHelp, overview, usage } from './help.js';
import { clearProgress, print, printError } from './output.js';

const COMMANDS: Record<string, Command> = { solve, generate, check, verify, draw, worksheet, tournament };

async function answer(text: string): Promise<number> {
  await print(text);
  return EXIT.yes;
}

async function run([name, ...words]: string[]): Promise<number> {
  if (name === undefined) {
    process.stderr.write(`${overview(COMMANDS)}\n`);
    return EXIT.badInput;
  }
  if (name === 'help' && words.length) return run([words[0], '--help']);
  if (['help', '--help', '-h'].includes(name)) return answer(overview(COMMANDS));
  if (['--version', '-v'].includes(name)) return answer(VERSION);
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new InputError(
      `The command must be one of ${Object.keys(COMMANDS).join(', ')}, not ${quote(name)}`,
    );
  }

  const command = COMMANDS[name];
  const args = new Arguments(command, words);
  if (args.has('help')) return answer(commandHelp(name, command));
  const { length } = args.operands;
  if (length < command.minOperands || length > (command.maxOperands ?? Infinity)) {
    throw new InputError(`Expected: ${usage(name, command)}. See --help`);
  }
  return command.run(args);
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough.
  if (error.code === 'EPIPE') process.exit(EXIT.yes);
  printError(`Cannot write the output: ${error.message}`);
  process.exit(EXIT.badInput);
});

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  if (!isInputError(error)) throw error;
  printError(error.message);
  process.exitCode = error instanceof GameError && error.code === 'no-puzzle-found' ? EXIT.no : EXIT.badInput;
} finally {
  clearProgress();
}
