// Works out which puzzles of a pack a student's file answers.
import { basename, dirname, join } from 'node:path';
import { checkSolution, parseMoves, type Puzzle } from '../games/traffic-jam/index.js';
import { InputError, isInputError } from './command.js';

/** The text of each answer by its puzzle's number, or null for none. Lines keep their numbers, for messages. */
export type Answers = Map<number, string | null>;

/** As in `Puzzle 3` or `# Level 3:`. Below such headings, the moves may be numbered. */
const HEADING = /^\W*(?:puzzle|level) *#?(\d+)\b[:.)*"]*/i;
/** As in `3: B+2 C-1`, or a spreadsheet's `3,B+2 C-1`. */
const NUMBER = /^\s*"?(\d+)"?(?:[:)]|\.(?!\d)|[,;\t](?=\W*[a-z]))/i;
const NUMBER_IN_PATH = /(?:puzzle|level)[-_ ]?(\d+)/gi;

function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

function withoutLabels(lines: string[], label: RegExp): string[] {
  return lines.map((line) => line.replace(label, ''));
}

function onlyLines(lines: string[], from: number, to: number): string {
  return '\n'.repeat(from) + lines.slice(from, to).join('\n');
}

function checkNumber(number: number, pack: Puzzle[], place: string): void {
  if (!pack[number - 1]) throw new InputError(`${place}: The pack has no puzzle ${number}`);
}

/** What comes before the first label, such as the student's name, is left out. */
function splitAtLabels(lines: string[], label: RegExp, pack: Puzzle[]): Answers | null {
  const starts = [...lines.keys()].filter((index) => label.test(lines[index]));
  if (!starts.length) return null;
  const unlabelled = withoutLabels(lines, label);
  const found: Answers = new Map();
  for (const [i, start] of starts.entries()) {
    const number = Number(label.exec(lines[start])![1]);
    checkNumber(number, pack, `Line ${start + 1}`);
    if (found.has(number)) throw new InputError(`Line ${start + 1}: Puzzle ${number} has an answer already`);
    found.set(number, onlyLines(unlabelled, start, starts[i + 1] ?? lines.length));
  }
  return new Map(pack.map((_, index) => [index + 1, found.get(index + 1) ?? null]));
}

function byPath(path: string, text: string, pack: Puzzle[]): Answers | null {
  // Folders further up, such as a course's `level-2`, say nothing of this file.
  const nearPath = join(basename(dirname(path)), basename(path));
  const named = [...nearPath.matchAll(NUMBER_IN_PATH)].at(-1);
  if (!named) return null;
  checkNumber(Number(named[1]), pack, 'Its name');
  return new Map([[Number(named[1]), text]]);
}

function bySolving(text: string, pack: Puzzle[]): Answers | null {
  try {
    const moves = parseMoves(text);
    const index = pack.findIndex((puzzle) => checkSolution(puzzle, moves).solved);
    return index < 0 ? null : new Map([[index + 1, text]]);
  } catch (error) {
    if (isInputError(error)) return null;
    throw error;
  }
}

/** One line for each puzzle, or one paragraph. */
function byOrder(lines: string[], pack: Puzzle[]): Answers | null {
  const filled = [...lines.keys()].filter((index) => /\w/.test(lines[index].replace(/^\s*# .*/, '')));
  const paragraphs = filled.filter((index, i) => filled[i - 1] !== index - 1);
  const starts = [filled, paragraphs].find(({ length }) => length === pack.length);
  if (!starts) return null;
  return new Map(starts.map((start, i) => [i + 1, onlyLines(lines, start, starts[i + 1] ?? lines.length)]));
}

/** The answer to one puzzle that every file is known to answer. */
export function findAnswer(text: string, pack: Puzzle[], level: number): string | null {
  const lines = splitLines(text);
  const headings = [...lines.keys()].filter((index) => HEADING.test(lines[index]));
  // A puzzle that was taken out of its pack keeps its old number in the students' files.
  if (pack.length === 1 && headings.length === 1) {
    return onlyLines(withoutLabels(lines, HEADING), headings[0], lines.length);
  }
  return headings.length ? splitAtLabels(lines, HEADING, pack)!.get(level)! : text;
}

export function findAnswers(path: string, text: string, pack: Puzzle[]): Answers {
  const lines = splitLines(text);
  const answers =
    splitAtLabels(lines, HEADING, pack) ??
    byPath(path, text, pack) ??
    bySolving(text, pack) ??
    splitAtLabels(lines, NUMBER, pack) ??
    byOrder(lines, pack) ??
    (text.trim() ? null : new Map(pack.map((_, index) => [index + 1, null])));
  if (answers) return answers;
  throw new InputError(
    'It does not say which puzzle it is for. Start each answer like "Puzzle 1:", or pass --level',
  );
}
