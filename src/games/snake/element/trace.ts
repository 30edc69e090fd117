import type { Cell } from '../../../core/cell.js';
import { isSameCell } from '../rules/cells.js';
import type { Side } from '../rules/side.js';

export interface Trace {
  /** The middle line of the body. */
  path: Path2D;
  /** Two while the head crosses a joined edge. */
  heads: Cell[];
  /** Both ends of each portal that the body still passes through. */
  portals: Cell[];
}

/** One cell's way from `from` to `to`. Across a joined edge it leads off the board, not back over it. */
export function stepBetween(from: Cell, to: Cell): Cell {
  const short = (distance: number): number => (Math.abs(distance) > 1 ? -Math.sign(distance) : distance);
  return { x: short(to.x - from.x), y: short(to.y - from.y) };
}

/** Head and tail lag by `behind`, a share of a cell. */
export function traceSnake(side: Side, behind: number): Trace {
  const { length, vacated } = side;
  const path = new Path2D();
  const portals: Cell[] = [];
  let segment = side.segment(0);
  let heads: Cell[] = [segment];
  for (let i = 1; i <= length; i++) {
    const to = i < length ? side.segment(i) : behind && vacated;
    if (!to) break;
    const { entry } = segment;
    const from = entry ?? segment;
    const step = stepBetween(from, to);
    const start = i === 1 ? behind : 0;
    const end = i === length ? behind : 1;
    const beyond = { x: to.x - step.x, y: to.y - step.y };
    // A step across a joined edge shows twice: off one side of the board, and in from beyond the other.
    const origins = isSameCell(from, beyond) ? [from] : [from, beyond];
    const starts = origins.map(({ x, y }, wrapped) => {
      const first = { x: x + step.x * start, y: y + step.y * start };
      if (wrapped || entry || i === 1) path.moveTo(first.x, first.y);
      path.lineTo(x + step.x * end, y + step.y * end);
      return first;
    });
    if (entry) portals.push(segment, entry);
    else if (i === 1) heads = starts;
    segment = to;
  }
  return { path, heads, portals };
}
