import type { Cell } from '../../engines/cell.js';
import type { Direction } from '../../engines/snake/direction.js';
import type { SnakeEngine } from '../../engines/snake/engine.js';
import type { Gesture } from '../../shell/input/pointer.js';

const SWIPE_PX = 16;

function directionOf(x: number, y: number, across = Math.abs(x) > Math.abs(y)): Direction {
  if (across) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

/** Turns as soon as the finger has moved a little, and again whenever it changes course. A tap turns toward it. */
export function swipe(
  engine: SnakeEngine,
  press: PointerEvent,
  steer: (direction: Direction) => unknown,
): Gesture {
  let anchor = press;
  let last: Direction | undefined;
  return {
    move(_, event): void {
      const [x, y] = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
      if (Math.hypot(x, y) < SWIPE_PX) return;
      anchor = event;
      if (last !== directionOf(x, y)) steer((last = directionOf(x, y)));
    },
    end(point: Cell, tapped): void {
      if (!tapped) return;
      const head = engine.segment(0);
      // A moving snake can only turn sideways.
      const across = engine.direction ? engine.facing === 'up' || engine.facing === 'down' : undefined;
      steer(directionOf(point.x - head.x - 0.5, point.y - head.y - 0.5, across));
    },
  };
}
