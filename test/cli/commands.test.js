import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import {
  checkSolution,
  formatRecording,
  parseMoves,
  parsePuzzle,
  parsePuzzles,
  solve,
  verify,
} from '../../dist/engines.js';
import { Match, snake } from '../../dist/engines.js';
import { drawSvg } from '../../dist/svg.js';
import { jsonLines, PUZZLE, run } from './run.js';

const UNSOLVABLE = '....../....../AA.BB./....../....../......';

function snakeRun(options) {
  const match = new Match(snake, { rules: 'modern', seed: 'a', ...options });
  match.input(match.liveState.facing);
  match.advance(60_000);
  return match.recording;
}

describe('the program', () => {
  it('lists its commands, and gives its version', async () => {
    assert.match(
      (await run('--help')).out,
      /solve[^]*generate[^]*check[^]*verify[^]*draw[^]*worksheet[^]*tournament/,
    );
    assert.equal((await run('--version')).out.trim(), JSON.parse(readFileSync('package.json')).version);
  });

  for (const [words, cause] of [
    ['slove', /must be one of solve.*not "slove"/],
    ['solve', /Expected: arcade-elements solve FILE/],
    ['solve - --fast', /Unknown option '--fast'/],
    ['generate --size 13', /--size must be 4 to 12/],
    ['worksheet - --seed a', /--seed is for new puzzles/],
    ['draw none.txt', /none.txt: No such file/],
    ['check . .', /This is a folder, where a file is needed/],
    ['tournament snake easy hard --games 3', /must be even/],
    ['tournament snake easy exprt', /A bot must be easy.*not "exprt"/],
  ]) {
    it(`refuses "${words}" in one line`, async () => {
      const { code, out, err } = await run(words);
      assert.deepEqual([code, out], [2, '']);
      assert.match(err, /^arcade-elements: .*\n$/);
      assert.match(err, cause);
    });
  }
});

describe('solve', () => {
  it('goes on after a bad file, and names its line', async () => {
    const files = {
      'in/1.txt': PUZZLE.replace('..CC..', '..CC.'),
      'in/2.txt': PUZZLE,
      'in/10.txt': UNSOLVABLE,
    };
    const { code, out, err } = await run('solve in --json', { files });
    assert.equal(code, 2);
    assert.match(err, /^arcade-elements: in.1\.txt: Line 5.*\n$/);
    const [solved, unsolvable] = jsonLines(out);
    assert.deepEqual([solved.status, solved.moves.length, unsolvable.status], ['solved', 3, 'unsolvable']);
    assert.ok(checkSolution(parsePuzzle(PUZZLE), solved.moves).solved);
  });

  it('answers no for an unsolvable puzzle on standard input', async () => {
    const { code, out, err } = await run('solve -', { input: UNSOLVABLE });
    assert.deepEqual([code, out, err], [1, 'stdin: unsolvable\n', '']);
  });

  it('reads UTF-16 when told to, and otherwise says what is wrong', async () => {
    const input = Buffer.from(`\uFEFF${PUZZLE}`, 'utf16le');
    assert.match((await run('solve - --encoding utf-16', { input })).out, /3 moves/);
    assert.match((await run('solve -', { input })).err, /not plain text in utf-8.*--encoding/);
  });
});

it('generate makes different puzzles of the size and the moves that were asked for', async () => {
  const { out } = await run('generate --size 6x5 --min-moves 5 --max-moves 6 --count 3 --seed a');
  assert.equal(new Set(out.trim().split('\n')).size, 3);
  for (const puzzle of parsePuzzles(out)) {
    assert.deepEqual([puzzle.cols, puzzle.rows], [6, 5]);
    assert.ok([5, 6].includes(solve(puzzle).moves.length));
  }
});

