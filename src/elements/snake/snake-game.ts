import type { Cell } from '../../engines/cell.js';
import type { GameError } from '../../engines/errors.js';
import { optionError, type Values } from '../../engines/options.js';
import type { Direction } from '../../engines/snake/direction.js';
import type { SnakeEngine } from '../../engines/snake/engine.js';
import { snake, type SnakeOptions, type SnakeState } from '../../engines/snake/index.js';
import { RULES } from '../../engines/snake/rules.js';
import { ActionElement } from '../../shell/action-element.js';
import { shellAttributes } from '../../shell/attributes.js';
import type { Brush } from '../../shell/drawing/brush.js';
import { reducedMotion } from '../../shell/drawing/effects.js';
import type { Picture } from '../../shell/drawing/surface.js';
import { PAD_DEFAULTS } from '../../shell/input/gamepad.js';
import type { Keys } from '../../shell/input/keyboard.js';
import type { Gesture } from '../../shell/input/pointer.js';
import type { Labels } from '../../shell/labels.js';
import { ICONS } from '../../shell/view/icons.js';
import type { Content } from '../../shell/view/widgets.js';
import { paintSnakeGame, SNAKE_COLORS } from './painter.js';
import { swipe } from './swipe.js';

export const SNAKE_KEYS: Keys = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  pause: ['Space', 'KeyP', 'Escape'],
  restart: ['KeyR'],
};

export const SNAKE_LABELS: Labels = {
  name: 'Snake Game',
  steer: 'Steer',
  'touch-help': 'Swipe to steer',
};

const EAT_TUNE = [7, 14];

/**
 * Snake: eat the apples, and hit neither a wall nor yourself.
 *
 * @tagname snake-game
 *
 * @cssprop --arcade-snake - The snake.
 * @cssprop --arcade-apple - Apples.
 */
export class SnakeGame extends ActionElement<SnakeOptions, SnakeState, Direction> {
  static {
    const cellSizePx = ({ rules }: Values): number => (rules === 'field' ? 8 : 20);
    this.declareAttributes({ ...snake.options, ...shellAttributes(cellSizePx, Object.keys(SNAKE_KEYS)) });
  }

  /** The rule set. */
  declare rules: 'classic' | 'field' | 'modern';
  /** The edges join. */
  declare wrap: boolean;
  /** How many apples are on the board at once. */
  declare apples: number;

  #score = 0;
  /** The snake has no direction yet, and the start card is still up. */
  #waiting = true;

  constructor() {
    super({ game: snake, labels: SNAKE_LABELS, colors: SNAKE_COLORS, pad: PAD_DEFAULTS });
  }

  get #engine(): SnakeEngine {
    return this.session.match.engine as SnakeEngine;
  }

  /** @internal */
  protected override get picture(): Picture {
    return { width: this.#engine.cols, height: this.#engine.rows, left: 0, top: 0 };
  }

  /** @internal */
  protected override get visibleState(): unknown[] {
    return [...super.visibleState, this.#engine.facing, !this.#engine.direction];
  }

  /** @internal */
  protected override get defaultKeys(): Keys {
    return SNAKE_KEYS;
  }

  /** @internal */
  protected override get legend(): Record<string, string[]> {
    return { steer: ['left', 'up', 'down', 'right'], pause: ['pause'] };
  }

  /** @internal */
  protected override get padIcons(): Record<string, string> {
    return { left: ICONS.left, up: ICONS.up, down: ICONS.down, right: ICONS.right };
  }

  /** @internal */
  protected override get cardPlace(): string {
    const { rows, apples, direction } = this.#engine;
    const head = this.#engine.segment(0);
    if (direction) return head.y < rows / 2 ? 'low' : 'high';
    // One third of the board has neither the head nor the first apple. On all but low boards the card fits it.
    const taken = [head, ...apples.slice(0, 1)].map(({ y }) => Math.floor((3 * (y + 0.5)) / rows));
    return `slim ${['high', 'middle', 'low'].findLast((_, third) => !taken.includes(third))}`;
  }

  /** @internal */
  protected override get stats(): Record<string, string | number> {
    const { score, best } = super.stats;
    return { score, level: this.#engine.level, best };
  }

  /** @internal */
  protected override matchOptions(problems: GameError[]): Values {
    const levels = RULES[this.rules].delaysMs.length;
    if (this.level > levels)
      problems.push(optionError('level', `must be at most ${levels} under these rules`, this.level));
    return { ...super.matchOptions(problems), level: Math.min(this.level, levels) };
  }

  /** @internal */
  protected override jumped(): void {
    this.#score = this.#engine.score;
    // The cached board may have other walls.
    this.surface.invalidate();
    super.jumped();
  }

  /** @internal */
  protected override stepped(): string[] {
    const engine = this.#engine;
    const { x, y } = engine.segment(0);
    if (engine.crash) this.effects.burst('#ffd43b', x + 0.5, y + 0.5, 2.2, 450);
    else if (engine.score > this.#score) {
      this.effects.burst('apple', x + 0.5, y + 0.5, 1.4, 240);
      this.chime(EAT_TUNE);
    }
    this.#score = engine.score;
    return [];
  }

  /** @internal */
  protected override paint(brush: Brush): boolean {
    const engine = this.#engine;
    const { match, status } = this.session;
    if (this.#waiting && engine.direction) this.requestUpdate();
    const glides = engine.glides && engine.steps > 0 && !engine.ending && !reducedMotion();
    paintSnakeGame(brush, engine, glides ? Math.min(1, (engine.dueMs - match.timeMs) / engine.delayMs) : 0);
    return glides && status === 'playing';
  }

  /** @internal */
  protected override beginSteering(_: Cell, event: PointerEvent): Gesture {
    return swipe(this.#engine, event, (direction) => this.command(direction));
  }

  /** @internal */
  protected override renderCard(): Content {
    this.#waiting = !this.#engine.direction;
    return this.#waiting && this.steering ? this.renderIntro() : super.renderCard();
  }
}
