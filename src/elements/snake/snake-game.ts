import type { SnakeAction, SnakeState } from '../../engines/snake/game.js';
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
export class SnakeGame extends GameElement<SnakeState, SnakeAction> {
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
  declare rival: 'bot' | 'human' | null;
  /** How well a rival bot plays. */
  declare skill: 'easy' | 'medium' | 'hard' | 'expert' | null;

  constructor() {
    super(SNAKE);
  }
}
