import type { Cell } from '../../../core.js';
import { isSameCell } from '../rules/cells.js';
import type { Side } from '../rules/side.js';

export const BODY_RADIUS = 0.38;
const TIP_RADIUS = 0.2;
/** The body narrows over this many cells before its tip. */
const TAPER_CELLS = 2;

/** The shape of a snake, as SVG path data. Coordinates are those of cells' top left corners. */
export interface Trace {
  /** The middle line of the whole snake. */
  spine: string;
  /** The middle line of the body, up to where the tail narrows. */
  body: string;
  /** The outline of the narrowing tail. */
  tail: string;
  /** Two while the head crosses a joined edge. */
  heads: Cell[];
  /** Both ends of each portal that the body still passes through. */
  portals: Cell[];
}

/** One cell's step from `from` toward `to`. Across a joined edge it leads off the board, not back over it. */
export function stepBetween(from: Cell, to: Cell): Cell {
  const shortest = (distance: number): number => (Math.abs(distance) > 1 ? -Math.sign(distance) : distance);
  return { x: shortest(to.x - from.x), y: shortest(to.y - from.y) };
}

/** Long fractions would make the path slower to write and to parse, in every frame. */
function point(x: number, y: number): string {
  return `${Math.round(x * 200) / 200} ${Math.round(y * 200) / 200}`;
}

/** The outline around two discs. */
function capsule(from: Cell, fromRadius: number, to: Cell, toRadius: number): string {
  const side = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
  const halfCircle = ({ x, y }: Cell, radius: number, sign: number): string => {
    const [dx, dy] = [sign * radius * Math.cos(side), sign * radius * Math.sin(side)];
    return `${point(x + dx, y + dy)}A${point(radius, radius)} 0 0 1 ${point(x - dx, y - dy)}`;
  };
  return `M${halfCircle(from, fromRadius, 1)}L${halfCircle(to, toRadius, -1)}z`;
}

/** @param lag - The share of its last move that the snake has yet to glide. Its head and its tail are that far behind. */
export function traceSnake(side: Side, lag: number): Trace {
  const { length, vacated } = side;
  const trace: Trace = {
    spine: '',
    body: '',
    tail: '',
    heads: [side.segment(0)],
    portals: [],
  };
  // Places along the body are counted in cells from the head's cell.
  const tip = length - 1 + (vacated ? lag : 0);
  const taperCells = length > TAPER_CELLS + 1 ? TAPER_CELLS : 1;
  const radiusAt = (place: number): number =>
    TIP_RADIUS + (BODY_RADIUS - TIP_RADIUS) * Math.min(1, Math.sqrt(Math.max(0, tip - place) / taperCells));

  let segment = side.segment(0);
  for (let i = 1; i <= length; i++) {
    const next = i < length ? side.segment(i) : lag && vacated;
    if (!next) break;
    const from = segment.entry ?? segment;
    const step = stepBetween(from, next);
    const start = i === 1 ? lag : 0;
    const end = i === length ? lag : 1;
    // A step across a joined edge is drawn twice: off one side of the board, and in from beyond the other.
    const beyond = { x: next.x - step.x, y: next.y - step.y };
    const origins = isSameCell(from, beyond) ? [from] : [from, beyond];
    const starts = origins.map(({ x, y }, wrapped) => {
      const first = { x: x + step.x * start, y: y + step.y * start };
      const last = { x: x + step.x * end, y: y + step.y * end };
      const narrows = i > tip - taperCells;
      const startsLine = wrapped || segment.entry || i === 1;
      const line = `${startsLine ? `M${point(first.x, first.y)}` : ''}L${point(last.x, last.y)}`;
      trace.spine += line;
      if (narrows) trace.tail += capsule(first, radiusAt(i - 1 + start), last, radiusAt(i - 1 + end));
      else trace.body += line;
      return first;
    });
    if (segment.entry) trace.portals.push(segment, segment.entry);
    else if (i === 1) trace.heads = starts;
    segment = next;
  }
  return trace;
}
