import type { TetrisEngine, TetrisSides } from '../rules/engine.js';
import type { TetrisOptions } from '../rules/game.js';
import type { Parts } from '../../../element/definition.js';
import { rivalOf } from '../../../element/input/two-players.js';
import type { Picture } from '../../../element/canvas/surface.js';

/** In cells: a side panel, a bare margin, and the strip above the field in which a new piece shows. */
export const PANEL = 3.4;
export const MARGIN = 0.4;
export const SKY = 1.3;
/** A preview's heading, and each piece under it. */
export const HEADING = 0.9;
export const PREVIEW = 2;

/** The panels need this much, however low the field is. */
const MIN_ROWS = 12;
/** In a narrower window, a bot's field is a small one, so that the player's own stays large. */
const TWO_FIELDS_PX = 800;
/** The room for a small field, under the next pieces. */
const SMALL_TOP = 12.4;
const SMALL_WIDTH = 3.8;
const SMALL_HEIGHT = 7.6;

/** Where a side's field is, counted from the first side's, and how large its blocks are. */
export interface Seat {
  side: TetrisEngine;
  x: number;
  y: number;
  size: number;
}

interface Layout extends Picture {
  /** The player's, and then any rival's. */
  seats: Seat[];
}

/** A long queue of previews leaves no room for the figures, which then go on the left, under the held piece. */
export function hasLeftPanel({ rules }: TetrisEngine): boolean {
  return rules.previews > 1;
}

/** The field, with the next pieces on its right, and a rival's field beside or under those. */
export function layOut({ session, presence }: Parts<TetrisSides, TetrisOptions>): Layout {
  const [side] = session.engine.sides;
  const { cols, rows } = side;
  const { rival } = session.options;
  const other = rivalOf(session);
  const left = hasLeftPanel(side) ? PANEL : MARGIN;
  const seats = [{ side, x: 0, y: 0, size: 1 }];
  let width = left + cols + PANEL;
  let height = Math.max(rows, MIN_ROWS);
  if (other && (rival === 'human' || (rival && presence.view?.innerWidth >= TWO_FIELDS_PX))) {
    seats.push({ side: other, x: width + MARGIN, y: 0, size: 1 });
    width += width + MARGIN;
    // For the names under the fields.
    height += HEADING;
  } else if (other) {
    const size = Math.min(SMALL_WIDTH / cols, SMALL_HEIGHT / rows);
    seats.push({ side: other, x: cols + 2 * MARGIN, y: SMALL_TOP, size });
    width += 3 * MARGIN + SMALL_WIDTH - PANEL;
    height = Math.max(height, SMALL_TOP + rows * size);
  }
  return { width, height: SKY + height + MARGIN, left, top: SKY, seats };
}
