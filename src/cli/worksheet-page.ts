// The HTML of a worksheet. It is one file, with no script, and is laid out to fit both A4 and Letter.
import type { Move, Puzzle } from '../games/traffic-jam/index.js';
import { escapeText } from '../svg/markup.js';
import { toSvg } from '../svg/picture.js';
import { puzzlePicture } from '../svg/traffic-jam.js';
import { counted } from './output.js';

export interface Exercise {
  puzzle: Puzzle;
  moves: Move[];
  /** No solution is shorter than `moves`. */
  optimal: boolean;
}

export interface Worksheet {
  title: string;
  /** Null for puzzles from a file. */
  seed: string | null;
  exercises: Exercise[];
  hasAnswers: boolean;
}

/** As many lines as fit beside a board of 6 by 6. */
const MIN_LINES = 7;
/** A line holds four moves in a pupil's hand, and most answers are longer than the shortest. */
const MOVES_A_LINE = 3;
/** Three puzzles of this height fit under the heading on Letter, which is the shorter paper. */
const BOARD_MM = 64;
/** With less, the letters on a large board would be too small to read. */
const MIN_CELL_MM = 8;

const STYLES = `
@page { margin: 12mm; }
body { max-width: 186mm; margin: auto; background: #fff; color: #000; font: 11pt/1.35 system-ui, sans-serif; }
header { display: flex; gap: 8mm; align-items: baseline; justify-content: space-between; }
h1 { margin: 0; font-size: 17pt; overflow-wrap: anywhere; }
h2 { margin: 0 0 1mm; font-size: 12pt; break-after: avoid; }
h2 small { font-size: 10pt; font-weight: normal; }
p { margin: 2mm 0 0; }
.name { flex: none; width: 76mm; border-bottom: 0.2mm solid; }
section { padding-top: 4mm; break-inside: avoid; }
.exercise { display: flex; gap: 7mm; align-items: start; }
.exercise > svg { flex: none; }
.lines { flex: 1; }
.lines div { height: 9mm; border-bottom: 0.2mm solid #777; }
.answers { break-before: page; }
ol { display: grid; grid-template-columns: repeat(auto-fill, minmax(29mm, 1fr)); margin: 0; padding: 0; font-size: 10pt; }
li { margin-left: 8mm; white-space: nowrap; }
@media screen { body { padding: 12mm; } .answers { margin-top: 20mm; } }
`;

const INSTRUCTIONS =
  'Slide the vehicles along their lanes until the striped red car reaches the gap. ' +
  'Write each move as a letter, a direction and a number of cells, like “B down 2”.';

function heading({ moves, optimal }: Exercise, index: number): string {
  const count = `${optimal ? 'Fewest' : 'Can be done in'}: ${counted(moves.length, 'move')}`;
  return `<h2>Puzzle ${index + 1} <small>${count}</small></h2>`;
}

function renderExercise(exercise: Exercise, index: number): string {
  const { puzzle, moves } = exercise;
  const picture = puzzlePicture(puzzle, true);
  const cellMm = Math.max(MIN_CELL_MM, BOARD_MM / Math.max(picture.size.width, picture.size.height));
  const svg = toSvg(picture, { theme: 'print', cellSize: Math.floor((cellMm * 96) / 25.4) });
  const lines = '<div></div>'.repeat(Math.max(MIN_LINES, Math.ceil(moves.length / MOVES_A_LINE)));
  return `<section>${heading(exercise, index)}<div class="exercise">${svg}<div class="lines">${lines}</div></div></section>`;
}

/** As in "B down 2", which `check` reads. */
function inWords({ vehicles }: Puzzle, { id, by }: Move): string {
  const { axis } = vehicles.find((vehicle) => vehicle.id === id)!;
  const [back, forward] = axis === 'x' ? ['left', 'right'] : ['up', 'down'];
  return `${id} ${by > 0 ? forward : back} ${Math.abs(by)}`;
}

function renderAnswer(exercise: Exercise, index: number): string {
  const items = exercise.moves.map((move) => `<li>${escapeText(inWords(exercise.puzzle, move))}</li>`);
  return `<section>${heading(exercise, index)}<ol>${items.join('')}</ol></section>`;
}

export function renderWorksheet({ title, seed, exercises, hasAnswers }: Worksheet): string {
  const origin = seed === null ? '' : ` The seed of this sheet is “${escapeText(seed)}”.`;
  const answers = [
    '<div class="answers">',
    `<h1>${escapeText(title)}: answers</h1>`,
    `<p>A puzzle may have other solutions that are as short.${origin}</p>`,
    ...exercises.map(renderAnswer),
    '</div>',
  ];
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=800">',
    `<title>${escapeText(title)}</title>`,
    `<style>${STYLES}</style>`,
    `<header><h1 dir="auto">${escapeText(title)}</h1><div class="name">Name</div></header>`,
    `<p>${INSTRUCTIONS}</p>`,
    ...exercises.map(renderExercise),
    ...(hasAnswers ? answers : []),
    '</html>',
  ].join('\n');
}
