import type { Recording } from '../../engines/recording.js';
import type { SnakeAction, SnakeOptions, SnakeState } from '../../engines/snake/game.js';
import type { Parts } from '../../shell/definition.js';
import { GameElement } from '../../shell/element.js';
import { SNAKE } from './definition.js';

/**
 * Snake: eat the apples, and hit neither a wall nor yourself.
 *
 * @tagname snake-game
 *
 * @csspart intro - The card that shows how to start.
 * @csspart call-out - Words that flash over the board, such as a new level.
 *
 * @cssprop --arcade-snake - The snake.
 * @cssprop --arcade-apple - Apples.
 */
export class SnakeGame extends GameElement<SnakeOptions, SnakeState, SnakeAction> {
  static {
    this.declareAttributes(SNAKE.attributes);
  }

  /** The rule set. */
  declare rules: 'classic' | 'field' | 'modern';
  /** The edges join. */
  declare wrap: boolean;
  /** How many apples are on the board at once. */
  declare apples: number;
  /** What the apples do. */
  declare mode: 'endless' | 'portal' | 'maze' | 'peaceful';
  /** `NAME` or `NAME:N`. Reaching it wins the game. */
  declare goal: string | null;
  /** A game for two. */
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
