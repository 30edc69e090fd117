import type { Cell } from '../../../core/cell.js';
import { flagOption, keywordOption } from '../../../core/options.js';
import type { Recording } from '../../../core/recording.js';
import { GameElement } from '../../../element.js';
import type {
  Brush,
  CanvasSize,
  Figures,
  GameDefinition,
  Gesture,
  MatchOf,
  MenuConfig,
  Summary,
} from '../../../element.js';
import type { Command } from '../../../element/input/commands.js';
import { live } from '../../../element/settings/attributes.js';
import { renderTouchButtons } from '../../../element/ui/touch-buttons.js';
import type { Content } from '../../../element/ui/widgets.js';
import { renderEditorTools } from '../editor/toolbar.js';
import { parseMoves } from '../formats/moves.js';
import { trafficRules, type TrafficState } from '../rules/game.js';
import { copyPuzzle, type Move } from '../rules/puzzle.js';
import type { Solution } from '../solver/solve.js';
import { ClipboardController } from './clipboard-controller.js';
import { TrafficCommands } from './commands.js';
import { createTrafficContext } from './context.js';
import { TRAFFIC_CONTROLS, TRAFFIC_KEYS } from './controls.js';
import { BoardDescriber } from './describe-board.js';
import { TRAFFIC_LABELS } from './labels.js';
import { trafficMenu } from './menu.js';
import { KERB, paintTrafficJam, TRAFFIC_COLORS } from './painter.js';
import { renderSolvedCard } from './solved-card.js';
import { MAX_STARS, starsFor } from './stars.js';
import { renderStatusLine } from './status-line.js';
import { trafficStyles } from './styles.js';
import { renderPlayTools, renderScoreLine, trafficFigures } from './toolbars.js';
import { VehicleAnimator } from './vehicle-animator.js';

/** How long a vehicle takes to settle after a player's move, and to make one move of a solution at speed 1. */
const SNAP_MS = 140;
const GLIDE_MS = 420;

