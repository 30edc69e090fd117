import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseRows } from '../../../src/games/tetris/formats/board.js';
import { begin, bottomOf, modern, msUntilFall, piece, repeat, stackOf } from './setup.js';

const optionsOf = (options) => begin(options).recording.options;

test('a recording spells out every default', () => {
  assert.deepEqual(optionsOf(), {
    rules: 'classic',
    mode: 'endless',
    cols: 10,
    rows: 20,
    speed: 1,
    level: 1,
    seed: '',
    board: null,
    sequence: null,
    pieces: null,
    das: 167,
    arr: 33,
    sdf: 20,
    active: null,
  });
});

test('numbers keep to their ranges', () => {
  const ranges = {
    cols: [4, 40],
    rows: [4, 80],
    level: [1, 30],
    pieces: [1, 1e6],
    das: [0, 2000],
    arr: [0, 1000],
    sdf: [1, 1000],
  };
  for (const [name, [min, max]] of Object.entries(ranges)) {
    for (const value of [min, max]) assert.equal(optionsOf({ [name]: value })[name], value);
    for (const value of [min - 1, max + 1, min + 0.5])
      assert.throws(() => begin({ [name]: value }), { code: 'bad-option' });
  }
});

test('a board gives the bottom rows, and its width wins over cols', () => {
  const match = begin({ board: 'T..../#.IJL', cols: 12 });
  assert.deepEqual([match.state.cols, match.state.rows, stackOf(match)], [5, 20, ['T....', '#.IJL']]);
});

test('a board has one spelling, however it was written', () => {
  const spellings = [
    't.../#.o#',
    '\uFEFFT...\r\n#.O#\r\n',
    '\n\n    T...  \n\t#.O#\n  ',
    '/..../T... / #.O#/',
    'T...\r#.O#',
  ];
  for (const board of spellings) assert.equal(optionsOf({ board }).board, 'T.../#.O#');
  assert.equal(optionsOf({ board: ' \n' }).board, null);
  const { cols, board } = optionsOf({ board: '...../.....' });
  assert.deepEqual([cols, board], [5, null]);
});

test("solution-finder's field text is a board, with or without its height", () => {
  for (const board of [
    '4\r\nXX____XXXX\r\nXXX___XXXX\r\n',
    'XX____XXXX/XXX___XXXX',
    '\n  2\n  __________\n  xx____xxxx\n  xxx___xxxx',
  ])
    assert.equal(optionsOf({ board }).board, '##....####/###...####');
  assert.throws(() => begin({ board: '1/X___/XX__' }), { message: /blocks in 2 rows.*height of 1/ });
  assert.throws(() => begin({ board: '4' }), { code: 'bad-board' });
});

test('a bad board names its fault and where it is', () => {
  for (const [board, message] of [
    ['..../..q.', /"q" in row 2, column 3/],
    ['.. ..', /" " in row 1, column 3/],
    ['..../.....', /5 cells in row 2, not 4/],
    ['#..', /3 cells in row 1, not 4 to 40/],
    ['#.../####', /no empty cell in row 2/],
    [repeat('#...', 21), /more than the field's 20 rows/],
    ['./'.repeat(4_000_000), /more than the field's 20 rows/],
    ['.'.repeat(8_000_000), /8000000 cells in row 1/],
    [`#${' '.repeat(8_000_000)}#`, /cells in row 1/],
    ['.'.repeat(9_000_000), /at most/],
  ]) {
    assert.throws(() => begin({ board }), { name: 'GameError', code: 'bad-board', message });
  }
});

test('spaces that may be empty edge cells are refused, not dropped', () => {
  for (const board of [
    '  ##.###  /  ###.##  ',
    '###.##### \n####.#### ',
    '\n ###.#### \n ####.### \n',
    ' ###.#####\n ####.####',
    '   ####   /####.#####',
    '  ..##..  ',
    ' #.## / ##.# ',
    '#.##  \n##.#  ',
  ])
    assert.throws(() => begin({ board }), { code: 'bad-board', message: /spaces.*write \./ }, board);
});

test('indented and spaced rows keep their width', () => {
  for (const [board, cols] of [
    ['\n    ##.###\n    ###.##\n  ', 6],
    ['\r\n  ###.####\r\n  ####.###\r\n', 8],
    ['  ##.#\n  #.##', 4],
    ['##.###\n        ###.##', 6],
    ['##.# / #.##', 4],
    [' ####.##### \n ###.###### ', 10],
    ['#... \n##.. \n', 4],
  ])
    assert.equal(optionsOf({ board }).cols, cols, board);
});

test('a diagram may have full rows', () => {
  assert.deepEqual(parseRows('t.../####'), ['T...', '####']);
});

test('a sequence is read in any case, with spaces and commas', () => {
  assert.equal(optionsOf({ sequence: ' t, i L\nj' }).sequence, 'TILJ');
  assert.equal(optionsOf({ sequence: '' }).sequence, null);
  for (const sequence of ['TIX', 7, ['T']])
    assert.throws(() => begin({ sequence }), { code: 'bad-option', message: /IJLOSTZ/ });
});

test('active starts exactly there, in any order of cells, ahead of the sequence', () => {
  const active = piece('J', 'L', 6, -5);
  const match = begin({ active: { ...active, cells: active.cells.toReversed() }, sequence: 'O' });
  assert.deepEqual(
    [match.state.active, match.recording.options.active, match.state.next],
    [active, active, ['O']],
  );
});

test('active starts exactly there even under instant gravity', () => {
  const match = modern({ level: 20, active: piece('O', '0', 0, 3) });
  assert.deepEqual([bottomOf(match), msUntilFall(match), bottomOf(match)], [4, 1, 19]);
});

test('active has to be a real piece on empty cells', () => {
  const good = piece('T', '0', 0, 0);
  for (const active of [
    'T',
    [],
    { ...good, type: 'constructor' },
    { ...good, orientation: 0 },
    { ...good, orientation: 'R' },
    { ...good, cells: good.cells.slice(1) },
    { ...good, cells: Array(4) },
    { ...good, cells: repeat(good.cells[0], 4) },
    { ...good, colour: 'red' },
    piece('T', '0', 0.5, 0),
    piece('T', '0', -1, 0),
    piece('T', '0', 0, -1e9),
    piece('T', '0', 1, 18),
  ]) {
    assert.throws(() => begin({ active, board: '...#' }), {
      name: 'GameError',
      code: 'bad-option',
      message: /^active/,
    });
  }
});

test('an unknown action throws', () => {
  assert.throws(() => begin().input('up'), { code: 'bad-action' });
});

test('changing a snapshot changes nothing in the game', () => {
  const match = modern();
  match.input('hard-drop');
  const { state } = match;
  const before = structuredClone(state);
  state.next.pop();
  state.board.pop();
  state.active.cells[0].x = 99;
  state.lastLock.lines = 4;
  assert.deepEqual(match.state, before);
});
