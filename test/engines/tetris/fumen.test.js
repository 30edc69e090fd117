import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import fumen from 'tetris-fumen';
import { GameError, parseFumen, verify } from '../../../src/engines.js';
import { isFumen } from '../../../src/games/tetris/formats/board.js';
import { inReadingOrder } from '../../../src/games/tetris/rules/pieces.js';
import { begin, piece, stackOf } from './setup.js';

const { decoder, encoder, Field, Mino } = fumen;
const ROTATIONS = { spawn: '0', right: 'R', reverse: '2', left: 'L' };

const encode = (...pages) => encoder.encode(pages);
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 7, numRuns: 150 });

function decode(text) {
  return decoder.decode(text).map((page) => ({
    board: page.field
      .str({ garbage: false })
      .replaceAll('_', '.')
      .replaceAll('X', '#')
      .split('\n')
      .filter(Boolean),
    piece: page.operation
      ? {
          type: page.operation.type,
          orientation: ROTATIONS[page.operation.rotation],
          cells: page
            .mino()
            .positions()
            .map(({ x, y }) => ({ x, y: 19 - y }))
            .sort(inReadingOrder),
        }
      : null,
    comment: page.comment,
  }));
}

const anyType = fc.constantFrom(...'IJLOSTZ');
const rowOf = (marks) => fc.string({ unit: fc.constantFrom(...marks), minLength: 10, maxLength: 10 });
const anyRow = fc.oneof(rowOf('_____IJLOSTZX'), rowOf('IJLOSTZX'), rowOf('_'));
const anyOperation = fc
  .record({
    type: anyType,
    rotation: fc.constantFrom(...Object.keys(ROTATIONS)),
    x: fc.nat(9),
    y: fc.nat(22),
  })
  .filter((operation) =>
    Mino.from(operation)
      .positions()
      .every(({ x, y }) => x >= 0 && x < 10 && y >= 0 && y < 23),
  )
  .map((operation) => ({ ...operation }));
const anyPage = fc.record(
  {
    field: fc
      .tuple(fc.array(anyRow, { maxLength: 23, size: 'max' }), anyRow)
      .map(([rows, garbage]) => Field.create(rows.join(''), garbage)),
    operation: anyOperation,
    comment: fc.string({ unit: 'grapheme' }),
    flags: fc.record({
      lock: fc.boolean(),
      mirror: fc.boolean(),
      rise: fc.boolean(),
      colorize: fc.boolean(),
    }),
  },
  { requiredKeys: [] },
);
const anyFumen = fc.array(anyPage, { minLength: 1, maxLength: 5 }).map((pages) => encode(...pages));

test('any fumen reads as tetris-fumen reads it', () => {
  check(anyFumen, (text) => assert.deepEqual(parseFumen(text), decode(text)));
  const long = encode(...Array.from({ length: 140 }, () => ({})));
  assert.deepEqual(parseFumen(long), decode(long));
});

test("a quiz's comment follows its pieces as in tetris-fumen", () => {
  const few = fc.constantFrom(...'ITO');
  const quiz = fc
    .tuple(fc.constantFrom('', ...'ITO'), few, fc.string({ unit: few, maxLength: 4 }))
    .map(([hold, current, next]) => `#Q=[${hold}](${current})${next}`);
  check(quiz, fc.array(few, { maxLength: 7 }), (comment, types) => {
    const pages = types.map((type, i) => ({ operation: { type, rotation: 'spawn', x: 4, y: 2 * i } }));
    const text = encode({ comment }, ...pages, {});
    assert.deepEqual(parseFumen(text), decode(text));
  });
});

const SLOT = Field.create('XXXX______' + 'XXX___XXXX' + 'LLLL_XXXXX');
const ROWS = ['####......', '###...####', 'LLLL.#####'];

test('a fumen is found in a link, escaped or not', () => {
  const text = encode({ field: SLOT, comment: '100% of a comment, long enough to be broken up' });
  for (const link of [
    ` https://fumen.example/?${text}#english.js\n`,
    `https://fumen.example/#?d=${encodeURIComponent(text)}&page=2`,
    text.replace('v', 'm').replaceAll('?', '\r\n  '),
  ]) {
    assert.ok(isFumen(link));
    assert.deepEqual(parseFumen(link), decode(text));
  }
  assert.deepEqual([isFumen(ROWS.join('/')), isFumen(null)], [false, false]);
});

test('a bad fumen names its fault', () => {
  for (const [text, message] of [
    [7, /version 115/],
    ['v105@7eEfIYZAA', /version 115/],
    ['v115@', /cut short/],
    ['v115@vhAAg', /cut short/],
    ['v115@vh!AgH', /stray character "!"/],
    ['v115@AAAgH', /invalid cell/],
    ['v115@vhARAA', /outside the field/],
  ])
    assert.throws(() => parseFumen(text), { name: 'GameError', code: 'bad-board', message });
  assert.throws(() => parseFumen(`v115@${`vh/${'AAe'.repeat(64)}`.repeat(200)}`), { code: 'over-limit' });
});

