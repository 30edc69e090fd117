// What each drag on the lot does. A drag only shows its result in the hand, and acts on release.
import type { Cell } from '../../../core/cell.js';
import type { Draft, Sketch } from '../editor/draft.js';
import { roomAhead, type Move, type Puzzle, type Vehicle } from '../rules/puzzle.js';
import type { Editor } from '../editor/editor.js';

/** Where a drag shows what it would make. */
export interface Hand {
  drawing: Sketch | null;
  dragged: Move | null;
  brushed: Draft | null;
}

interface Table {
  lot(): Draft;
  editor(): Editor | null;
  slide(move: Move): void;
}

/** Points are in cells, with fractions. */
export interface Drag {
  move(point: Cell): void;
  /** What a release would do now. With nothing, a press that hardly moved is a tap. */
  outcome(): (() => void) | null;
}

/** How far a drag goes, in cells, before its axis is decided. */
const WOBBLE = 0.3;

export function cellAt({ x, y }: Cell): Cell {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** As much of a slide as there is room for. */
export function clampSlide(lot: Puzzle, vehicle: Vehicle, by: number): number {
  const way = by < 0 ? -1 : 1;
  return way * Math.min(Math.abs(by), roomAhead(lot, vehicle, way).cells);
}

/** The axis that dominates the start of a drag, which then holds. Undefined until it is clear. */
export function axisDecider(origin: Cell): (point: Cell) => Vehicle['axis'] | undefined {
  let axis: Vehicle['axis'] | undefined;
  return ({ x, y }) => {
    const [across, down] = [Math.abs(x - origin.x), Math.abs(y - origin.y)];
    if (Math.hypot(across, down) >= WOBBLE) axis ??= across >= down ? 'x' : 'y';
    return axis;
  };
}

export function dragVehicle(hand: Hand, table: Table, vehicle: Vehicle, origin: Cell): Drag {
  const { id, axis } = vehicle;
  const decide = table.editor() ? axisDecider(origin) : (): string => axis;
  return {
    move(point): void {
      // A script may move the vehicle, or another into its way, during the drag.
      const lot = table.lot();
      const current = lot.vehicles.find((it) => it.id === id) ?? vehicle;
      const pulled = point[axis] - origin[axis] + vehicle[axis] - current[axis];
      hand.dragged = { id, by: decide(point) === axis ? clampSlide(lot, current, pulled) : 0 };
    },
    outcome(): (() => void) | null {
      const by = Math.round(hand.dragged?.by ?? 0);
      return by ? (): void => table.slide({ id, by }) : null;
    },
  };
}
