import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { GameError } from '../../../src/core/errors.js';
import { MAX_BOARD_CHARACTERS } from '../../../src/core/options.js';
import { checkPuzzle } from '../../../src/games/traffic-jam/rules/puzzle.js';
import { formatPuzzle, parsePuzzle, parsePuzzles } from '../../../src/games/traffic-jam/formats/index.js';

const ROWS = ['...BCC', '...B.O', '.XXB.O', '.....O', 'DD....', '......'];
const USUAL = 'oooBCCoooBoOoAABoOoooooODDoooooooooo';

/** One puzzle in every format. Its truck B is Q on the cards, where the letter gives the length. */
const FILES = {
  line: `07 ${USUAL} 123`,
  grid: ROWS.join('\n'),
  commaGrid: ROWS.map((row) => [...row].join(',')).join('\n'),
  spacedGrid: ROWS.map((row) => [...row].join(' ')).join('\n'),
  numberGrid: ROWS.map((row) => [...row].map((id) => 'XBCDO'.indexOf(id)).join(',')).join('\n'),
  gridWithExit: '6 6\n4\n...BCC\n...B.O\n.PPB.OK\n.....O\nDD....\n......',
  table: 'car,orientation,col,row,length\nB,V,4,1,3\nC,H,5,1,2\nO,V,6,2,3\nD,H,1,5,2\nX,H,2,3,2',
  tableFromZero: 'id,x,y,orientation,length\n#,1,2,H,2\nB,3,0,V,3\nC,4,0,H,2\nO,5,1,V,3\nD,0,4,H,2',
  cards: 'Q30V\nC40H\nO51V\nX12H\nD04H',
  bareList: 'B,V,3,0,3\nC,H,4,0,2\nO,V,5,1,3\nD,H,0,4,2\nX,H,1,2,2',
  bothEnds: 'X 2 1 2 2\nB 0 3 2 3\nC 0 4 0 5\nO 1 5 3 5\nD 4 0 4 1',
  jam: 'First\n6\n1 2 h 2\n3 0 v 3\n4 0 h 2\n5 1 v 3\n0 4 h 2\n.',
};

const SAVED_AS = {
  'a BOM and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
  'carriage returns': (text) => text.replaceAll('\n', '\r'),
  'blank rows': (text) => `\n\n${text.replaceAll('\n', '\n,,,\n\n')}\n`,
  'trailing spaces': (text) => text.replaceAll('\n', '  \n'),
  'trailing commas': (text) => text.replaceAll('\n', ',\n'),
  semicolons: (text) => text.replaceAll(',', ';'),
  tabs: (text) => text.replaceAll(',', '\t'),
  'spaces after commas': (text) => text.replaceAll(',', ', '),
  quotes: (text) => text.replace(/[^,\n]+/g, '"$&"'),
  'a title': (text) => `Saturday puzzles\n\n${text}`,
  comments: (text) => `# from https://example.com/lots\n${text}\n# the end`,
  'a Markdown fence': (text) => `\`\`\`text\n${text}\n\`\`\``,
  slashes: (text) => text.replaceAll('\n', '/'),
  indentation: (text) => `\n    ${text.replaceAll('\n', '\n    ')}\n  `,
};

const layoutOf = ({ vehicles, ...lot }) => {
  const [red, ...others] = vehicles.map(({ x, y, axis, length }) => `${x},${y} ${axis}${length}`);
  return { ...lot, red, others: others.sort() };
};
const redOf = (text, options) => parsePuzzle(text, options).vehicles[0].id;
const withExit = (...rows) => ['4 5', '0', ...rows].join('\n');

function assertRefused(text, message, code = 'bad-board') {
  assert.throws(() => parsePuzzles(text), { name: 'GameError', code, message });
}

for (const [name, text] of Object.entries(FILES)) {
  test(`reads the ${name} format, however it was saved`, () => {
    const puzzle = parsePuzzle(text);
    assert.deepEqual(layoutOf(puzzle), {
      cols: 6,
      rows: 6,
      exit: 'right',
      walls: [],
      red: '1,2 x2',
      others: ['0,4 x2', '3,0 y3', '4,0 x2', '5,1 y3'],
    });
    for (const [form, save] of Object.entries(SAVED_AS))
      assert.deepEqual(parsePuzzle(save(text)), puzzle, form);
  });
}

describe('packs', () => {
  test('hold lines of any size, in both forms', () => {
    const puzzles = parsePuzzles(`board\tmoves\n${USUAL}\t7\n....AA.x..bb..BB\n5x4-top-red.1.2.v.2-0.0`);
    assert.deepEqual(
      puzzles.map(({ cols }) => cols),
      [6, 4, 5],
    );
    assert.deepEqual(puzzles[1].walls, [{ x: 3, y: 1 }]);
    assert.deepEqual(
      puzzles[1].vehicles.map(({ id }) => id),
      ['A', 'b', 'B'],
    );
  });

  test('may be jam files, whose last full stop can be left out', () => {
    const puzzles = parsePuzzles(`${FILES.jam}\n2\n8\n0 3 h 2`);
    assert.deepEqual(
      puzzles.map(({ cols }) => cols),
      [6, 8],
    );
  });

  test('are refused by parsePuzzle', () => {
    assert.throws(() => parsePuzzle(`${USUAL}\n${USUAL}`), /2 puzzles, not one/);
  });
});