test('damaged text gives valid pages or a GameError', () => {
  check(anyFumen, fc.nat(), fc.string({ maxLength: 3 }), (text, place, noise) => {
    const at = place % text.length;
    let pages = [];
    try {
      pages = parseFumen(text.slice(0, at) + noise + text.slice(at + 1));
    } catch (error) {
      assert.ok(error instanceof GameError, error);
    }
    for (const { board } of pages) assert.match(board.join(''), /^([.#IJLOSTZ]{10}){0,23}$/);
  });
});

test('board takes the first page, and the recording holds its rows', () => {
  const board = encode({ field: SLOT }, { field: Field.create('') });
  const match = begin({ board, cols: 6 });
  assert.deepEqual([stackOf(match), match.recording.options.board], [ROWS, ROWS.join('/')]);
  assert.equal(verify(match.recording, { options: { board } }).status, 'playing');
  assert.equal(begin({ board: encode({}), cols: 6 }).state.cols, 10);
  const { recording } = match;
  assert.throws(() => verify({ ...recording, options: { ...recording.options, board } }), GameError);
});

test("the page's piece starts where it is in the air, and from the top if it has landed", () => {
  const start = (y, options) =>
    begin({
      board: encode({ field: SLOT, operation: { type: 'T', rotation: 'reverse', x: 4, y } }),
      ...options,
    }).state.active;
  assert.deepEqual(start(10), piece('T', '2', 3, 8));
  assert.deepEqual(start(10, { rows: 30 }), piece('T', '2', 3, 18));
  assert.deepEqual(start(1), piece('T', '0', 3, -1));
  assert.equal(start(10, { sequence: 'O' }).type, 'O');
});

test('a last run that ends past the field is cut off', () => {
  const text = 'v115@bhC8CeE8JeAgH';
  assert.deepEqual(parseFumen(text)[0].board, ['###...####']);
  assert.deepEqual(parseFumen(text), decode(text));
});

/** tetris-fumen writes only version 115, so this writes 110: a field of 220 cells, a piece, and an empty page. */
function encode110(marks, type, rotation, cell) {
  const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
  const digits = (number, count) =>
    Array.from({ length: count }, (_, i) => DIGITS[(number >> (6 * i)) % 64]).join('');
  const runs = marks.padStart(220, '0').match(/(.)\1*/g);
  const field = runs.map((run) => digits((8 + Number(run[0])) * 220 + run.length - 1, 2)).join('');
  return `v110@${field}${digits(type + 8 * rotation + 32 * cell, 3)}${digits(9 * 220 - 1, 2)}A${digits(0, 3)}`;
}

test('version 110 reads as tetris-fumen reads it', () => {
  const marks = fc.string({ unit: fc.constantFrom(...'000012345678'), maxLength: 100, size: 'max' });
  const cell = fc.tuple(fc.integer({ min: 2, max: 7 }), fc.integer({ min: 2, max: 18 }));
  check(marks, fc.nat(7), fc.nat(3), cell, (field, type, rotation, [x, y]) => {
    const text = encode110(`8${field}`, type, rotation, 10 * y + x);
    assert.deepEqual(parseFumen(text), decode(text));
  });
});

test("a + that a URL's query has turned into a space is restored, and other spaces are breaks", () => {
  const withPlus = anyFumen.filter((text) => text.includes('+'));
  check(withPlus, (text) => {
    assert.deepEqual(parseFumen(new URLSearchParams(`board=${text}`).get('board')), decode(text));
    assert.deepEqual(parseFumen(text.replaceAll('?', ' ')), decode(text));
  });
});

test('a quiz deals its current piece, its held piece and its queue', () => {
  const dealt = (page, options) => {
    const { active, sequence } = begin({ board: encode({ field: SLOT, ...page }), ...options }).recording
      .options;
    return [active?.type, sequence];
  };
  assert.deepEqual(dealt({ comment: '#Q=[](T)IOL' }), [undefined, 'TIOL']);
  assert.deepEqual(dealt({ comment: '#Q=[S](T)IOL;Just one way' }), [undefined, 'TSIOL']);
  assert.deepEqual(dealt({ comment: '#Q=[](T) Solve it' }), [undefined, 'T']);
  assert.deepEqual(dealt({ comment: '#Q=[](T)IOL' }, { sequence: 'Z' }), [undefined, 'Z']);
  const inAir = (type) => ({ comment: '#Q=[S](T)IOL', operation: { type, rotation: 'spawn', x: 4, y: 10 } });
  assert.deepEqual(dealt(inAir('T')), ['T', 'SIOL']);
  assert.deepEqual(dealt(inAir('S')), [undefined, 'TSIOL']);
  const { state } = begin({ rules: 'modern', board: encode(inAir('T')) });
  assert.deepEqual([state.active.type, ...state.next.slice(0, 3)], [...'TSIO']);
});
