import assert from 'node:assert/strict';
import { test } from 'node:test';
import { modern, piece, play } from './setup.js';

// Written out in full as published, with +y up, where the engine derives half of them.
const JLSTZ = {
  '0R': '0,0 -1,0 -1,1 0,-2 -1,-2',
  R0: '0,0 1,0 1,-1 0,2 1,2',
  R2: '0,0 1,0 1,-1 0,2 1,2',
  '2R': '0,0 -1,0 -1,1 0,-2 -1,-2',
  '2L': '0,0 1,0 1,1 0,-2 1,-2',
  L2: '0,0 -1,0 -1,-1 0,2 -1,2',
  L0: '0,0 -1,0 -1,-1 0,2 -1,2',
  '0L': '0,0 1,0 1,1 0,-2 1,-2',
  '02': '0,0 0,1 1,1 -1,1 1,0 -1,0',
  20: '0,0 0,-1 -1,-1 1,-1 -1,0 1,0',
  RL: '0,0 1,0 1,2 1,1 0,2 0,1',
  LR: '0,0 -1,0 -1,2 -1,1 0,2 0,1',
};
const I = {
  '0R': '0,0 -2,0 1,0 -2,-1 1,2',
  R0: '0,0 2,0 -1,0 2,1 -1,-2',
  R2: '0,0 -1,0 2,0 -1,2 2,-1',
  '2R': '0,0 1,0 -2,0 1,-2 -2,1',
  '2L': '0,0 2,0 -1,0 2,1 -1,-2',
  L2: '0,0 -2,0 1,0 -2,-1 1,2',
  L0: '0,0 1,0 -2,0 1,-2 -2,1',
  '0L': '0,0 -1,0 2,0 -1,2 2,-1',
  '02': '0,0 0,1',
  20: '0,0 0,-1',
  RL: '0,0 1,0',
  LR: '0,0 -1,0',
};

const covers = (cells, { x, y }) => cells.some((cell) => cell.x === x && cell.y === y);

function actionFor(from, to) {
  return [null, 'rotate-cw', 'rotate-180', 'rotate-ccw'][('0R2L'.indexOf(to) + 4 - '0R2L'.indexOf(from)) % 4];
}

/** A field that is solid but for the given cells and a far column. */
function carve(open) {
  return Array.from({ length: 20 }, (_, y) =>
    Array.from({ length: 12 }, (_, x) => (x === 11 || covers(open, { x, y }) ? '.' : '#')).join(''),
  );
}

/** Turns a piece that has room only where it is and at `places`. */
function turnInCave(active, to, places) {
  const open = [active, ...places].flatMap(({ cells }) => cells);
  const match = modern({ active, board: carve(open) });
  return { open, match, accepted: match.input(actionFor(active.orientation, to)) };
}

for (const type of 'IJLSTZ') {
  test(`${type} takes the first kick that fits, in quarter turns and half turns`, () => {
    for (const [[from, to], offsets] of Object.entries(type === 'I' ? I : JLSTZ)) {
      const active = piece(type, from, 3, 8);
      const places = offsets.split(' ').map((offset) => {
        const [right, up] = offset.split(',').map(Number);
        return piece(type, to, 3 + right, 8 - up);
      });
      // Every set of open places, so that the order of the kicks matters too.
      for (let set = 0; set < 1 << places.length; set++) {
        const { open, match, accepted } = turnInCave(
          active,
          to,
          places.filter((_, i) => (set >> i) & 1),
        );
        const expected = places.find(({ cells }) => cells.every((cell) => covers(open, cell)));
        assert.deepEqual(
          [accepted, match.liveState.active],
          [!!expected, expected ?? active],
          `${from}>${to} ${set}`,
        );
      }
    }
  });
}

test('O turns without changing its cells', () => {
  for (const to of 'R2L') {
    assert.deepEqual(turnInCave(piece('O', '0', 3, 8), to, []).match.state.active, piece('O', to, 3, 8));
  }
});

