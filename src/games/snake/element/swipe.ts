import type { Cell } from '../../../core/cell.js';
import { opposite, type Direction } from '../rules/direction.js';
import type { SnakeEngine } from '../rules/engine.js';
import { TAP_RADIUS_PX, TREMBLE_PX, type Gesture } from '../../../element/input/pointer.js';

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

  function turn(way: Direction): void {
    const { x, y } = engine.segment(0);
    const upright = way === 'up' || way === 'down';
    // A waiting snake would set off the other way, since it cannot back up. It turns round, by the board's middle.
    if (!engine.direction && way === opposite(engine.facing) && engine.sides[0].length > 1)
      steer(directionOf(engine.cols / 2 - x, engine.rows / 2 - y, upright));
    steer((last = way));
  }

  function follow(event: PointerEvent, leastPx: number): void {
    const [x, y] = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
    if (Math.hypot(x, y) < leastPx) return;
    anchor = event;
    if (last !== directionOf(x, y)) turn(directionOf(x, y));
  }

  return {
    move: (_, event) => follow(event, TAP_RADIUS_PX),
    end(point: Cell, _, event): void {
      if (!last) follow(event, TREMBLE_PX);
      if (last) return;
      const head = engine.segment(0);
      // A moving snake can only turn sideways.
      const across = engine.direction ? engine.facing === 'up' || engine.facing === 'down' : undefined;
      turn(directionOf(point.x - head.x - 0.5, point.y - head.y - 0.5, across));
    },
  };
}
