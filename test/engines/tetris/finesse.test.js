import assert from 'node:assert/strict';
import { test } from 'node:test';
import { begin, modern, piece, play } from './setup.js';

const faults = (match, script) => play(match, `${script} hard-drop`).state.finesseFaults;

function holdToWall(match, direction) {
  match.press(direction);
  match.advance(0);
  match.release(direction);
  return match;
}

test('presses beyond the fewest are faults', () => {
  for (const [sequence, script, expected] of [
    ['T', 'left*2', 0],
    ['T', 'left*3', 2],
    ['T', 'left*5', 4],
    ['T', 'right*3', 1],
    ['T', 'left right', 2],
    ['T', 'rotate-cw*2', 1],
    ['T', 'rotate-cw*3', 2],
    ['T', 'soft-drop*3', 0],
    ['O', 'rotate-cw', 1],
    ['I', 'rotate-180', 1],
    ['I', 'rotate-cw left', 1],
    ['S', 'rotate-cw left', 1],
    ['S', 'rotate-ccw', 0],
  ])
    assert.equal(faults(modern({ sequence }), script), expected, `${sequence} ${script}`);
});

test('a held direction is one press, however far it goes', () => {
  const match = holdToWall(modern({ sequence: 'O', das: 0, arr: 0, cols: 40 }), 'left');
  assert.equal(faults(match, 'right'), 0);
  assert.equal(faults(modern({ sequence: 'O', cols: 40 }), 'left*18'), 16);
  assert.equal(faults(modern({ sequence: 'O', cols: 40 }), 'left*9'), 0);
});

test('a direction held from the piece before earns no credit', () => {
  const match = modern({ sequence: 'OOO', das: 0, arr: 0 });
  match.press('left');
  assert.equal(faults(match, 'hard-drop rotate-cw*2'), 1);
});

test('the classic rules have no half turn and no turn back to miss', () => {
  for (const script of ['rotate-cw*2', 'rotate-cw*3', 'rotate-ccw'])
    assert.equal(faults(begin({ sequence: 'T' }), script), 0, script);
  assert.equal(faults(begin({ sequence: 'T' }), 'rotate-cw*5'), 4);
});

test('faults add up, and a hold starts the count afresh', () => {
  assert.equal(faults(modern({ sequence: 'TTTT' }), 'left right hard-drop left right hold left*3'), 4);
});

test('a tucked piece is exempt, and so is one that active placed', () => {
  const roofed = () => modern({ sequence: 'O', board: '####....../........../..........' });
  assert.equal(faults(roofed(), 'left right soft-drop*19 left*2'), 0);
  assert.equal(faults(roofed(), 'left right soft-drop*19 right'), 2);
  assert.equal(faults(modern({ active: piece('O', '0', 0, 0) }), 'right*4'), 0);
});

test('every place has a count, at any width', () => {
  for (const rules of ['classic', 'modern'])
    for (const cols of [4, 5, 11])
      for (const sequence of 'IJLOSTZ')
        for (let turns = 0; turns < 4; turns++)
          for (let x = 0; x < cols; x++) {
            const count = faults(begin({ rules, cols, sequence }), `rotate-cw*${turns} left*20 right*${x}`);
            assert.ok(Number.isInteger(count) && count > 10);
          }
});
