import { easeOut, GameElement, reducedMotion } from 'arcade-elements/element';
import type { Brush, GameDefinition } from 'arcade-elements/element';
import { COLS, slideMs, towerRules, type Drop, type Floor, type Tower } from './tower-rules.js';

const ROWS = 30;
const FLOOR_HEIGHT = 2;
/** The view rises with the tower, so that it shows at most this many floors. */
const FLOORS_IN_VIEW = 7;

function paintFloor(brush: Brush, { x, width }: Floor, index: number, y: number) {
  brush.rounded(`floor-${(Math.floor(index / 2) % 4) + 1}`, x, y, width, FLOOR_HEIGHT - 0.1, 0.25);
  for (let col = width % 2 ? 1 : 0.5; col + 1 < width; col += 2)
    brush.rounded('window', x + col + 0.1, y + 0.5, 0.8, 0.9, 0.15);
}

export class TowerGame extends GameElement<typeof towerRules> {
  protected static override definition: GameDefinition<typeof towerRules> = {
    rules: towerRules,
    cellSize: 14,
    controls: { keys: { drop: ['Space', 'ArrowDown'] } },
    colors: {
      board: 'light-dark(#cfe9ff, #121a36)',
      ground: 'light-dark(#5d9c59, #24452f)',
      window: ['light-dark(#ffffffb0, #ffe9a8)', 'Canvas'],
      'floor-1': '#e4572e',
      'floor-2': '#d98a04',
      'floor-3': '#17a398',
      'floor-4': '#6c63e0',
    },
    labels: {
      name: 'Tower',
      help: 'Drop each floor on the last. What overhangs falls off. Perfect drops in a row widen the tower.',
      'touch-help': 'Tap to drop',
      drop: 'Drop',
      base: 'Width',
      perfect: 'Perfect!',
    },
  };

  /** The width of the first floor, in columns. */
  declare base: number;

  protected override canvasSize() {
    return { width: COLS, height: ROWS };
  }

  protected override paint(brush: Brush, tower: Tower) {
    const { floors, block, direction, dueMs } = tower;
    const { status, timeMs, options } = this.match;
    brush.box('board', 0, 0, COLS, ROWS);
    brush.box('ground', 0, this.#topOf(-1), COLS, FLOOR_HEIGHT);
    floors.forEach((floor, index) => paintFloor(brush, floor, index, this.#topOf(index)));

    // The rules move the block a column at a time. Between two ticks it glides.
    const glides = status === 'playing' && !reducedMotion();
    const glide = glides ? Math.max(-0.5, 0.5 - (dueMs - timeMs) / slideMs(tower, options.speed)) : 0;
    paintFloor(
      brush,
      { ...block, x: block.x + direction * glide },
      floors.length,
      this.#topOf(floors.length),
    );
    return glides;
  }

  protected override showEvent({ offcut }: Drop) {
    const { floors, streak, block } = this.match.liveState;
    const index = floors.length - (block.width ? 1 : 0);
    this.playSound(streak ? [2 * Math.min(streak, 8), 2 * Math.min(streak, 8) + 7] : [-7]);
    if (streak) this.callOut(this.localize('perfect'));
    if (!block.width) this.effects.shake(0.5);
    this.effects.add(600, (brush, progress) =>
      paintFloor(brush, offcut, index, this.#topOf(index) + ROWS * progress ** 2),
    );
  }

  /** Timing is the whole game, so a press acts at once and does not wait for the finger to lift. */
  protected override gesture() {
    this.input('drop');
    return {};
  }

  /** Where a floor is on the canvas. The view takes a moment to rise after each drop. */
  #topOf(index: number) {
    const { liveState, timeMs, status } = this.match;
    const moving = status === 'playing' && !reducedMotion();
    const lag = moving ? 1 - easeOut(Math.min(1, (timeMs - liveState.droppedMs) / 250)) : 0;
    const rise = Math.max(0, liveState.floors.length - FLOORS_IN_VIEW - lag);
    return ROWS - (index + 2 - rise) * FLOOR_HEIGHT;
  }
}

customElements.define('tower-game', TowerGame);
