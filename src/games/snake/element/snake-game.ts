import type { Recording } from '../../../core/recording.js';
import type { Direction } from '../rules/direction.js';
import type { SnakeOptions, SnakeState } from '../rules/game.js';
import type { Parts } from '../../../element/definition.js';
import { GameElement } from '../../../element/game-element.js';
import { SNAKE } from './definition.js';

/**
 * Snake: eat the apples, and hit neither a wall nor yourself.
 *
 * @tagname snake-game
 *
 * @csspart intro - The card that shows how to start.
 * @csspart call-out - Words that flash over the board, such as a new level.
 * @csspart countdown - The count before a game for two people.
 *
 * @cssprop --arcade-snake - The snake.
 * @cssprop --arcade-rival - The second snake, and the faint one of a race.
 * @cssprop --arcade-apple - Apples.
 * @cssprop --arcade-portal-board - The board in `portal`, in place of `--arcade-board`.
 * @cssprop --arcade-maze-board - The board in `maze`, in place of `--arcade-board`.
 * @cssprop --arcade-peaceful-board - The board in `peaceful`, in place of `--arcade-board`.
 * @cssprop --arcade-apple-image - A `url(…)` or a quoted emoji in place of the apple.
 * @cssprop --arcade-head-image - A `url(…)` or a quoted emoji in place of the first snake's head. It stays upright.
 * @cssprop --arcade-board-image - A `url(…)` or a quoted emoji that covers the board.
 */
export class SnakeGame extends GameElement<SnakeOptions, SnakeState, Direction | `2:${Direction}`> {
  static {
    this.declareAttributes(SNAKE.attributes);
  }

  /** The rule set. */
  declare rules: 'classic' | 'field' | 'modern';
  /** The board's width in cells, unless `board` fixes it. */
  declare cols: number;
  /** The board's height in cells, unless `board` fixes it. */
  declare rows: number;
  /** Multiplies the snake's pace. It applies at once. */
  declare speed: number;
  /** The starting level, which sets the pace. `classic` has 11, `modern` 9 and `field` 1. */
  declare level: number;
  /** The walls: rows of `#` for a wall and `.` for an open cell, split by line breaks or `/`. */
  declare board: string | null;
  /** The same text gives the same start and apples, and `daily` stands for the UTC date. Without one, each game is random. */
  declare seed: string;
  /** The edges join. */
  declare wrap: boolean;
  /** How many apples are on the board at once; in `portal`, how many pairs. */
  declare apples: number;
  /** In `portal` an apple leads to its twin, in `maze` every second one adds a wall, and in `peaceful` nothing can be hit. */
  declare mode: 'endless' | 'portal' | 'maze' | 'peaceful';
  /** `score:N` wins the game at N apples, and ranks it by time. */
  declare goal: string | null;
  /** `best` races your best run. `bot` and `human` put a second snake on the board. */
  declare rival: 'best' | 'bot' | 'human' | null;
  /** How well a rival bot plays. */
  declare skill: 'easy' | 'medium' | 'hard' | 'expert' | null;

  #parts: Parts;

  constructor() {
    let parts!: Parts;
    super(SNAKE, (assembled) => (parts = assembled));
    this.#parts = parts;
  }

  /** Deals a game under the options and the seed of a recording, and shows that run as the rival. */
  race(recording: Recording | string): void {
    const { settle, page, dealer } = this.#parts;
    settle();
    page.guard(() => dealer.race(recording));
  }
}
