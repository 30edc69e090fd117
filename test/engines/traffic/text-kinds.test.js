// Each kind of file is written here from the built-in levels, and has to read back as the level.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { PACK } from '../../../src/games/traffic-jam/rules/pack.js';
import { occupancy } from '../../../src/games/traffic-jam/rules/puzzle.js';
import { looksLikeMoves } from '../../../src/games/traffic-jam/formats/moves.js';
import { parsePuzzle, parsePuzzles } from '../../../src/games/traffic-jam/formats/index.js';

const LEVELS = PACK.map((board) => parsePuzzle(board)).filter(({ walls }) => !walls.length);

const layoutOf = ({ vehicles, cols, rows, exit }) => {
  const [red, ...others] = vehicles.map(({ x, y, axis, length }) => `${x},${y} ${axis}${length}`);
  return { cols, rows, exit, red, others: others.sort() };
};

/** The vehicles, red last, with the fields that files use. Trucks have the letters of the boxed game. */
function listOf({ vehicles }) {
  const [cars, trucks] = [[...'ABCDEFGHIJKLMN'], [...'OPQR']];
  const listed = vehicles.map(({ x, y, length, axis }, i) => {
    const [way, x2, y2] = axis === 'x' ? ['H', x + length - 1, y] : ['V', x, y + length - 1];
    return { id: i ? (length > 2 ? trucks : cars).shift() : 'X', x, y, length, way, x2, y2, number: i + 1 };
  });
  return listed.reverse();
}

function rowsOf(puzzle, { red = 'X', empty = '.', name = ({ id }) => id } = {}) {
  const ids = [red, ...listOf(puzzle).reverse().slice(1).map(name)];
  const cells = occupancy(puzzle).map((owner) => ids[owner] ?? empty);
  return Array.from({ length: 6 }, (_, y) => cells.slice(6 * y, 6 * y + 6));
}

const grid =
  (style, separator = '') =>
  (puzzle) =>
    rowsOf(puzzle, style)
      .map((row) => row.join(separator))
      .join('\n');
const list =
  (write, head = '') =>
  (puzzle) =>
    head + listOf(puzzle).map(write).join('\n');
const json =
  (write, wrap = (items) => items) =>
  (puzzle) =>
    JSON.stringify(wrap(listOf(puzzle).map(write)), null, 1);
const card = ({ id, x, y, way }) => `${id}${x}${y}${way}`;

