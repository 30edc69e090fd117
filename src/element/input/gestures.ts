import type { Cell } from '../../core/cell.js';
import { TAP_RADIUS_PX, TREMBLE_PX, type Gesture } from './pointer.js';

export type SwipeDirection = 'up' | 'down' | 'left' | 'right';

/**
 * A gesture that reports a direction as soon as the pointer has moved a little, and again whenever it changes course.
 * @param tap - Called instead for a press that hardly moved, with its place in cells.
 */
export function swipe(
  press: PointerEvent,
  turn: (direction: SwipeDirection) => unknown,
  tap?: (point: Cell) => unknown,
): Gesture {
  let anchor = press;
  let last: SwipeDirection | undefined;

  function follow(event: PointerEvent, leastPx: number): void {
    const [x, y] = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
    if (Math.hypot(x, y) < leastPx) return;
    anchor = event;
    const horizontal = x < 0 ? 'left' : 'right';
    const vertical = y < 0 ? 'up' : 'down';
    const direction = Math.abs(x) > Math.abs(y) ? horizontal : vertical;
    if (direction !== last) turn((last = direction));
  }

  return {
    move: (_, event) => follow(event, TAP_RADIUS_PX),
    end(point, _, event): void {
      if (!last) follow(event, TREMBLE_PX);
      if (!last) tap?.(point);
    },
  };
}
