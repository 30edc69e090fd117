import type { TetrisEngine } from '../../engines/tetris/engine.js';
import type { Picture } from '../../shell/stage/surface.js';

/** In cells: a side panel, a bare margin, and the strip above the field in which a new piece shows. */
export const PANEL = 3.4;
export const MARGIN = 0.4;
export const SKY = 1.3;
/** A preview's heading, and each piece under it. */
export const HEADING = 0.9;
export const PREVIEW = 2;

/** The panels need this much, however low the field is. */
const MIN_ROWS = 12;
/** The room for a small field, under the next pieces. */
export const SMALL = { top: 12.4, width: 3.8, height: 7.6 };

/** Where a side's field is, counted from the first side's, and how large its blocks are. */
export interface Seat {
  x: number;
  y: number;
  size: number;
}

export const FIRST_SEAT: Seat = { x: 0, y: 0, size: 1 };

export interface Layout {
  picture: Picture;
  /** One for each side. */
  seats: Seat[];
}

/** A long queue of previews leaves no room for the figures, which then go on the left, under the held piece. */
export function hasLeftPanel({ rules }: TetrisEngine): boolean {
  return rules.previews > 1;
}

/** The field, with the next pieces on its right. */
export function layOut(side: TetrisEngine, rival?: 'full' | 'small'): Layout {
  const { cols, rows } = side;
  const left = hasLeftPanel(side) ? PANEL : MARGIN;
  const picture = {
    width: left + cols + PANEL,
    height: SKY + Math.max(rows, MIN_ROWS) + MARGIN,
    left,
    top: SKY,
  };
  const seats = [FIRST_SEAT];
  if (rival === 'full') {
    seats.push({ x: picture.width + MARGIN, y: 0, size: 1 });
    picture.width += picture.width + MARGIN;
    // For the names under the fields.
    picture.height += HEADING;
  } else if (rival) {
    const size = Math.min(SMALL.width / cols, SMALL.height / rows);
    seats.push({ x: cols + 2 * MARGIN, y: SMALL.top, size });
    picture.width += 3 * MARGIN + SMALL.width - PANEL;
    picture.height = Math.max(picture.height, SKY + SMALL.top + rows * size + MARGIN);
  }
  return { picture, seats };
}
