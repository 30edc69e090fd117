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

/** The field, with the next pieces on its right and, where the rules have one, the held piece on its left. */
export function pictureOf({ cols, rows, rules }: TetrisEngine): Picture {
  const left = rules.hold ? PANEL : MARGIN;
  return { width: left + cols + PANEL, height: SKY + Math.max(rows, MIN_ROWS) + MARGIN, left, top: SKY };
}