const TEXTS = {
  'a grid': grid(),
  ...Object.fromEntries([...'_-0*·o'].map((empty) => [`a grid with ${empty} for empty`, grid({ empty })])),
  ...Object.fromEntries([...'r*@'].map((red) => [`a grid with ${red} for red`, grid({ red })])),
  'a lower-case grid': (puzzle) => grid()(puzzle).toLowerCase(),
  'a grid of numbers': grid({ red: 1, empty: 0, name: ({ number }) => number }, ' '),
  'a grid of tokens': grid({ red: 'red', empty: '--', name: ({ number }) => `c${number}` }, ', '),
  'a grid under its size and count': (puzzle) =>
    `6 6\n11\n${grid({ name: ({ number }) => number }, ' ')(puzzle)}`,
  'a framed grid': (puzzle) => `+------+\n${grid()(puzzle).replace(/.+/g, '|$&|')}\n+------+`,
  'a printed array': (puzzle) => `[${grid({}, ' ')(puzzle).replace(/\S/g, "'$&'").replace(/.+/g, '[$&]')}]`,
  'rows side by side': (puzzle) => `Level1: ${grid()(puzzle).replaceAll('\n', ' ')} 12`,
  'labelled rows with slashes': (puzzle) => `Level 1: ${grid()(puzzle).replaceAll('\n', '/')}`,
  'one line with X for red': (puzzle) => `Level 1: ${grid()(puzzle).replaceAll('\n', '')}`,
  cards: list(card),
  'lower-case cards': (puzzle) => list(card)(puzzle).toLowerCase(),
  'cards with the direction second': list(({ id, x, y, way }) => `${id}${way}${y}${x}`),
  'a table with empty columns': list(
    ({ x, y, way, length }) => ['', x, '', y, way, length].join(),
    'car,x,,y,dir,len\n',
  ),
  'a table with tabs and an unnamed first column': list(
    ({ id, x, y, way, length }, i) => [i, id, x, y, way, length].join('\t'),
    '\tcar\tx\ty\tdir\tlen\n',
  ),
  'a list with an empty column': list(({ id, x, y, way, length }) => [id, '', way, x, y, length].join()),
  'a list under its size and count': (puzzle) => `6 6\n${puzzle.vehicles.length}\n${list(card)(puzzle)}`,
  'both ends and an orientation': list(({ id, x, y, x2, y2, way }) => [id, way, y, x, y2, x2].join(' ')),
  'start and length': list(({ id, x, y, way, length }) => [id, way, x, y, length].join()),
  'length, row and column from 1': list(({ id, x, y, way, length }) =>
    [id, length, y + 1, x + 1, way].join(' '),
  ),
  'numbered vehicles under a size': list(
    ({ number, x, y, way, length }) => [number, way, length, x + 1, y + 1].join(' '),
    '6\n',
  ),
  'vehicles without ids': list(({ x, y, way, length }) => [y, x, length, way === 'H' ? '-' : '|'].join(';')),
  'both ends': list(({ id, x, y, x2, y2 }) => `${id} (${x}, ${y}) (${x2}, ${y2})`),
  'both ends, row first, without ids': (puzzle) =>
    [
      '6 6',
      ...listOf(puzzle)
        .map(({ x, y, x2, y2 }) => [y, x, y2, x2].join(' '))
        .reverse(),
    ].join('\n'),
  'a table with other headings': list(
    ({ id, x, y, way, length }) => [id, y, x, length, way].join(),
    'Name,Row,Col,Size,Dir\n',
  ),
  'a table with unknown headings': list(
    ({ id, x, y, way, length }) => [id, way, x, y, length].join(),
    'auto,richting,kolom,rij,lengte\n',
  ),
};

const JSONS = {
  'a Puzzle': (puzzle) => JSON.stringify(puzzle),
  'a Puzzle under a key': (puzzle) => JSON.stringify({ name: 'Monday', tags: ['easy'], puzzle }),
  objects: json(({ id, x, y, way, length }) => ({ id, x, y, orientation: way, length })),
  'objects with an axis': (puzzle) => JSON.stringify(puzzle.vehicles),
  'objects with a flag and no id': json(
    ({ x, y, way, length }) => ({ x, y, vertical: way === 'V', length, color: 'light blue' }),
    (cars) => ({ width: 6, height: 6, exit: [2, 5], cars }),
  ),
  'objects with a position': json(({ id, x, y, way, length }) => ({
    name: id,
    position: [y, x],
    size: length,
    direction: way,
  })),
  'objects with both ends': json(({ id, x, y, x2, y2 }) => ({ id, start: { x, y }, end: { x: x2, y: y2 } })),
  'objects under their ids': json(
    ({ id, x, y, way, length }) => [id, { col: x, row: y, len: length, dir: way }],
    Object.fromEntries,
  ),
  arrays: json(({ id, x, y, way, length }) => [id, x, y, length, way]),
  cards: json(card, (cards) => ({ level: 1, cards, solution: ['A+1', 'X+4'] })),
  rows: (puzzle) => JSON.stringify({ board: grid()(puzzle).split('\n') }),
  cells: (puzzle) => JSON.stringify({ grid: rowsOf(puzzle, { empty: null }) }),
  'a string': (puzzle) => JSON.stringify([{ name: 'Monday', board: grid()(puzzle) }]),
};

const TITLES = [
  'Level1',
  'PUZZLE',
  'Easy',
  'My lot, 6 by 6',
  '#1',
  '25/12/2026',
  'RushHourPuzzleCollection2026',
  'https://example.com/puzzles/traffic_jam_collection/1.txt',
  'Puzzle 1 - 12 moves\n======',
  'one two three four five six',
  'Ünïcödé 渋滞パズル',
  Array.from({ length: 40 }, (_, i) => `This is line ${i} of the notes, and it says little.`).join('\n'),
];

function assertReads(text, puzzle) {
  let read;
  assert.doesNotThrow(() => (read = parsePuzzle(text)), text);
  assert.deepEqual(layoutOf(read), layoutOf(puzzle), text);
  assert.equal(looksLikeMoves(text), false, text);
}

