import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Match } from '../../../src/core/match.js';
import { snake } from '../../../src/games/snake/index.js';
import { autoplay, cells, key, matchWhere, RULE_SETS, tick } from './play.js';

const TWO_ROOMS = '.#..../.#..../.#..../.#....';

test('a board fixes the size, and is recorded in one spelling', () => {
  const board = '\uFEFF\r\n   #....\r\n\t.....  \r\n ...../ ....#\r\n\r\n ';
  const { state, recording } = new Match(snake, { board, cols: 30 });
  assert.deepEqual([state.cols, state.rows, state.walls], [5, 4, cells([0, 0], [4, 3])]);
  assert.equal(recording.options.board, '#..../...../...../....#');
});

test('a blank board is no board', () => {
  assert.equal(new Match(snake, { board: ' \n' }).recording.options.board, null);
});

test('a bad board is refused with its cause', () => {
  for (const [board, message, rules] of [
    ['..../..x./..../....', /"x" in row 2, column 3/],
    ['..../..../.../....', /3 columns in row 3, but 4/],
    ['..../..../....', /4 to 200/],
    ['.'.repeat(8e6), /4 to 200/],
    ['....\n'.repeat(1e6), /4 to 200/],
    ['####/####/####/####', /no room/],
    ['.#.#/#.#./.#.#/#.#.', /no room/],
    ['...#/####/####/####', /no room/, 'modern'],
    ['#.##/...#/#.##/####', /no room/, 'field'],
  ]) {
    assert.throws(() => new Match(snake, { board, rules }), { code: 'bad-board', message });
  }
});

test('a wall ends the game', () => {
  const match = matchWhere({ board: TWO_ROOMS }, ({ body }) => key(body[0]) === '2,1');
  tick(match, 'left');
  assert.deepEqual([match.result.reason, key(match.liveState.sides[0].crash)], ['wall', '1,1']);
});

for (const rules of RULE_SETS) {
  test(`${rules}: snake and apples keep to the largest area, which wrap can widen`, () => {
    for (const wrap of [false, true]) {
      const { body, apples } = new Match(snake, { rules, board: TWO_ROOMS, apples: 50, wrap }).state;
      const columns = new Set([...body, ...apples].map(({ x }) => x));
      assert.deepEqual([body.length + apples.length, columns.has(0)], [wrap ? 20 : 16, wrap]);
    }
  });

  test(`${rules}: filling the largest area wins`, () => {
    const match = autoplay({ rules, board: '...#./.#.#./...#./####.' });
    match.advance(60_000);
    const { result, state } = match;
    assert.deepEqual([result.won, result.reason, state.apples], [true, 'full', []]);
    assert.equal(new Set(state.body.map(key)).size, 8);
  });

  test(`${rules}: in a corridor the snake starts with a cell to go to`, () => {
    for (let seed = 0; seed < (rules === 'classic' ? 1 : 10); seed++) {
      const match = new Match(snake, { rules, board: '#####/...../#####/#####', seed });
      const [head, neck] = match.state.body;
      tick(match, (neck ? neck.x < head.x : head.x === 0) ? 'right' : 'left');
      assert.equal(match.liveState.sides[0].crash, null);
    }
  });
}

test('open cells may be spaces or dashes, under an optional size line', () => {
  const boardOf = (board) => new Match(snake, { board }).recording.options.board;
  const walled = '######/#....#/.....#/#....#/######';
  for (const text of [
    '######\n#----#\n-----#\n#----#\n######',
    '######\r\n#    #\r\n     #\r\n#    #  \r\n######\r\n',
    '\n    ######\n    #    #\n         #\n    #    #\n    ######\n  ',
    '6 5\n######\n#    #\n     #\n#    #\n######',
    '\uFEFF5x6\r\n######\r\n#....#\r\n.....#\r\n#....#\r\n######',
    '\n  5, 6\n  ######\n  #    #\n       #\n  #    #\n  ######\n',
  ])
    assert.equal(boardOf(text), walled, text);
  assert.equal(boardOf('6 4\n\n  ##\n\n     #\n'), '....../..##../....../.....#');
  assert.equal(boardOf('4\n    \n #  \n    \n    '), '..../.#../..../....');
});

test('a level whose edges or size are in doubt is refused', () => {
  for (const [board, message] of [
    ['  # # \n      \n #    \n      ', /spaces for open cells, but no walls in its corners/],
    ['#####\n#  #\n#   #\n#####', /4 columns in row 2, but 5/],
    ['#####\n#   #\n\n#   #\n#####', /0 columns in row 3/],
    ['5 5\n#####\n#   #\n#   #\n#####', /size on its first line, 5 by 5/],
    ['5 4\n....\n....\n....\n....', /size on its first line, 5 by 4/],
    ['#. .#/...../...../.....', /" " in row 1, column 3/],
    ['300 4\n#  #', /4 to 200/],
    [`#  #${'\n'.repeat(1e6)}#  #`, /4 to 200/],
  ])
    assert.throws(() => new Match(snake, { board }), { code: 'bad-board', message });
});
