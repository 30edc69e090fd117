import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Match, trafficJam, verify } from '../../../src/engines.js';
import { trafficRules } from '../../../src/games/traffic-jam/rules/game.js';
import { PACK } from '../../../src/games/traffic-jam/rules/pack.js';
import { parsePuzzles, spellPuzzle } from '../../../src/games/traffic-jam/formats/index.js';
import { readSpelt } from '../../../src/games/traffic-jam/formats/one-line.js';

const TALL = '4x5-top-P.1.2.v.2-AB.0.0.h.2-3.4';

test('the rules alone play a spelt board as the whole game does', () => {
  for (const board of [PACK[0], TALL])
    assert.deepEqual(
      new Match(trafficRules, { board }).recording,
      new Match(trafficJam, { board }).recording,
    );
  assert.throws(() => new Match(trafficRules, {}), { code: 'bad-board' });
});

test('the built-in levels are spelt already, so a board finds its par', () => {
  assert.deepEqual(PACK.map(readSpelt).map(spellPuzzle), PACK);
});

test('a plain pack reads the same with and without a comment above it', () => {
  const text = `\ufeff05 ${PACK[0]} 23\r\n\r\n  ${TALL}\t7  \r\n`;
  assert.deepEqual(parsePuzzles(text).map(spellPuzzle), [PACK[0], TALL]);
  assert.deepEqual(parsePuzzles(text), parsePuzzles(`# by the other readers\n${text}`));
});

test('a recording holds the longest spelt board, but no pack and no other format', () => {
  const vehicles = Array.from({ length: 72 }, (_, i) => ({
    id: String.fromCodePoint(0x1f600 + i).repeat(16),
    x: 2 * (i % 6),
    y: Math.floor(i / 6),
    length: 2,
    axis: 'x',
  }));
  const longest = spellPuzzle({ cols: 12, rows: 12, exit: 'right', vehicles, walls: [] });
  const { recording } = new Match(trafficJam, { board: longest });
  assert.deepEqual(verify(recording).state.vehicles, vehicles);
  for (const board of [PACK.join('\n'), '..../AA../..../....', 'o'.repeat(1_000_000)]) {
    assert.throws(() => verify({ ...recording, options: { ...recording.options, board } }), {
      code: 'bad-recording',
      message: /holds no board/,
    });
  }
});