for (const [name, write] of Object.entries(TEXTS)) {
  test(`reads ${name}, between any title and footer`, () => {
    LEVELS.filter((level) => listOf(level).every(({ id }) => id)).forEach((level, i) => {
      assertReads(write(level), level);
      const title = TITLES[i % TITLES.length];
      assertReads(`${title}\n${write(level)}\n${title}`, level);
    });
  });
}

for (const [name, write] of Object.entries(JSONS)) {
  test(`reads JSON of ${name}, alone or in a pack`, () => {
    const levels = LEVELS.filter((level) => listOf(level).every(({ id }) => id));
    for (const level of levels) assertReads(write(level), level);
    const pack = `\ufeff{ "levels": [${levels.map(write)}] }`;
    assert.deepEqual(parsePuzzles(pack).map(layoutOf), levels.map(layoutOf));
  });
}

describe('a list', () => {
  test('counted from 0 need not hold a zero', () => {
    const red = (text) => layoutOf(parsePuzzle(`id,x,y,orientation,length\n${text}`)).red;
    assert.equal(red('X,1,2,H,2\nB,4,1,V,3'), '1,2 x2');
    assert.equal(red('X,1,3,H,2\nB,4,1,V,3'), '0,2 x2');
    assert.equal(red('X,1,3,H,2\nB,6,1,V,3'), '0,2 x2');
  });

  test('takes the size that stands above it or around it', () => {
    assert.equal(parsePuzzle('8 8\nX,0,3,H,2\nB,4,0,V,3').cols, 8);
    assert.equal(parsePuzzle('Size: 8\nid,x,y,orientation,length\nX,0,3,H,2\nB,4,0,V,3').cols, 8);
    assert.equal(parsePuzzle('4\n0 2 h 2\n3 0 v 3\n4 0 h 2\n0 5 h 2').cols, 6);
    assert.equal(parsePuzzle('{"size":8,"cars":[["X",0,3,"H",2],["B",4,0,"V",3]]}').rows, 8);
  });
});

describe('what cannot be read says why, and where', () => {
  const rows = grid()(LEVELS[5]);
  const faults = {
    'two valid readings': ['X,H,2,2,2\nB,V,4,0,2', /^Line 1: .*two orders; add a header/],
    'a short last row': [rows.slice(0, -1), /^Line 6: Expected a row of 6 cells/],
    'a cut last row': [rows.slice(0, -4), /^Line 6: Expected a row of 6 cells/],
    'a long row': [`Title\n${rows.replace('\n', '\n.')}`, /^Line 3: Expected a row of 6 cells/],
    'a short first row of few vehicles': [
      'B.CD.\n......\nXX....\n......\n......\n......',
      /^Line 1: Expected a row/,
    ],
    'a card without its letter': ['X02H\nB40V\n25H', /^Line 3: Expected a card/],
    'an exit without a size': ['  K\n..P.\nBBP.\n....\n....', /^Line 1: Expected a row/],
    'a word in the first vehicle': ['C,V,NaN,0,2\nX,H,0,2,2\nB,V,4,0,3', /^Line 1: Expected a vehicle/],
    'a slash in the first vehicle': ['C,V,n/a,0,2\nX,H,0,2,2\nB,V,4,0,3', /^Line 1: Expected a vehicle/],
    'a list whose lengths are missing': [
      'X,H,,1,2\nB,V,,4,0\nC,V,,4,3\nD,H,,1,5',
      /^Line 1: Column 3 is empty/,
    ],
    'a list whose third number is missing': ['X,1,2,,H\nB,4,0,,V', /^Line 1: Column 4 is empty/],
    'a grid with an empty column': ['.,.,,.,.\nX,X,,.,B\n.,.,,.,B\n.,.,,.,.', /^Line 1: Column 3 is empty/],
    'a long first row above a square': ['...CC\n....\nXX.B\n...B\n....', /^Line 1: Expected a row of 4/],
    'a cut first line': [`${PACK[20].slice(-12)}\n${PACK[1]}`, /^Line 1: .*square number of cells, not 12/],
    'a cut last line': [`${PACK[1]}\n${PACK[20].slice(0, 10)}`, /^Line 2: .*square number of cells, not 10/],
    'a cut last vehicle': ['X,H,0,2,2\nB,V,4,0,3\nC,V,5', /^Line 3: Expected a vehicle/],
    'a cut last card': ['X02H\nB40V\nC5', /^Line 3: Expected a card/],
    'a cut last row of a table': ['id,x,y,orientation,length\nX,0,2,H,2\nB,4', /^Line 3: /],
    'a diagonal vehicle': ['X 0 2 1 2\nB 3 0 4 1\nC 5 0 5 1', /^Line 2: Expected a vehicle/],
    'cut JSON': [JSONS.objects(LEVELS[0]).slice(0, -30), /^The JSON is faulty/],
    'a bad item': ['[{"x":0,"y":2,"dir":"h","len":2},{"x":"?","y":0,"dir":"v","len":2}]', /^JSON item 2: /],
    'a last item that lacks fields': ['[{"x":0,"y":2,"dir":"h","len":2},{"x":4}]', /^JSON item 2: /],
    'walls in foreign JSON': ['{"cars":["X02H","B40V"],"walls":[[5,5]]}', /walls/],
    'an upright X': ['X.../XBB./..../....', /no red car/],
    prose: ['Dear Ann,\nthe puzzles are on my desk.\nSee you at 10,\nBen', /no puzzle/],
    'an address': ['https://example.com/a_long_address_of_a_page', /no puzzle/],
    'another table': ['name,age,town\nAnn,31,Leeds\nBen,45,York\nCem,28,Bath', /no puzzle/],
    'other JSON': ['{"name":"arcade","files":["dist","docs"],"size":[6,6]}', /no puzzle/],
    commas: [`${','.repeat(1000)}A`, /no puzzle/],
  };
  for (const [name, [text, message]] of Object.entries(faults))
    test(name, () => assert.throws(() => parsePuzzles(text), { code: 'bad-board', message }));
});