describe('grids', () => {
  test('prefer the candidate in the exit row, and a car to a truck', () => {
    assert.equal(redOf('AA..../....../XX..../....../....../......'), 'X');
    assert.equal(redOf('XX..../....../AA..../....../....../......'), 'A');
    assert.equal(redOf('....../....../XX.RRR/....../....../......'), 'X');
    assert.equal(redOf('RR../..../..../....'), 'R');
  });

  test('read x as a wall unless it is red', () => {
    assert.deepEqual(parsePuzzle('AA../xx../..../....').walls, []);
    assert.equal(parsePuzzle('xx../AA../..../....').walls.length, 2);
    assert.equal(parsePuzzle('..../xx../AA../....', { red: 'A' }).walls.length, 2);
  });

  test('name both readings when two remain, and red settles it', () => {
    const text = '..../XXAA/..../....';
    assertRefused(text, /could be X or A; choose with the option red/);
    assert.equal(redOf(text, { red: 'A' }), 'A');
  });

  test('need not be square, and may have a row that looks like a card or a comment', () => {
    assert.equal(parsePuzzle('...../XX.../...../.....').cols, 5);
    assert.equal(redOf('A..H/A00H/..../....'), '0');
    assert.equal(redOf('..../##../..../....', { red: '#' }), '#');
  });

  test('may be written with decimal points', () => {
    assert.deepEqual(parsePuzzle(FILES.numberGrid.replace(/\d/g, '$&.0')), parsePuzzle(FILES.numberGrid));
  });

  test('have their K on any side, however far they are indented', () => {
    const sides = [
      ['right', withExit('.....', 'PP.KKK', '.....', '.....')],
      ['left', withExit(' .....', 'K..PP.', ' .....', ' .....')],
      ['top', withExit('  K', '.....', '..P..', '..P..', '.....')],
      ['bottom', withExit('P....', 'P....', '.....', '.....', 'K')],
      ['bottom', withExit('. . P . .', '. . P . .', '. . . . .', '. . . . .', '    K')],
    ];
    for (const [exit, text] of sides) {
      for (const form of [text, SAVED_AS.indentation(text), SAVED_AS.slashes(text)]) {
        const { cols, rows, exit: found } = parsePuzzle(form);
        assert.deepEqual([cols, rows, found], [5, 4, exit]);
      }
    }
  });
});

