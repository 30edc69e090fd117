import type { Recording } from '../../../core/recording.js';
import type { TrafficAction, TrafficOptions, TrafficState } from '../rules/game.js';
import { copyPuzzle, type Move } from '../rules/puzzle.js';
import type { Solution } from '../solver/solve.js';
import type { Parts } from '../../../element/definition.js';
import { GameElement } from '../../../element/game-element.js';
import { TRAFFIC, type TrafficView } from './definition.js';
import { READERS } from './late.js';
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
 * @csspart puzzle-choice - Each button among the player's own puzzles.
 * @csspart stars - The stars of a solved puzzle.
 * @csspart puzzle-text - The text box that stands in for the clipboard where a page may not use it.
 *
 * @cssprop --arcade-red-car - The red car.
 * @cssprop --arcade-vehicle - One colour for all other vehicles. With `transparent`, each has its own.
 * @cssprop --arcade-glass - Windows, and the disc behind an id.
 * @cssprop --arcade-stripe - The red car's stripes, and ids.
 * @cssprop --arcade-marker - The exit, the cursor, hints and drawings.
 * @cssprop --arcade-red-car-image - A picture for the red car, seen from above and facing right: `url(…)` or a quoted emoji.
 * @cssprop --arcade-board-image - A picture that covers the tarmac.
 */
export class TrafficJam extends GameElement<TrafficOptions, TrafficState, TrafficAction> {
  static {
    this.declareAttributes(TRAFFIC.attributes);
  }

  /** The width of a generated or newly drawn lot. Any but 6 generates puzzles in place of the built-in pack. */
  declare cols: number;
  /** The height of a generated or newly drawn lot. Any but 6 generates puzzles in place of the built-in pack. */
  declare rows: number;
  /** Multiplies the pace of autoplay and of a solution on the slider. It applies at once. */
  declare speed: number;
  /** Which puzzle of the pack, or of the generated series, comes first. */
  declare level: number;
  /** A puzzle or a pack of puzzles as text, in place of the built-in pack. Rows are split by line breaks or `/`. */
  declare board: string | null;
  /** The same text generates the same puzzles, and `daily` those of the UTC date. Without one, they are random. */
  declare seed: string;
  /** `edit` opens the editor. `view` is a diagram: the lot alone, with a text description and no tab stop. */
  declare mode: 'play' | 'edit' | 'view';
  /** Generates puzzles from `seed` in place of the built-in pack. */
  declare difficulty: 'easy' | 'medium' | 'hard' | 'expert' | null;
  /** Writes each vehicle's id on it. */
  declare showIds: boolean;

  #parts: TrafficParts;

  constructor() {
    let parts!: Parts;
    super(TRAFFIC, (assembled) => (parts = assembled));
    this.#parts = (parts.view as TrafficView).parts;
  }

  /** The fewest moves for the puzzle as it was dealt. Null until they are proven, which `game-change` tells of. */
  get par(): number | null {
    this.#parts.settle();
    return this.#parts.analysis.askForPar();
  }

  /** Whether the editor is open, by `mode` or by its button. */
  get editing(): boolean {
    this.#parts.settle();
    return !!this.#parts.workshop.editor;
  }

  /** The puzzle as it stands, or as it is being edited. */
  override get state(): TrafficState {
    const state = super.state;
    const { editor } = this.#parts.workshop;
    return editor ? { ...state, ...copyPuzzle(editor.draft) } : state;
  }

  /** The game so far. Null during autoplay, while there is no puzzle yet, and past the format's limits. */
  override get recording(): Recording | null {
    const recording = super.recording;
    return this.#parts.workshop.vacant ? null : recording;
  }

  /** Finds the fewest moves from the current position, and offers them on the slider. Cancelled, it gives `gave-up`. */
  solve(): Promise<Solution> {
    return new Promise((resolve) => this.#inTurn(() => resolve(this.#parts.analysis.solve()), true));
  }

  /** Shows the next best move from the current position, which makes the game `assisted`. Null if there is none. */
  hint(): Promise<Move | null> {
    return new Promise((resolve) => this.#inTurn(() => resolve(this.#parts.analysis.hint()), true));
  }

  /**
   * Puts moves from the current position on the slider, up to the first illegal one, which makes the game `assisted`.
   * They may be spelt like `B+2`, or be text that `parseMoves` reads. With `play`, they play at once.
   */
  showSolution(moves: string | readonly (Move | string)[], options?: { play?: boolean }): void {
    const { page, analysis } = this.#parts;
    const show = (list: () => readonly unknown[]): void =>
      this.#inTurn(() => analysis.showSolution(list(), options?.play), true);
    if (typeof moves === 'string') page.need(READERS, ({ parseMoves }) => show(() => parseMoves(moves)));
    else show(() => moves);
  }

  /** Goes to a level of the page's puzzles, whatever `level` says. A game that was left there goes on. */
  openLevel(level: number): void {
    this.#inTurn(() => this.#parts.workshop.goToPageLevel(level));
  }

  /** Starts a game that is `ready`. It runs without the focus. */
  override start(): void {
    this.#inTurn(() => super.start());
  }

  /** Taps an action, and says whether the rules accepted it. The first one starts the game. */
  override input(action: TrafficAction): boolean {
    return !!this.#inTurn(() => super.input(action));
  }

  /** Like `input`, but the action stays held until `release`. */
  override press(action: TrafficAction): boolean {
    return !!this.#inTurn(() => super.press(action));
  }

  /** Goes on from the end of a recording, its JSON or its line, paused. */
  override restore(recording: Recording | string): void {
    this.#inTurn(() => super.restore(recording));
  }

  /** Shows a recording, its JSON or its line, from the start, with a slider to seek in it. */
  override replay(recording: Recording | string): void {
    this.#inTurn(() => super.replay(recording));
  }

  /** A call waits while the page's board is on its way, and a `patient` one also for the generator. */
  #inTurn<Value>(call: () => Value, patient?: boolean): Value | undefined {
    const { workshop, page } = this.#parts;
    return workshop.courier.inTurn(() => page.guard(call), patient);
  }
}
