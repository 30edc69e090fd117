import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { encoder, Field } from 'tetris-fumen';
import { formatRecording, Match, parsePuzzle, trafficJam } from '../../dist/engines.js';
import { drawSvg } from '../../dist/svg.js';
import { colorAttributes } from '../../dist/svg/colors.js';

const PUZZLE = '..B.../..B.../AAB.../....../..CC../......';
const STACK = '####....../###TTT####/####T#####';
const WALLS = '......../......../......../..##..../......../........';
const FUMEN = encoder.encode([
  { field: Field.create('XXXX__XXXX'), comment: 'First' },
  { operation: { type: 'O', rotation: 'spawn', x: 4, y: 0 }, comment: '</desc> & \u0001' },
]);

const textOf = (svg, name) => svg.match(`<${name}>(.*?)</${name}>`)[1];
const descriptionOf = (source, options) => textOf(drawSvg(source, options), 'desc');

describe('drawSvg', () => {
  it('describes a board of each game', () => {
    assert.equal(
      descriptionOf(PUZZLE),
      'A lot of 6 columns and 6 rows. Exit: Right. Red car, horizontal, row 3, column 1. ' +
        'Truck B, vertical, row 1, column 3. Car C, horizontal, row 5, column 3.',
    );
    assert.match(
      descriptionOf(STACK),
      /^Row 1: 4 × filled, 6 × empty. Row 2: 3 × filled, 3 × T, 4 × filled./,
    );
    assert.match(
      descriptionOf(WALLS, { game: 'snake-game' }),
      /^A board of 8 columns and 6 rows. Snake: length 3.* Walls: row 4, column 3; row 4, column 4.$/,
    );
    assert.equal(descriptionOf(PUZZLE, { description: 'Zoë' }), 'Zoë');
  });

  it("chooses a fumen's page, and keeps its comment as text", () => {
    assert.match(descriptionOf(FUMEN), /4 × filled, 2 × empty, 4 × filled. First$/);
    assert.match(
      descriptionOf(FUMEN, { page: 2 }),
      /4 × filled, 2 × O, 4 × filled. &#60;\/desc&#62; &#38; +$/,
    );
  });

  it('draws a puzzle alike from text, an object, a pack and a moment of a recording', () => {
    const match = new Match(trafficJam, { board: PUZZLE });
    match.start();
    match.advance(100);
    match.input('C-2');
    const moved = PUZZLE.replace('..CC..', 'CC....');
    assert.equal(drawSvg(parsePuzzle(PUZZLE)), drawSvg(PUZZLE));
    assert.equal(drawSvg([PUZZLE, moved].join('\n').replaceAll('/', ''), { level: 2 }), drawSvg(moved));
    assert.equal(drawSvg(match.recording, { timeMs: 99 }), drawSvg(PUZZLE));
    assert.equal(drawSvg(formatRecording(match.recording)), drawSvg(moved));
    assert.notEqual(drawSvg(moved), drawSvg(PUZZLE));
  });

  it('has the size and the letters that are asked for', () => {
    const svg = drawSvg(PUZZLE, { cellSize: 10, showIds: true });
    assert.match(svg, /^<svg [^>]*width="66" height="66"/);
    assert.deepEqual(svg.match(/\w+(?=<\/text>)/g), ['A', 'B', 'C']);
    assert.doesNotMatch(drawSvg(PUZZLE), /<text/);
  });

  it('draws every kind of recording in every theme, small and with plain colours', () => {
    for (const folder of ['test/fixtures/recordings-1', 'test/fixtures/recordings-1-added']) {
      for (const file of readdirSync(folder)) {
        const { recording } = JSON.parse(readFileSync(`${folder}/${file}`));
        const timeMs = Math.min(recording.durationMs, 20_000);
        const pictures = ['light', 'dark', 'print'].map((theme) => drawSvg(recording, { theme, timeMs }));
        assert.equal(new Set(pictures).size, 3, file);
        for (const svg of pictures) {
          assert.ok(svg.length < 30_000, `${file} has ${svg.length} characters`);
          assert.doesNotMatch(svg, /NaN|undefined|Infinity|\d{5}e-/, file);
          for (const [, color] of svg.matchAll(/(?:fill|stroke)="(.*?)"/g)) {
            assert.match(color, /^(none|#\w{3}|#\w{6}|hsl\(.*,.*\))$/, file);
          }
        }
      }
    }
  });

  it('gives one id to one sprite, so that pictures can share a page', () => {
    const page = ['light', 'print'].map((theme) => drawSvg(STACK, { theme })).join('') + drawSvg(FUMEN);
    const symbols = page.match(/<symbol.*?<\/symbol>/g);
    const ids = symbols.map((symbol) => symbol.match(/id="(\w+)"/)[1]);
    assert.equal(new Set(ids).size, new Set(symbols).size);
  });

  it('writes OKLCH as the same colour in hex', () => {
    assert.deepEqual(colorAttributes('fill', 'oklch(0.62796 0.25768 29.234)'), { fill: '#ff0000' });
    assert.deepEqual(colorAttributes('fill', 'oklch(0.44027 0.1603 303.37)'), { fill: '#663399' });
  });

  for (const [source, options, message] of [
    [WALLS, {}, /could be of snake-game or tetris-game/],
    [STACK.slice(0, -1), {}, /9 cells in row 3/],
    [' \n', {}, /is empty/],
    [7, {}, /A board or a recording is needed, not 7/],
    [PUZZLE, { theme: 'blue' }, /theme must be one of light, dark, print/],
    [PUZZLE, { level: 2 }, /level must be at most 1/],
    [PUZZLE, { timeMs: 0 }, /A time needs a recording/],
    [FUMEN, { page: 3 }, /page must be at most 2/],
    [new Match(trafficJam).recording, { timeMs: 1 }, /at most 0 ms/],
    [new Match(trafficJam).recording, { game: 'snake-game' }, /is of "traffic-jam", not snake-game/],
  ]) {
    it(`refuses: ${message.source}`, () =>
      assert.throws(() => drawSvg(source, options), { name: 'GameError', message }));
  }
});
