// What each drag on the board does. A drag only previews its result, and acts on release.
import type { Cell } from '../../../core/cell.js';
import type { Draft, Sketch } from '../editor/draft.js';
import { roomAhead, type Move, type Puzzle, type Vehicle } from '../rules/puzzle.js';
import type { Editor } from '../editor/editor.js';

/** What a drag would do if it ended now, for the painter to show. */
export interface DragPreview {
  drawing: Sketch | null;
  dragged: Move | null;
  brushed: Draft | null;
}

interface DragTarget {
  board(): Draft;
  editor(): Editor | null;
  slide(move: Move): void;
}

/** Points are in cells, with fractions. */
export interface Drag {
  move(point: Cell): void;
  /** What a release would do now. If that is nothing, a press that hardly moved is a tap. */
  outcome(): (() => void) | null;
}

/** How far a drag goes, in cells, before its axis is decided. */
const WOBBLE = 0.3;

export function cellAt({ x, y }: Cell): Cell {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** As much of a slide as there is room for. */
export function clampSlide(board: Puzzle, vehicle: Vehicle, by: number): number {
  const direction = by < 0 ? -1 : 1;
  return direction * Math.min(Math.abs(by), roomAhead(board, vehicle, direction).cells);
}

/** The axis that dominates the start of a drag, which then holds. It is undefined until the drag has gone far enough. */
export function axisDecider(origin: Cell): (point: Cell) => Vehicle['axis'] | undefined {
  let axis: Vehicle['axis'] | undefined;
  return ({ x, y }) => {
    const [across, down] = [Math.abs(x - origin.x), Math.abs(y - origin.y)];
    if (Math.hypot(across, down) >= WOBBLE) axis ??= across >= down ? 'x' : 'y';
    return axis;
  };
}

export function dragVehicle(preview: DragPreview, target: DragTarget, vehicle: Vehicle, origin: Cell): Drag {
  const { id, axis } = vehicle;
  const decide = target.editor() ? axisDecider(origin) : (): string => axis;
  return {
    move(point): void {
      // A script may move the vehicle, or another into its path, during the drag.
      const board = target.board();
      const current = board.vehicles.find((it) => it.id === id) ?? vehicle;
      const pulled = point[axis] - origin[axis] + vehicle[axis] - current[axis];
      preview.dragged = { id, by: decide(point) === axis ? clampSlide(board, current, pulled) : 0 };
    },
    outcome(): (() => void) | null {
      const by = Math.round(preview.dragged?.by ?? 0);
      return by ? (): void => target.slide({ id, by }) : null;
    },
  };
}
