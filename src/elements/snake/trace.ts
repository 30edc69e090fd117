import type { Cell } from '../../engines/cell.js';
import type { Side } from '../../engines/snake/side.js';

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

/**
 * Head and tail lag by `behind`, a share of a cell.
 * Straight runs become one line each, which keeps a very long snake cheap to draw.
 */
export function traceSnake(side: Side, behind: number): Trace {
  const { length } = side;
  const path = new Path2D();
  const portals: Cell[] = [];
  const moveTo = ({ x, y }: Cell): void => path.moveTo(x, y);
  const lineTo = ({ x, y }: Cell): void => path.lineTo(x, y);
  let segment = side.segment(0);
  let heads: Cell[] = [segment];
  let run: Cell | undefined;
  const tail = behind ? side.vacated : null;
  const last = tail ? length : length - 1;
  for (let i = 1; i <= last; i++) {
    const to = i < length ? side.segment(i) : tail!;
    const { entry } = segment;
    const from = entry ?? segment;
    const step = stepBetween(from, to);
    const along = ({ x, y }: Cell, share: number): Cell => ({ x: x + step.x * share, y: y + step.y * share });
    const start = i === 1 ? behind : 0;
    const end = i === length ? behind : 1;
    const wraps = from.x + step.x !== to.x || from.y + step.y !== to.y;
    if (entry) {
      portals.push(segment, entry);
      lineTo(segment);
    } else if (i === 1) heads = wraps ? [along(from, start), along(to, start - 1)] : [along(from, start)];
    if (entry || i === 1) moveTo(along(from, start));
    else if (step.x !== run?.x || step.y !== run.y) lineTo(from);
    if (wraps) {
      lineTo(along(from, end));
      moveTo(along(to, start - 1));
    }
    if (i === last) lineTo(along(to, end - 1));
    segment = to;
    run = step;
  }
  return { path, heads, portals };
}
