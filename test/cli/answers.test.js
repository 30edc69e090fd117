import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { findAnswer, findAnswers } from '../../dist/cli/answers.js';
import { markAnswer } from '../../dist/cli/marking.js';
import { parsePuzzle } from '../../dist/engines.js';
import { PUZZLE } from './run.js';

const PACK = [PUZZLE, '....../....../AA.B../...B../....../......'].map((text) => parsePuzzle(text));
const [FIRST, SECOND] = ['C-2 B+3 A+4', 'B+1 A+4'];
const BOTH = ['1 solved', '2 solved'];

const verdicts = (text, path = 'a.txt') =>
  [...findAnswers(path, text, PACK)].map(
    ([number, moves]) => `${number} ${markAnswer(PACK[number - 1], moves).verdict}`,
  );

describe('the puzzles that a file answers', () => {
  for (const [name, text, expected, path] of [
    ['headings in any order, under a name', `A name\nPuzzle 2: ${SECOND}\n# Level 1\n${FIRST}`, BOTH],
    ['a heading that is left out', `Puzzle 2: ${SECOND}`, ['1 missing', '2 solved']],
    ['numbered moves under a heading', 'Puzzle 2\n1. B down 1\n2. A right 4', ['1 missing', '2 solved']],
    ["the file's name", 'B+1', ['2 unsolved'], 'in/a-puzzle-2.txt'],
    ["its folder's name", 'B+1', ['2 unsolved'], 'puzzle2/a.txt'],
    ['not a folder further up', `1: ${FIRST}\n2: ${SECOND}`, BOTH, 'level-2/in/a.txt'],
    ['the puzzle that it solves', SECOND, ['2 solved']],
    ["a spreadsheet's rows", `puzzle,moves\r\n2,${SECOND}\r\n1,${FIRST}\r\n`, BOTH],
    ['a line each', `${FIRST}\nA+4`, ['1 solved', '2 illegal']],
    ['a paragraph each', 'C-2\nB+3\nA+4\n\nB+1\nA+4\n', BOTH],
    ['all, if it is empty', '\n', ['1 missing', '2 missing']],
  ]) {
    it(name, () => assert.deepEqual(verdicts(text, path), expected));
  }

  it('are not guessed', () => {
    assert.throws(() => verdicts('C-2'), /does not say which puzzle/);
    assert.throws(() => verdicts('Puzzle 3: A+1'), /Line 1: The pack has no puzzle 3/);
    assert.throws(() => verdicts('Puzzle 1: A+1\nPuzzle 1: A+2'), /Line 2: Puzzle 1 has an answer already/);
  });

  it('keep their line numbers', () => {
    const answer = findAnswers('a.txt', `Puzzle 1: ${FIRST}\nPuzzle 2:\nB dwon 1`, PACK).get(2);
    assert.match(markAnswer(PACK[1], answer).note, /^Line 3:/);
  });

  it('can be narrowed to one level', () => {
    assert.equal(findAnswer(`Puzzle 1: ${FIRST}\nPuzzle 2: ${SECOND}`, PACK, 2).trim(), SECOND);
    assert.equal(findAnswer(`Puzzle 1: ${FIRST}`, PACK, 2), null);
  });
});
