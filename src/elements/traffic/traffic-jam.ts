import type { Recording } from '../../engines/recording.js';
import type { TrafficAction, TrafficOptions, TrafficState } from '../../engines/traffic/game.js';
import { copyPuzzle, type Move } from '../../engines/traffic/puzzle.js';
import type { Solution } from '../../engines/traffic/solve.js';
import { GameElement } from '../../shell/element.js';
import { defineTraffic, TRAFFIC_ATTRIBUTES } from './definition.js';
import type { TrafficParts } from './parts.js';

/**
 * Traffic Jam: slide the cars and trucks until the red car can leave. It has an editor and a solver.
 *
 * @tagname traffic-jam
 *
 * @fires game-edit - The editor changed the puzzle. `detail` adds `board`: the puzzle as text, or null without a red car.
 *
 * @csspart status - The line of help, verdicts and progress under the lot.
 * @csspart level-choice - Each button of the level picker.
 * @csspart stars - The stars of a solved puzzle.
 * @csspart puzzle-text - The text box that stands in for the clipboard where a page may not use it.
 *
 * @cssprop --arcade-red-car - The red car.
 * @cssprop --arcade-vehicle - One colour for all other vehicles. With `transparent`, each has its own.
 * @cssprop --arcade-glass - Windows, and the disc behind an id.
 * @cssprop --arcade-stripe - The red car's stripes, and ids.
 * @cssprop --arcade-marker - The exit, the cursor, hints and drawings.
 */
export class TrafficJam extends GameElement<TrafficOptions, TrafficState, TrafficAction> {
  static {
    this.declareAttributes(TRAFFIC_ATTRIBUTES);
  }

  /** `edit` opens the editor. `view` is a diagram: the lot alone, with a text description and no tab stop. */
  declare mode: 'play' | 'edit' | 'view';
  /** Generates puzzles from `seed` in place of the built-in pack. */
  declare difficulty: 'easy' | 'medium' | 'hard' | 'expert' | null;
  /** Writes each vehicle's id on it. */
  declare showIds: boolean;

  #parts: TrafficParts;

  constructor() {
    let parts!: TrafficParts;
    super(defineTraffic((assembled) => (parts = assembled)));
    this.#parts = parts;
  }

  /** The puzzle as it stands, or as it is being edited. */
  override get state(): TrafficState {
    const state = super.state;
    const { editor } = this.#parts.workshop;
    return editor ? { ...state, ...copyPuzzle(editor.draft) } : state;
  }

  /** The game so far. Null during autoplay, while a puzzle is being generated, and past the format's limits. */
  override get recording(): Recording | null {
    const recording = super.recording;
    return this.#parts.workshop.generating ? null : recording;
  }

  /** Finds the fewest moves from the current position, and offers them on the slider. Cancelled, it gives `gave-up`. */
  solve(): Promise<Solution> {
    return this.#parts.analysis.solve();
  }

  /** Shows the next best move from the current position, which makes the game `assisted`. Null if there is none. */
  hint(): Promise<Move | null> {
    return this.#parts.analysis.hint();
  }

  /** Puts moves from the current position on the slider, which makes the game `assisted`. They may be spelt like `B+2`. */
  showSolution(moves: readonly (Move | string)[]): void {
    const { settle, page, analysis } = this.#parts;
    settle();
    page.guard(() => analysis.showSolution(moves));
  }
}