describe('tables', () => {
  test('take the smallest square that holds everything, and keep long ids', () => {
    const { cols, vehicles } = parsePuzzle('Length,Row,Col,Car,Orientation\n2,6,1,X,h\n3,10,4,AB,v');
    assert.equal(cols, 12);
    assert.deepEqual(vehicles[1], { id: 'AB', x: 3, y: 9, length: 3, axis: 'y' });
  });

  test('ignore other columns', () => {
    assert.equal(redOf(',car,orientation,col,row,length,added\n0,X,H,1,3,2,1/2/2024'), 'X');
  });

  test('tell # from X by the exit row', () => {
    assert.equal(redOf(`${FILES.tableFromZero}\nX,0,5,H,2`), '#');
    assertRefused('id,x,y,orientation,length\n#,0,2,H,2\nX,2,2,H,2', /could be # or X/);
  });
});

describe('errors name the cause and the place', () => {
  const faults = {
    'no text': [' \n', /no puzzle/],
    'another type': [7, /text is needed, not 7/],
    'a short line': [`${USUAL}\n\n${USUAL.slice(1)}`, /^Line 3: .*square number of cells, not 35/],
    'two puzzles on a line': [`${USUAL} ${USUAL}`, /^Line 1: Expected one puzzle/],
    'a bent vehicle': ['BB../XXB./..../....', /"B" is bent or split at row 2, column 3/],
    'a split vehicle': [`${USUAL}\nBoBoAAoooooooooo`, /line 2: .*"B" is bent or split at row 1, column 3/],
    'a vehicle of one cell': ['...B/XX../..../....', /B at row 1, column 4 has length 1/],
    'a short first row': [FILES.grid.slice(1), /^Line 1: Expected a row of 6 cells/],
    'a small lot': ['.../XX./...', /4 to 12 cells a side, not "3 by 3"/],
    'no red car': ['X.../X.../BB../....', /no red car/],
    'an overlap': [`${FILES.cards}\nE20H`, /E overlaps the vehicle Q at row 1, column 4/],
    'a card off the lot': ['X12H\nA50H', /A leaves the lot at row 1, column 7/],
    'a mistyped first card': [`AOOH\n${FILES.cards}`, /^Line 1: Expected a card/],
    'a bad number': [`${FILES.table}\nE,H,n/a,6,2`, /^Line 7: Expected a whole number, not "n\/a"/],
    'a bad orientation': [`${FILES.table}\nE,D,1,6,2`, /^Line 7: Expected H or V/],
    'a missing column': ['car,orientation,col,row\nX,H,1,3', /^Line 1: Expected the columns/],
    'a bad jam line': [FILES.jam.replace('4 0 h', '4 h'), /^Line 5: Expected a vehicle/],
    'no exit': [withExit('PP...', '.....', '.....', '.....'), /one exit K outside the grid, not 0/],
    'a missing row': [withExit('PP...K', '.....', '.....'), /Expected 4 rows, not 3/],
    'an exit out of line': [
      withExit('PP...', '.....K', '.....', '.....'),
      /^Line 4: The exit in row 2 is out of line/,
    ],
    'an exit in the corner': [withExit('K', ' P....', ' P....', ' .....', ' .....'), /out of line/],
    'an exit across the red car': [
      withExit('K', 'PP...', '.....', '.....', '.....'),
      /out of line with the top exit/,
    ],
  };
  for (const [name, [text, message]] of Object.entries(faults))
    test(name, () => assertRefused(text, message));

  test('a red that is no id', () =>
    assert.throws(() => parsePuzzle(USUAL, { red: {} }), { code: 'bad-option' }));

  test('text past the limits is refused before any puzzle is read', () => {
    assertRefused(' '.repeat(MAX_BOARD_CHARACTERS + 1), /characters/, 'over-limit');
    assertRefused(`${'o'.repeat(16)}\n`.repeat(100_001), /100000 puzzles/, 'over-limit');
    assertRefused('a\n'.repeat(1_300_001), /1300000 lines/, 'over-limit');
    assertRefused(JSON.stringify(Array(100_001).fill(1)), /100000 values/, 'over-limit');
  });
});

describe('any text gives valid puzzles or a GameError', () => {
  function readsOrRefuses(text) {
    let puzzles;
    try {
      puzzles = parsePuzzles(text);
    } catch (error) {
      return assert.ok(error instanceof GameError, error);
    }
    assert.ok(puzzles.length);
    for (const puzzle of puzzles) {
      checkPuzzle(puzzle);
      assert.deepEqual(layoutOf(parsePuzzle(formatPuzzle(puzzle))), layoutOf(puzzle));
    }
  }
  const piece = fc.constantFrom(...'AXPKxoHh0126.,;#"/-~ \t\n|:_[]{', '', '6 6\n', '-1', '1e99');

  test('random text', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: piece, size: 'medium' }));
    fc.assert(fc.property(text, readsOrRefuses), { seed: 1, numRuns: 2000 });
  });

  test('long runs of one piece', () => {
    const run = fc
      .tuple(piece, fc.constantFrom(1, 2, 6, 999, 1000, 1001))
      .map(([it, count]) => it.repeat(count));
    const text = fc.array(run, { minLength: 1, maxLength: 4 }).map((runs) => runs.join(''));
    const examples = [[`${','.repeat(1000)}A`], ['['.repeat(100_000) + ']'.repeat(100_000)]];
    fc.assert(fc.property(text, readsOrRefuses), { seed: 3, numRuns: 400, examples });
  });

  test('any JSON', () => {
    const key = fc.constantFrom(
      ...'vehicles walls exit cols rows size id x y axis length __proto__ toString'.split(' '),
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(null, true, -1, 0, 2, 6, 1e99, 'x', 'H', 'right', 'X12H', USUAL, [{ axis: 'x' }]),
        fc.array(tie('value'), { maxLength: 4 }),
        fc.dictionary(key, tie('value'), { maxKeys: 6 }),
      ),
    }));
    fc.assert(fc.property(value.map(JSON.stringify), readsOrRefuses), { seed: 4, numRuns: 1000 });
  });

  test('damaged files', () => {
    const file = fc.constantFrom(
      ...Object.values(FILES),
      '5x4-top-r~00e9.1.2.v.2-0.0',
      JSON.stringify(parsePuzzle(USUAL)),
    );
    const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(3), piece), { minLength: 1, maxLength: 3 });
    const damage = (text, [at, cut, insert]) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + insert + text.slice(start + cut);
    };
    fc.assert(
      fc.property(file, edits, (text, list) => readsOrRefuses(list.reduce(damage, text))),
      { seed: 2, numRuns: 4000 },
    );
  });
});

test('on a full lot, the car O is not taken for empty cells', () => {
  assert.equal(parsePuzzle('BBCCDD/EEFFGG/AAHHII/JJKKLL/MMNNOO/PPQQRR').vehicles.length, 18);
});
