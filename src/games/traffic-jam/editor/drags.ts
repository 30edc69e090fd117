// What drags do with the editor's tools.
import type { Cell } from '../../../core/cell.js';
import type { Draft } from './draft.js';
import { addVehicle, addWall, erase, moveExit, sketch } from './edits.js';
import type { Puzzle } from '../rules/puzzle.js';
import { axisDecider, cellAt, type Drag, type DragPreview } from '../element/drags.js';
import type { Editor } from './editor.js';

/** A tool is applied so many times while it crosses a cell, so that a fast drag skips nothing. */
const STEPS_PER_CELL = 4;

export function drawVehicle(preview: DragPreview, editor: Editor, origin: Cell): Drag {
  const start = cellAt(origin);
  const decide = axisDecider(origin);
  return {
    move(point): void {
      const axis = decide(point);
      preview.drawing = sketch(
        editor.draft,
        start,
        axis ?? 'x',
        axis ? cellAt(point)[axis] - start[axis] : 0,
      );
    },
    outcome(): (() => void) | null {
      const { drawing } = preview;
      return drawing && drawing.length > 1
        ? (): void => editor.commit(addVehicle(editor.draft, drawing))
        : null;
    },
  };
}

/** Puts up walls or erases, all along the drag, as one edit. */
export function brushCells(preview: DragPreview, editor: Editor, origin: Cell): Drag {
  const apply = editor.tool === 'wall' ? addWall : erase;
  let last = origin;
  return {
    move(point): void {
      const [across, down] = [point.x - last.x, point.y - last.y];
      const steps = Math.ceil(STEPS_PER_CELL * Math.hypot(across, down)) || 1;
      for (let i = 1; i <= steps; i++) {
        const cell = cellAt({ x: last.x + (across * i) / steps, y: last.y + (down * i) / steps });
        preview.brushed = apply(preview.brushed ?? editor.draft, cell);
      }
      last = point;
    },
    outcome(): (() => void) | null {
      const { brushed } = preview;
      return brushed && brushed !== editor.draft ? (): void => editor.commit(brushed) : null;
    },
  };
}

/** Puts the exit in the edge that is nearest to a point. From the middle of a corner cell, it takes the two in turn. */
export function exitNear(draft: Draft, point: Cell): Draft {
  const { cols, rows } = draft;
  const { x, y } = cellAt(point);
  const [column, row] = [Math.max(0, Math.min(cols - 1, x)), Math.max(0, Math.min(rows - 1, y))];
  const edges: [distance: number, exit: Puzzle['exit'], lane: number][] = [
    [cols - point.x, 'right', row],
    [point.x, 'left', row],
    [point.y, 'top', column],
    [rows - point.y, 'bottom', column],
  ];
  const taken = ([, exit, lane]: (typeof edges)[0]): number =>
    Number(exit === draft.exit && lane === draft.lane);
  const [[, exit, lane]] = edges.sort((one, other) => one[0] - other[0] || taken(one) - taken(other));
  return moveExit(draft, exit, lane);
}
