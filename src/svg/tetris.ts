import { optionError } from '../core/options.js';
import type { BasicBrush } from '../element/canvas/basic-brush.js';
import { describeRows, Diagram } from '../games/tetris/element/diagram.js';
import { TETRIS_LABELS } from '../games/tetris/element/labels.js';
import { HEADING, layOut, PANEL, type FieldPlace } from '../games/tetris/element/layout.js';
import { paintField, TETRIS_COLORS } from '../games/tetris/element/painter.js';
import { DEFAULT_COLS } from '../games/tetris/formats/board.js';
import type { TetrisEngine, TetrisSides } from '../games/tetris/rules/engine.js';
import { inEnglish } from './english.js';
import type { Picture } from './picture.js';

const localize = inEnglish(TETRIS_LABELS);

const COMMON = {
  name: TETRIS_LABELS.name,
  // The element has its frame behind the canvas, and its headings as text over it.
  colors: { ...TETRIS_COLORS, surface: 'light-dark(#fff, #1c2233)', text: 'light-dark(#1c2233, #f0f3fa)' },
  cellSize: 24,
};

/** A board or a fumen's page, as `mode="view"` shows it. */
export function diagramPicture(text: string, page: number): Picture {
  const diagram = new Diagram(text, DEFAULT_COLS);
  const { length } = diagram.pages;
  if (page > length) throw optionError('page', `must be at most ${length}, the number of pages`, page);
  diagram.page = diagram.pages[page - 1];
  return {
    ...COMMON,
    description: `${diagram.describe(localize)} ${diagram.page.comment}`.trim(),
    size: diagram.size,
    paint: (brush) => diagram.paint(brush),
  };
}

function describeSide(side: TetrisEngine): string {
  const { board, active, hold, next } = side.snapshot();
  const stack = board.filter((row) => /[^.]/.test(row));
  const sentences = [
    stack.length ? `The stack, from its top. ${describeRows(stack, localize)}` : 'The field is empty.',
    active && `Falling: ${active.type}.`,
    hold && `Held: ${hold}.`,
    `Next: ${next.join(', ')}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function paintHeadings(brush: BasicBrush, { side, x }: FieldPlace): void {
  if (side.rules.hold) brush.text('text', TETRIS_LABELS.hold, x - PANEL / 2, HEADING / 2, 0.5);
  brush.text('text', TETRIS_LABELS.next, x + side.cols + PANEL / 2, HEADING / 2, 0.5);
}

/** A game in progress: each side's field, with its held and next pieces. */
export function tetrisPicture({ sides }: TetrisSides): Picture {
  const { fields, ...size } = layOut(sides[0], sides[1], sides[0].options.rival, Infinity);
  const describePlayer = (side: TetrisEngine): string => `Player ${side.player}. ${describeSide(side)}`;
  return {
    ...COMMON,
    description: sides.map(sides.length > 1 ? describePlayer : describeSide).join(' '),
    size,
    paint(brush) {
      brush.box('surface', -size.left, -size.top, size.width, size.height, 0.4);
      for (const field of fields) {
        paintField(brush, field, true);
        paintHeadings(brush, field);
      }
    },
  };
}