/**
 * Traffic Jam: slide the cars and trucks until the red car can leave. It has an editor and a solver.
 *
 * @tagname traffic-jam
 *
 * @fires game-edit - The editor changed the puzzle. `detail` adds `board`: the puzzle as text, or null without a red car.
 *
 * @csspart status - The line of help, verdicts and progress under the board.
 * @csspart level-choice - Each button of the level picker.
 * @csspart puzzle-choice - Each button among the player's own puzzles.
 * @csspart stars - The stars of a solved puzzle.
 * @csspart pack-ending - The totals on the card of a pack's last puzzle.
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
export class TrafficJam extends GameElement<typeof trafficRules> {
  protected static override definition: GameDefinition<typeof trafficRules> = {
    rules: trafficRules,
    controls: TRAFFIC_CONTROLS,
    colors: TRAFFIC_COLORS,
    labels: TRAFFIC_LABELS,
    cellSize: 56,
    attributes: { mode: live(keywordOption('play', ['play', 'edit', 'view'])), showIds: live(flagOption) },
    commands: Object.keys(TRAFFIC_KEYS),
    disallowable: ['hint', 'solve', 'undo', 'edit', 'import', 'levels'],
  };

  /** @ignore */
  static override styles = [GameElement.styles, trafficStyles];

  /** The width of a generated or newly drawn board. Any but 6 generates puzzles in place of the built-in pack. */
  declare cols: number;
  /** The height of a generated or newly drawn board. Any but 6 generates puzzles in place of the built-in pack. */
  declare rows: number;
  /** Multiplies the pace of autoplay and of a solution on the slider. It applies at once. */
  declare speed: number;
  /** Which puzzle of the pack, or of the generated series, comes first. */
  declare level: number;
  /** A puzzle or a pack of puzzles as text, in place of the built-in pack. Rows are split by line breaks or `/`. */
  declare board: string | null;
  /** The same text generates the same puzzles, and `daily` those of the UTC date. Without one, they are random. */
  declare seed: string;
  /** `edit` opens the editor. `view` is a diagram: the board alone, with a text description and no tab stop. */
  declare mode: 'play' | 'edit' | 'view';
  /** Generates puzzles from `seed` in place of the built-in pack. */
  declare difficulty: 'easy' | 'medium' | 'hard' | 'expert' | null;
  /** Writes each vehicle's id on it. */
  declare showIds: boolean;

  #context = createTrafficContext(this, this.gameContext);
  #commands = new TrafficCommands(this.#context);
  #animator = new VehicleAnimator();

  constructor() {
    super();
    const { session, visibility, commands } = this.gameContext;
    new ClipboardController(this.#context, visibility);
    commands.handlers.unshift({ handleCommand: (command) => this.#commands.repeatIfHeld(command) });
    // Vehicles slide after an edit, but another puzzle appears at once.
    session.on('open', () => this.#context.puzzles.editor || this.#animator.beginFrame());
    this.addEventListener('contextmenu', (event) => this.#eraseOnControlClick(event));
  }

  /** The fewest moves from the puzzle's start. Null until they are proven, when `game-change` fires. */
  get par(): number | null {
    this.gameContext.settings.applyNow();
    return this.#context.solver.askForPar();
  }

  /** Whether the editor is open, by `mode` or by its button. */
  get editing(): boolean {
    this.gameContext.settings.applyNow();
    return !!this.#context.puzzles.editor;
  }

  /** The puzzle as it stands, or as it is being edited. */
  override get state(): TrafficState {
    const state = super.state;
    const { editor } = this.#context.puzzles;
    return editor ? { ...state, ...copyPuzzle(editor.draft) } : state;
  }

  /** The game so far. Null during autoplay, while there is no puzzle yet, and past the format's limits. */
  override get recording(): Recording | null {
    const recording = super.recording;
    return this.#context.puzzles.empty ? null : recording;
  }

  /** Finds the fewest moves from the current position, and offers them on the slider. Cancelled, it gives `gave-up`. */
  solve(): Promise<Solution> {
    return new Promise((resolve) => this.#whenPuzzleIsHere(() => resolve(this.#context.solver.solve())));
  }

  /** Shows the next best move from the current position, which makes the game `assisted`. Null if there is none. */
  hint(): Promise<Move | null> {
    return new Promise((resolve) => this.#whenPuzzleIsHere(() => resolve(this.#context.solver.hint())));
  }

  /**
   * Puts moves from the current position on the slider, up to the first illegal one, which makes the game `assisted`.
   * They may be spelt like `B+2`, or be text that `parseMoves` reads. With `play`, they play at once.
   */
  showSolution(moves: string | readonly (Move | string)[], options?: { play?: boolean }): void {
    this.#whenPuzzleIsHere(() => {
      this.#context.solver.showSolution(typeof moves === 'string' ? parseMoves(moves) : moves, {
        play: options?.play,
      });
    });
  }

  /** Goes to a level of the page's puzzles, whatever `level` says. A game that was left there goes on. */
  openLevel(level: number): void {
    this.replaceMatch(() => this.#context.puzzles.goToPageLevel(level));
  }

  protected override canvasSize(): CanvasSize {
    const { cols, rows } = this.#context.solver.shownBoard;
    return { width: cols + 2 * KERB, height: rows + 2 * KERB, left: KERB, top: KERB };
  }

  protected override paint(brush: Brush): boolean {
    const { settings, session, solver, interaction, message } = this.#context;
    const pace = (settings.values.speed as number) * (session.timeline?.rate ?? 1);
    paintTrafficJam(brush, this.#animator, {
      board: solver.shownBoard,
      interaction,
      hint: solver.hintedMove,
      showIds: !!settings.values.showIds || message.namesVehicle || (!!solver.preview && !this.isDiagram()),
      drivesOut: !!this.match.result?.won && !solver.preview,
      glideMs: session.driver.isAutoplay || solver.preview ? GLIDE_MS / pace : SNAP_MS,
    });
    return this.#animator.moving;
  }

  protected override gesture(point: Cell, event: PointerEvent): Gesture | undefined {
    const { puzzles, interaction } = this.#context;
    return puzzles.empty ? undefined : interaction.press(point, event);
  }

  protected override figures(): Figures {
    return trafficFigures(this.#context, this.gameContext.statistics.counts?.streak);
  }

  protected override summary(): Summary {
    const { match } = this;
    const stars = match.result?.won ? starsFor(match, this.#context.solver.verdict) : 0;
    return {
      headline: ['moves', match.score],
      emoji: `🚗💨 ${'⭐'.repeat(stars)}${'▫️'.repeat(MAX_STARS - stars)}`,
    };
  }

  /** Fewer moves are better. */
  protected override rank({ result, score }: MatchOf<typeof trafficRules>): number | null {
    return result?.won ? -score : null;
  }

  protected override menuConfig(): MenuConfig {
    return trafficMenu(this.#context);
  }

  protected override describeBoard(): string {
    const overview = new BoardDescriber(this.localize, this.#context.solver.shownBoard).overview();
    return this.isDiagram() ? overview : `${super.describeBoard()} ${overview}`;
  }

  /** @internal */
  protected override handleCommand(command: Command): boolean | undefined {
    return this.#commands.handleCommand(command);
  }

  /** @internal */
  protected override handleRelease(name: string): void {
    this.#commands.handleRelease(name);
  }

  /** @internal */
  protected override isDiagram(): boolean {
    return this.gameContext.settings.values.mode === 'view';
  }

  /** @internal */
  protected override isPuzzle(): boolean {
    return true;
  }

  /** @internal */
  protected override isDailyGame(): boolean {
    return this.#context.puzzles.showsDaily;
  }

  /** @internal */
  protected override eventDetail(): object {
    return { board: this.#context.puzzles.board };
  }

  /** @internal */
  protected override renderScoreLine(): Content {
    const { scoreLine, buttons } = this.gameContext;
    return renderScoreLine(this.#context, scoreLine.renderFigures(), buttons.pause());
  }

  /** @internal */
  protected override renderEndCard(): Content {
    return renderSolvedCard(this.#context, this.gameContext.endCard, this.gameContext.records);
  }

  /** @internal */
  protected override renderControls(): Content {
    const context = this.#context;
    const { settings, commands, bindings } = this.gameContext;
    const { editor } = context.puzzles;
    const slider = this.gameContext.slider.render();
    // A diagram has words only for an illegal move or a hint.
    if (this.isDiagram())
      return [context.message.namesVehicle ? renderStatusLine(context, bindings.keys) : null, slider];
    return [
      renderStatusLine(context, bindings.keys),
      slider ?? (editor ? null : renderPlayTools(context)),
      editor && renderEditorTools(context, editor, !slider),
      // Every move can be made by taps on the board, so a touch screen needs no buttons unless the page asks for them.
      settings.values.touchControls === 'on'
        ? renderTouchButtons(bindings.scheme().buttons, 'on', commands, this.localize)
        : null,
    ];
  }

  /** Makes a script's call now, or in its turn once the puzzle has been downloaded or generated. */
  #whenPuzzleIsHere(call: () => void): void {
    const { settings, calls, events } = this.gameContext;
    settings.applyNow();
    calls.run(() => events.guard(call));
  }

  /** On a Mac a Control-click opens the context menu, and Firefox there reports no other click. */
  #eraseOnControlClick(event: MouseEvent): void {
    const { puzzles, interaction } = this.#context;
    const { surface } = this.gameContext.renderer;
    if (!puzzles.editor || !event.ctrlKey || event.composedPath()[0] !== surface.canvas) return;
    event.preventDefault();
    interaction.press(surface.pointOf(event), event);
  }
}
