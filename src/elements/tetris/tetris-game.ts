import type { Recording } from '../../engines/recording.js';
import type { TetrisAction, TetrisOptions, TetrisState } from '../../engines/tetris/game.js';
import type { Parts } from '../../shell/definition.js';
import { GameElement } from '../../shell/element.js';
import { TETRIS } from './definition.js';

/**
 * Tetris: turn and drop the falling pieces so that they fill whole rows.
 *
 * @tagname tetris-game
 *
 * @csspart intro - The card that shows how to start.
 * @csspart call-out - Words that flash over the board, such as a new level.
 * @csspart panels - The headings and figures beside the field.
 * @csspart countdown - The count before a sprint or an ultra.
 *
 * @cssprop --arcade-ghost - The landing place. `transparent` hides it.
 * @cssprop --arcade-mark - The mark that tells each kind of block from the others.
 * @cssprop --arcade-piece-i - The I piece.
 * @cssprop --arcade-piece-j - The J piece.
 * @cssprop --arcade-piece-l - The L piece.
 * @cssprop --arcade-piece-o - The O piece.
 * @cssprop --arcade-piece-s - The S piece.
 * @cssprop --arcade-piece-t - The T piece.
 * @cssprop --arcade-piece-z - The Z piece.
 */
export class TetrisGame extends GameElement<TetrisOptions, TetrisState, TetrisAction> {
  static {
    this.declareAttributes(TETRIS.attributes);
  }

  /** The rule set. */
  declare rules: 'classic' | 'modern';
  /** `marathon` ends after 150 rows, `sprint` after 40, and `ultra` after two minutes. */
  declare mode: 'endless' | 'marathon' | 'sprint' | 'ultra' | 'dig';
  /** Ends the game once so many pieces have locked. */
  declare pieces: number | null;
  /** Pieces to deal first, as in `TILJ`. */
  declare sequence: string | null;
  /** How long a direction is held before it repeats, in ms. */
  declare das: number;
  /** The time between repeats in ms. 0 goes straight to the wall. */
  declare arr: number;
  /** How many times faster a piece falls during a soft drop. */
  declare sdf: number;
  /** `NAME` or `NAME:N`. Reaching it wins the game. */
  declare goal: string | null;
  /** A game for two. */
  declare rival: 'best' | 'bot' | 'human' | null;
  /** There is no hold. */
  declare noHold: boolean;
  /** How well a rival bot, or else autoplay, plays. */
  declare skill: 'easy' | 'medium' | 'hard' | 'expert' | null;

  #parts: Parts;

  constructor() {
    let parts!: Parts;
    super(TETRIS, (assembled) => (parts = assembled));
    this.#parts = parts;
  }

  /** Deals a game under the options and the seed of a recording, and shows that run as the rival. */
  race(recording: Recording | string): void {
    const { settle, page, dealer } = this.#parts;
    settle();
    page.guard(() => dealer.race(recording));
  }
}