describe('a layout that is unknown is refused with an example, and no vehicle is blamed', () => {
  const rows = grid()(LEVELS[5]);
  const texts = {
    'counts, then the cells of cars and trucks': '2 1\n2\n1 2 2 2\n2\n4 0 5 0\n3\n3 1 3 2 3 3',
    'trucks by their cells, after cars by both ends': '1 2 2 2\n4 0 5 0\n0 0 0 1\n\nTrucks\n3 1 3 2 3 3',
    'walls after a list': 'X,H,0,2,2\nB,V,4,0,3\nwall 5 5',
    'an exit above a table': '2 5\nid,x,y,orientation,length\nX,0,2,H,2\nB,4,0,V,3',
    'two sides above a list, in an unknown order': '8 6\nX,H,0,2,2\nB,V,4,0,3',
    'a count that is wrong': '3\nX,H,0,2,2\nB,V,4,0,3',
    'a size that the grid lacks': `7 6\n${rows}`,
    'numbers under a grid': `${rows}\n5 2`,
    'two grids': `${rows}\n\n${rows}`,
    'a flag for the direction': '0,2,2,0\n2,0,3,1\n3,0,2,0\n3,2,2,1\n0,4,2,0',
    'a jam file that is cut after a size': 'One\n6\n1 2 h 2\n.\nTwo\n6',
    'JSON with cars and trucks apart': '{"cars":["X02H","B40V"],"trucks":["O32H","P50V"]}',
    'JSON with the red car apart': '{"red":[0,2,"H",2],"cars":[[3,2,"H",2],[5,0,"V",3]]}',
  };
  for (const [name, text] of Object.entries(texts)) {
    test(name, () =>
      assert.throws(() => parsePuzzles(text), {
        code: 'bad-board',
        message: /^(?!.*bent).*layout.*Known layouts/,
      }),
    );
  }

  test('the examples are puzzles', () => {
    assert.throws(
      () => parsePuzzles('?'),
      ({ message }) => {
        const [drawn, header, row] = message.match(/(?<= ")[^"]+/g);
        return parsePuzzle(drawn).cols === 4 && parsePuzzle(`${header}\n${row}`).cols === 6;
      },
    );
  });
});
