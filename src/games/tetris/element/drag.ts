import type { Cell } from '../../../core/cell.js';
import type { TetrisAction } from '../rules/engine.js';
import { TREMBLE_PX, type Gesture } from '../../../element/input/pointer.js';

/** A flick is at least this fast over its last moments, and this long. */
const FLICK_PX_PER_MS = 0.6;
const FLICK_WINDOW_MS = 100;
const FLICK_CELLS = 1.5;

function sample({ clientX, clientY }: PointerEvent): { xPx: number; yPx: number; atMs: number } {
  return { xPx: clientX, yPx: clientY, atMs: performance.now() };
}

/** The piece follows the finger sideways and down. A tap turns it, a flick down drops it and a flick up holds it. */
export function dragPiece(
  lockedPieces: () => number,
  origin: Cell,
  press: PointerEvent,
  play: (action: TetrisAction) => boolean,
): Gesture {
  // The rest of a drag was not meant for the next piece.
  const pieces = lockedPieces();
  let dragged = false;
  const tryTo = (action: TetrisAction): boolean => {
    dragged = true;
    return lockedPieces() === pieces && play(action);
  };
  /** The finger's last moments, and where it was just before them. */
  const trail = [sample(press)];
  /** Where the finger would be if it had moved just as the piece did. */
  const anchor = { ...origin };
  let last = origin;

  /** 1 while the finger is flicking down, -1 up, and otherwise 0. */
  function flick({ clientX, clientY }: PointerEvent): number {
    const [from] = trail;
    const [dxPx, dyPx] = [clientX - from.xPx, clientY - from.yPx];
    // A finger that rests sends nothing, so the time before the window does not count.
    const spentMs = Math.min(performance.now() - from.atMs, FLICK_WINDOW_MS);
    return Math.abs(dyPx) > Math.max(Math.abs(dxPx), FLICK_PX_PER_MS * spentMs) ? Math.sign(dyPx) : 0;
  }

  return {
    move(point, event, farthestPx): void {
      if (farthestPx < TREMBLE_PX) return;
      const [dx, dy] = [point.x - last.x, point.y - last.y];
      last = point;
      trail.push(sample(event));
      while (performance.now() - trail[1]?.atMs > FLICK_WINDOW_MS) trail.shift();
      // A stroke is never quite straight: its drift must neither shift a dropping piece nor lower a sliding one.
      if (Math.abs(dy) > Math.abs(dx) || (dy && flick(event))) anchor.x += dx;
      if (Math.abs(dx) > Math.abs(dy) || dy < 0) anchor.y += dy;
      while (Math.abs(point.x - anchor.x) > 0.6) {
        const direction = Math.sign(point.x - anchor.x);
        anchor.x = tryTo(direction < 0 ? 'left' : 'right') ? anchor.x + direction : point.x;
      }
      for (; point.y - anchor.y >= 1; anchor.y++) tryTo('soft-drop');
    },
    end(point, tapped, event): void {
      const direction = flick(event);
      if (direction && !tapped && Math.abs(point.y - origin.y) > FLICK_CELLS)
        tryTo(direction > 0 ? 'hard-drop' : 'hold');
      else if (tapped && !dragged) tryTo('rotate-cw');
    },
  };
}
