import type { CanvasSize } from '../../../element/canvas/surface.js';
import type { TetrisEngine } from '../rules/engine.js';

/** In cells: a side panel, and a bare margin. */
export const PANEL = 3.4;
export const MARGIN = 0.4;
/** The well reaches this far above the field's top row, so that a new piece appears inside it. */
export const SPAWN_AREA = 1.05;
/** The room above the top row. */
export const TOP = 1.3;
/** A preview's heading, and each piece under it. */
export const HEADING = 0.9;
export const PREVIEW = 2;

/** The panels need this much, however low the field is. */
const MIN_ROWS = 12;
/** In a narrower window, the field of a bot or of a player elsewhere is a small one, so that the player's own stays large. */
const TWO_FIELDS_PX = 800;
/** The room for a small field, under the next pieces. */
const SMALL_TOP = 12.4;
const SMALL_WIDTH = 3.8;
const SMALL_HEIGHT = 7.6;

/** Where a side's field is, counted from the first side's, and the size of its blocks. */
export interface FieldPlace {
  side: TetrisEngine;
  x: number;
  y: number;
  size: number;
}

export interface Layout extends Required<CanvasSize> {
  /** The player's, and then any rival's. */
  fields: FieldPlace[];
  /** The labels that name the two sides. */
  names: string[];
}

/** A long queue of previews leaves no room for the figures, which then go on the left, under the held piece. */
export function hasLeftPanel({ rules }: TetrisEngine): boolean {
  return rules.previews > 1;
}

/**
 * The field, with the next pieces on its right, and a rival's field beside or under those.
 * @param other - The second side, or the run that is raced.
 * @param rival - Who plays the second side, as this screen sees it.
 */
export function layOut(
  side: TetrisEngine,
  other: TetrisEngine | undefined,
  rival: string | null,
  windowPx: number,
): Layout {
  const { cols, rows } = side;
  const left = hasLeftPanel(side) ? PANEL : MARGIN;
  const fields = [{ side, x: 0, y: 0, size: 1 }];
  let width = left + cols + PANEL;
  let height = Math.max(rows, MIN_ROWS);
  if (other && (rival === 'human' || (rival && windowPx >= TWO_FIELDS_PX))) {
    fields.push({ side: other, x: width + MARGIN, y: 0, size: 1 });
    width += width + MARGIN;
    // For the names under the fields.
    height += HEADING;
  } else if (other) {
    const size = Math.min(SMALL_WIDTH / cols, SMALL_HEIGHT / rows);
    fields.push({ side: other, x: cols + 2 * MARGIN, y: SMALL_TOP, size });
    width += 3 * MARGIN + SMALL_WIDTH - PANEL;
    height = Math.max(height, SMALL_TOP + rows * size);
  }
  const names = rival === 'human' ? ['player-1', 'player-2'] : ['you', 'rival'];
  return { width, height: TOP + height + MARGIN, left, top: TOP, fields, names };
}
