import type { Recording } from '../../../core/recording.js';
import type { TetrisAction, TetrisOptions, TetrisState } from '../rules/game.js';
import type { Parts } from '../../../element/definition.js';
import { GameElement } from '../../../element/game-element.js';
import { TETRIS } from './definition.js';

/**
 * Tetris: turn and drop the falling pieces so that they fill whole rows.
 *
 * @tagname tetris-game
 *
 * @csspart intro - The card that shows how to start.
 * @csspart call-out - Words that flash over the board, such as a new level.
 * @csspart panels - The headings and figures beside the field.
 * @csspart countdown - The count before a sprint, an ultra, a dig or a game for two.
 * @csspart comment - The comment of a fumen's page, under a diagram.
 *
 * @cssprop --arcade-ghost - The landing place. `transparent` hides it.
 * @cssprop --arcade-mark - The mark that tells each kind of block from the others.
 * @cssprop --arcade-danger - The warning of a high stack, attacks, and the meter of incoming rows.
 * @cssprop --arcade-block-image - A `url(…)` or a quoted emoji for every block, over its colour.
 * @cssprop --arcade-board-image - A `url(…)` or a quoted emoji that covers the field.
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
  /** `marathon` ends after 150 rows, `sprint` after 40, `ultra` after two minutes, and `dig` after 18 rows of garbage. `view` shows `board` as a diagram. */
  declare mode: 'endless' | 'marathon' | 'sprint' | 'ultra' | 'dig' | 'view';
  /** The field's width in cells, unless `board` fixes it. */
  declare cols: number;
  /** The height of the visible field in cells. */
  declare rows: number;
  /** Multiplies gravity. It applies at once. */
  declare speed: number;
  /** The starting level, which sets gravity and multiplies points. Sprint, ultra and dig stay at 1. */
  declare level: number;
  /** The stack at the start: rows of `.` for an empty cell and `#` or a piece's letter, split by line breaks or `/`. Or a fumen, or a link to one. */
  declare board: string | null;
  /** The same text deals the same pieces, and `daily` stands for the UTC date. Without one, each game is random. */
  declare seed: string;
  /** Ends the game once so many pieces have locked. With a `goal`, that loses it. */
  declare pieces: number | null;
  /** Pieces to deal first, as in `TILJ`. */
  declare sequence: string | null;
  /** How long a direction is held before it repeats, in ms. */
  declare das: number;
  /** The time between repeats in ms. 0 goes straight to the wall. */
  declare arr: number;
  /** How many times faster a piece falls during a soft drop. */
  declare sdf: number;
  /** `NAME` or `NAME:N`, out of `score`, `lines`, `garbage`, `tetris`, `t-spin-single`, `t-spin-double`, `t-spin-triple` and `perfect-clear`. Reaching it wins the game, and ranks it by time. */
  declare goal: string | null;
  /** `best` races your best run. `bot` and `human` play on a second field, and clears attack the other side. */
  declare rival: 'best' | 'bot' | 'human' | null;
  /** Takes hold out of the `modern` rules. */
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
