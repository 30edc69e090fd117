// What every command is made of, and how its arguments are read.
import { parseArgs } from 'node:util';
import { GameError, quote } from '../core/errors.js';
import type { Option } from '../core/options.js';

export const EXIT = { yes: 0, no: 1, badInput: 2 } as const;

/** A mistake of the user's. It is shown as one line, with no stack trace. */
export class InputError extends Error {}

export function isInputError(error: unknown): error is InputError | GameError {
  return error instanceof InputError || error instanceof GameError;
}

export interface Flag {
  /** What the help calls its value. A flag without one is a switch. */
  value?: string;
  short?: string;
  multiple?: boolean;
  help: string;
}

export interface Command {
  summary: string;
  /** The arguments that are no flags, as the help shows them. */
  operands: string;
  minOperands: number;
  maxOperands?: number;
  details: string;
  flags: Record<string, Flag>;
  examples: string[];
  /** Resolves to the exit code. */
  run(args: Arguments): Promise<number>;
}

export function flagsOf(command: Command): Record<string, Flag> {
  return { ...command.flags, help: { short: 'h', help: 'Show this help' } };
}

/** What was typed after the name of a command. */
export class Arguments {
  readonly operands: string[];
  #values: Record<string, unknown>;

  constructor(command: Command, words: string[]) {
    const options = Object.entries(flagsOf(command)).map(([name, { value, help: _, ...rest }]) => [
      name,
      { type: value ? 'string' : 'boolean', ...rest },
    ]);
    try {
      const parsed = parseArgs({ args: words, options: Object.fromEntries(options), allowPositionals: true });
      this.operands = parsed.positionals;
      this.#values = parsed.values;
    } catch (error) {
      // The rest of Node's message is about file names that start with a dash.
      throw new InputError(`${(error as Error).message.split(/\.\s/)[0]}. See --help`);
    }
  }

  has(name: string): boolean {
    return this.#values[name] !== undefined;
  }

  text(name: string): string | undefined {
    return this.#values[name] as string | undefined;
  }

  list(name: string): string[] {
    return (this.#values[name] as string[] | undefined) ?? [];
  }

  /** A flag's value, checked as an option of a game would be, or else the option's default. */
  read<Value>(name: string, option: Option<Value>): Value {
    const given = this.text(name);
    if (given === undefined) return option.fallback as Value;
    const { value, problem } = option.read(given);
    if (problem) throw new InputError(`--${name} ${problem}, not ${quote(given)}`);
    return value as Value;
  }

  /** Throws if both flags were given. */
  refuseBoth(first: string, second: string): void {
    if (this.has(first) && this.has(second)) throw new InputError(`--${first} cannot go with --${second}`);
  }
}
