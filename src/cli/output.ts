// Results go to standard output. Errors and progress go to standard error, so that a pipe gets results alone.
import { printable } from './table.js';

const PROGRESS_EVERY_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

let progressShows = false;
let progressDueMs = performance.now() + PROGRESS_EVERY_MS;

/** Rewrites one line on a terminal, and does nothing elsewhere. Work that is soon done shows none. */
export function showProgress(text: string): void {
  const { stderr } = process;
  if (!stderr.isTTY || performance.now() < progressDueMs) return;
  progressDueMs = performance.now() + PROGRESS_EVERY_MS;
  progressShows = true;
  stderr.write(CLEAR_LINE + printable(text).slice(0, (stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  if (progressShows) process.stderr.write(CLEAR_LINE);
  progressShows = false;
}

/** Resolves once the text is written, so that long work stops when its reader has gone. */
export function print(text: string, lineEnd = '\n'): Promise<void> {
  clearProgress();
  return new Promise((resolve) => process.stdout.write(text + lineEnd, () => resolve()));
}

export function printJson(value: object): Promise<void> {
  return print(JSON.stringify(value));
}

export function printError(message: string): void {
  clearProgress();
  process.stderr.write(`arcade-elements: ${printable(message)}\n`);
}

/** As in "1 move" and "2 moves". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
