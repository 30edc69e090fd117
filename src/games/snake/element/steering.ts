import type { Cell } from '../../../core.js';
import { swipe, type Gesture } from '../../../element.js';
import { opposite, type Direction } from '../rules/direction.js';
import type { SnakeEngine } from '../rules/engine.js';

function directionOf(x: number, y: number, horizontal = Math.abs(x) > Math.abs(y)): Direction {
  if (horizontal) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

function isVertical(direction: Direction): boolean {
  return direction === 'up' || direction === 'down';
}

/** A swipe turns the snake that way, and a tap turns it toward the tap. A rollback may replace the engine meanwhile. */
export function steerByPointer(
  currentEngine: () => SnakeEngine,
  press: PointerEvent,
  steer: (direction: Direction) => unknown,
): Gesture {
  function turn(direction: Direction): void {
    const engine = currentEngine();
    const { x, y } = engine.segment(0);
    // A waiting snake cannot back up, so it makes a U-turn toward the middle of the board.
    if (!engine.direction && direction === opposite(engine.facing) && engine.sides[0].length > 1) {
      steer(directionOf(engine.cols / 2 - x, engine.rows / 2 - y, isVertical(direction)));
    }
    steer(direction);
  }

  function turnToward({ x, y }: Cell): void {
    const engine = currentEngine();
    const head = engine.segment(0);
    // A moving snake can only turn sideways.
    const horizontal = engine.direction ? isVertical(engine.facing) : undefined;
    turn(directionOf(x - head.x - 0.5, y - head.y - 0.5, horizontal));
  }

  return swipe(press, turn, turnToward);
}