describe('check', () => {
  it('gives each file its verdict', async () => {
    const files = {
      'in/puzzle.txt': PUZZLE,
      'in/.DS_Store': '\0',
      'in/a.txt': '\uFEFFC left 2\r\nB down 3\r\nA right 4\r\n',
      'in/b.txt': 'A name\nPuzzle 7: C-1 B+1 C-1 B+2 A+4',
      'in/c.txt': 'C-2 B+3 B+1',
      'in/d.txt': 'C-2',
      'in/e.txt': '',
      'in/f.txt': 'C-2\nB dwon 3',
    };
    const { code, out } = await run('check in/puzzle.txt in --json', { files });
    assert.equal(code, 2);
    assert.deepEqual(
      jsonLines(out).map(({ verdict, moves, fewest, illegalMove, note }) => [
        verdict,
        moves,
        fewest,
        illegalMove,
        note,
      ]),
      [
        ['solved', 3, 3, null, 'The fewest moves'],
        ['solved', 5, 3, null, '2 more than the fewest'],
        ['illegal', 2, 3, 3, 'Move 3, B+1: B is blocked by the edge'],
        ['unsolved', 1, 3, null, 'The red car is not at the exit'],
        ['missing', null, 3, null, 'There are no moves'],
        ['unreadable', null, 3, null, 'Line 2: Expected left, right, up or down, not "dwon"'],
      ],
    );
  });

  it('keeps names as text in a spreadsheet', async () => {
    const files = { 'p.txt': PUZZLE, '=1+1': 'C-2', 'Zoë,b;@c': 'C-2' };
    const { code, out } = await run('check p.txt =1+1 Zoë,b;@c --csv', { files });
    const rest = ',1,unsolved,1,3,The red car is not at the exit\r\n';
    assert.equal(out, `\uFEFFFile,Puzzle,Verdict,Moves,Fewest,Note\r\n'=1+1${rest}"Zoë,b;'@c"${rest}`);
    assert.equal(code, 1);
  });
});

it('verify says what a recording comes to, and refuses one under other options', async () => {
  const fair = snakeRun();
  const files = { 'a.txt': formatRecording(fair), 'b.json': JSON.stringify(snakeRun({ speed: 0.5 })) };
  const { code, out } = await run('verify a.txt b.json --game snake --option rules=modern --json', { files });
  const [accepted, refused] = jsonLines(out);
  assert.deepEqual(accepted, { file: 'a.txt', valid: true, ...verify(fair) });
  assert.deepEqual([code, refused.valid, refused.code], [1, false, 'options-differ']);
});

it('draw prints what drawSvg returns', async () => {
  const recording = snakeRun();
  const { out } = await run('draw - --time 0.5 --theme dark --cell-size 30', {
    input: JSON.stringify(recording),
  });
  assert.equal(out, `${drawSvg(recording, { timeMs: 500, theme: 'dark', cellSize: 30 })}\n`);
});

describe('worksheet', () => {
  const words = 'worksheet --seed a --count 3 --max-moves 9';

  it('rises in difficulty, is the same for a seed, and has answers that solve its pack', async () => {
    const [first, second, pack] = await Promise.all([run(words), run(words), run(`${words} --pack`)]);
    assert.equal(first.out, second.out);
    const answers = first.out.match(/<ol>.*?<\/ol>/g).map((list) => parseMoves(list.replace(/<.+?>/g, '\n')));
    const checks = parsePuzzles(pack.out).map((puzzle, i) => checkSolution(puzzle, answers[i]));
    assert.deepEqual(
      checks.map(({ solved, moves }) => solved && moves >> 1),
      [2, 3, 4],
    );
  });

  it('takes a file, keeps a title as text, and can leave the answers out', async () => {
    const { out } = await run('worksheet - --title <b>& --no-answers', { input: PUZZLE });
    assert.match(out, /<title>&#60;b&#62;&#38;<\/title>[^]*Fewest: 3 moves/);
    assert.doesNotMatch(out, /<b>|<ol>/);
  });

  it('refuses an unsolvable puzzle', async () => {
    const { code, out, err } = await run('worksheet -', { input: UNSOLVABLE });
    assert.deepEqual([code, out, err], [2, '', 'arcade-elements: stdin: Puzzle 1 has no solution\n']);
  });
});
