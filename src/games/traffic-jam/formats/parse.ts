import { GameError } from '../../../core/errors.js';
import { MAX_BOARD_CHARACTERS } from '../../../core/options.js';
import type { Puzzle } from '../rules/puzzle.js';
import { readGrid, readGridWithExit } from './grid.js';
import { isComment, PLENTY, splitLines } from './lines.js';
import { readJams, readTable } from './lists.js';
import { readBareList } from './bare-list.js';
import { readJson } from './json.js';
import { readCommonText } from './one-line.js';
import { joinRows, readPack } from './pack.js';
import type { Reader } from './reader.js';

/** The columns of a bare list repeat as a drawing's do, so only a failure shows that it is no grid. */
const readGridOrList: Reader = (all, known) => {
  // # is also an id, but then the fields of a vehicle follow it.
  const lines = all.filter(
    (line) => !isComment(line) || /^\W*#[\s,;"]+[\dhv|-]\W.*\d/i.test(line.text.slice(0, 40)),
  );
  try {
    const puzzles = readGrid(all, known);
    if (puzzles) return puzzles;
  } catch (error) {
    const puzzles = readBareList(lines, known, 3);
    if (puzzles) return puzzles;
    throw error;
  }
  return readBareList(lines, known, 1);
};

const readLines: Reader = (all, known) => {
  if (!all.length) return;
  const lines = all.filter((line) => !isComment(line));
  // The most distinctive shapes come first. Where # can be an id, a reader picks out the comments itself.
  return (
    readTable(all, known) ??
    readJams(lines, known) ??
    readPack(lines, known) ??
    readGridWithExit(lines, known) ??
    readGridOrList(all, known) ??
    (lines.length > PLENTY ? undefined : readPack(lines.map(joinRows), known))
  );
};

/** Every puzzle in a text, whose shape decides its format. `red` names the red car. The caller checks the types. */
export function parsePuzzles(text: string, red?: string): Puzzle[] {
  if (text.length > MAX_BOARD_CHARACTERS) {
    throw new GameError('over-limit', `The text has more than ${MAX_BOARD_CHARACTERS} characters`);
  }
  const common = !red && readCommonText(text);
  if (common) return common;
  const known = { red };
  const puzzles = readJson(text, known, readLines) ?? readLines(splitLines(text), known);
  if (!puzzles?.length)
    throw new GameError('bad-board', 'The text has no puzzle: no grid, list of vehicles or one-line board');
  return puzzles;
}
