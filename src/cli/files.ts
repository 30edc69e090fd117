// Finds and reads the files that a command is given.
import { createReadStream, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap, TextDecoder } from 'node:util';
import { quote } from '../core/errors.js';
import { InputError, isInputError, type Arguments, type Flag } from './command.js';

/** The longest recording that the format allows takes less than half of this. */
const MAX_MEGABYTES = 64;

export const ENCODING_FLAG: Flag = {
  value: 'NAME',
  help: 'The encoding of the files, such as utf-16. Default utf-8',
};

/** What messages and tables call a file. */
export function nameOf(path: string): string {
  return path === '-' ? 'stdin' : path;
}

/** The cause of a failed system call in plain words, as in "No such file or directory". */
export function systemCause(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
  return cause[0].toUpperCase() + cause.slice(1);
}

/** Runs work on a file, and puts the file's name before the message of any mistake in it. */
export async function inFile<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw isInputError(error) ? new InputError(`${nameOf(path)}: ${error.message}`) : error;
  }
}

function filesIn(folder: string): string[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !/^(\.|Thumbs\.db$|desktop\.ini$)/.test(name))
    .sort((a, b) => compare(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? expand(path) : path;
    });
}

function expand(path: string): string[] {
  try {
    return path !== '-' && statSync(path).isDirectory() ? filesIn(path) : [path];
  } catch {
    // Reading it will fail too, and name the cause without stopping the other files.
    return [path];
  }
}

/** Replaces each folder by the files in and below it, without hidden ones. */
export function listFiles(paths: string[]): string[] {
  const files = paths.flatMap(expand);
  if (!files.length) throw new InputError(`${paths[0]}: The folder has no files`);
  return files;
}

async function readBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MAX_MEGABYTES * 2 ** 20) throw new Error(`The file is over ${MAX_MEGABYTES} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    const isFolder = (error as NodeJS.ErrnoException).code === 'EISDIR';
    throw new InputError(isFolder ? 'This is a folder, where a file is needed' : systemCause(error));
  }
  return Buffer.concat(chunks);
}

export type ReadText = (path: string) => Promise<string>;

/** A function that reads a file, or `-` for standard input, in the encoding that the arguments name. */
export function textReader(args: Arguments): ReadText {
  if (args.operands.filter((path) => path === '-').length > 1) {
    throw new InputError('Standard input can be read only once');
  }
  const encoding = args.text('encoding') ?? 'utf-8';
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(encoding);
  } catch {
    throw new InputError(`--encoding must be a name such as utf-8 or utf-16, not ${quote(encoding)}`);
  }
  return async (path) => {
    const text = decoder.decode(await readBytes(path));
    if (!text.includes('\0')) return text;
    throw new InputError(
      `The file is not plain text in ${encoding}. Save it as that, or name its --encoding`,
    );
  };
}