test('walls and floor kick as blocks do', () => {
  assert.deepEqual(
    play(modern({ active: piece('T', 'R', -1, 5) }), 'rotate-cw').state.active,
    piece('T', '2', 0, 5),
  );
  assert.deepEqual(
    play(modern({ active: piece('I', '0', 3, 18) }), 'rotate-cw').state.active,
    piece('I', 'R', 4, 16),
  );
});

const spinOf = (options, script) => play(modern(options), `${script} hard-drop`).state.lastLock.spin;
const SLOT = ['#.....', '...##.', '#.###.'];

test('a T turned into three corners, both front ones among them, is a full spin', () => {
  assert.equal(spinOf({ board: SLOT, active: piece('T', 'R', 0, 17) }, 'rotate-cw'), 'full');
});

test('with one front corner open it is a mini', () => {
  assert.equal(spinOf({ board: SLOT, active: piece('T', 'R', 0, 17) }, 'rotate-ccw'), 'mini');
});

/** The spin of a T that turns in a cave, from the box at 3,8 to one at `left`, `top`. */
function spinInCave(from, to, left, top, alsoOpen = []) {
  const place = piece('T', to, left, top);
  const { match } = turnInCave(piece('T', from, 3, 8), to, [place, { cells: alsoOpen }]);
  assert.deepEqual(match.state.active, place);
  assert.equal(match.liveState.dropRows, 0);
  return play(match, 'hard-drop').state.lastLock.spin;
}

test('walls and floor count as filled corners', () => {
  assert.equal(spinOf({ board: ['.###'], active: piece('T', '0', 0, 17) }, 'rotate-cw'), 'mini');
  assert.equal(spinOf({ board: ['..#.', '....'], active: piece('T', 'R', -1, 17) }, 'rotate-ccw'), 'mini');
});

test('two corners make no spin', () => {
  assert.equal(spinOf({ board: SLOT.slice(1), active: piece('T', 'R', 0, 17) }, 'rotate-cw'), 'none');
});

test('only T spins', () => {
  const { match } = turnInCave(piece('S', '0', 3, 8), 'R', [piece('S', 'R', 3, 8)]);
  assert.equal(play(match, 'hard-drop').state.lastLock.spin, 'none');
});

test('a shift after the turn cancels the spin, and a refused move does not', () => {
  // The turn kicks the T down to the floor. It has three corners there, and one cell to the left too.
  const options = { board: ['#..#.', '.....'], active: piece('T', 'R', 0, 17) };
  assert.equal(spinOf(options, 'rotate-ccw'), 'mini');
  assert.equal(spinOf(options, 'rotate-ccw right soft-drop'), 'mini');
  assert.equal(spinOf(options, 'rotate-ccw left'), 'none');
});

test('a fall of one row after the turn cancels the spin', () => {
  const open = [piece('T', 'R', 3, 8), piece('T', 'R', 3, 9)];
  const { match } = turnInCave(piece('T', '0', 3, 8), 'R', open);
  assert.equal(match.liveState.dropRows, 1);
  assert.equal(play(match, 'hard-drop').state.lastLock.spin, 'none');
});

test('the fifth kick makes a mini full, in every quarter turn', () => {
  assert.equal(spinInCave('0', 'R', 2, 10, [{ x: 4, y: 12 }]), 'full');
  assert.equal(spinInCave('R', '2', 4, 6), 'full');
});

test('the fifth kick still needs three corners', () => {
  assert.equal(
    spinInCave('0', 'R', 2, 10, [
      { x: 4, y: 12 },
      { x: 2, y: 12 },
    ]),
    'none',
  );
});

test('the fifth kick of a half turn leaves a mini a mini', () => {
  assert.equal(spinInCave('R', 'L', 3, 6, [{ x: 3, y: 6 }]), 'mini');
});

test('each turn is judged anew', () => {
  const open = [
    piece('T', 'R', 2, 10),
    {
      cells: [
        { x: 2, y: 11 },
        { x: 4, y: 12 },
      ],
    },
  ];
  const { match } = turnInCave(piece('T', '0', 3, 8), 'R', open);
  play(match, 'rotate-ccw rotate-cw');
  assert.deepEqual(match.state.active, open[0]);
  assert.equal(play(match, 'hard-drop').state.lastLock.spin, 'mini');
});
