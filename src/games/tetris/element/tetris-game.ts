import type { Cell } from '../../../core/cell.js';
import { keywordOption } from '../../../core/options.js';
import { spellAction } from '../../../core/players.js';
import type { Recording } from '../../../core/recording.js';
import { GameElement, onlinePlay } from '../../../element.js';
import type {
  Brush,
  CanvasSize,
  GameDefinition,
  Gesture,
  MatchOf,
  MenuConfig,
  Summary,
} from '../../../element.js';
import type { Command } from '../../../element/input/commands.js';
import type { Content } from '../../../element/ui/widgets.js';
import { tetris, type TetrisEvent } from '../rules/game.js';
import { TETRIS_OPTIONS } from '../rules/options.js';
import { tetrisControls } from './controls.js';
import { DiagramSource } from './diagram-source.js';
import { dragPiece } from './drag.js';
import { showAttack, showLock, tuneOf, worthOf } from './effects.js';
import { HandlingTrial } from './handling-trial.js';
import { callOutsFor, TETRIS_LABELS } from './labels.js';
import { layOut, type Layout } from './layout.js';
import { TETRIS_PREFERENCES, tetrisMenu } from './menu.js';
import { isInDanger, paintField, TETRIS_COLORS } from './painter.js';
import { renderPanels } from './panels.js';
import { tetrisStyles } from './styles.js';
import { tetrisSummary } from './summary.js';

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
 * @csspart room-players - Who is in a room, with their wins.
 * @csspart room-link - The field with a room's link.
 * @csspart room-news - The line over the board that says that a player is away.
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
export class TetrisGame extends GameElement<typeof tetris> {
  protected static override definition: GameDefinition<typeof tetris> = {
    rules: tetris,
    controls: tetrisControls,
    colors: TETRIS_COLORS,
    labels: TETRIS_LABELS,
    online: onlinePlay,
    cellSize: 24,
    attributes: {
      mode: keywordOption('endless', [...TETRIS_OPTIONS.mode.keywords!, 'view']),
      // A page gives a starting piece by a fumen in `board`.
      active: null,
    },
    preferences: TETRIS_PREFERENCES,
  };

  /** @ignore */
  static override styles = [GameElement.styles, tetrisStyles];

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
  /** The same text gives the same pieces, and `daily` stands for the UTC date. Without one, each game is random. */
  declare seed: string;
  /** Ends the game once so many pieces have locked. With a `goal`, that loses it. */
  declare pieces: number | null;
  /** The first pieces, as in `TILJ`. */
  declare sequence: string | null;
  /** How long a direction is held before it repeats, in ms. */
  declare das: number;
  /** The time between repeats in ms. 0 goes straight to the wall. */
  declare arr: number;
  /** How many times faster a piece falls during a soft drop. */
  declare sdf: number;
  /** The second player's `das`, if it is not the first's. */
  declare das2: number | null;
  /** The second player's `arr`, if it is not the first's. */
  declare arr2: number | null;
  /** The second player's `sdf`, if it is not the first's. */
  declare sdf2: number | null;
  /** `NAME` or `NAME:N`, out of `score`, `lines`, `garbage`, `tetris`, `t-spin-single`, `t-spin-double`, `t-spin-triple` and `perfect-clear`. Reaching it wins the game, and ranks it by time. */
  declare goal: string | null;
  /** `best` races your best run. `bot` and `human` play on a second field, and clears attack the other side. */
  declare rival: 'best' | 'bot' | 'human' | null;
  /** Takes hold out of the `modern` rules. */
  declare noHold: boolean;
  /** How well a rival bot, or else autoplay, plays. */
  declare skill: 'easy' | 'medium' | 'hard' | 'expert' | null;
  /** How long an attack takes to reach the rival, in ms. In a room, 0 stands for 500. */
  declare garbageDelay: number;
  /** With `server`, joins the room of that name, or opens it with this element's options. Two play, and others watch. */
  declare room: string | null;

  #diagrams = new DiagramSource(this.gameContext.settings, this.gameContext.session);
  #trial = new HandlingTrial(this.gameContext.settings, this.gameContext.commands);
  #warnedOfDanger = false;

  constructor() {
    super();
    this.gameContext.loader.levels = this.#diagrams;
  }

  /** Starts a game under the options and the seed of a recording, and shows that run as the rival. */
  race(recording: Recording | string): void {
    this.startRace(recording);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const { visibility } = this.gameContext;
    // The size of a rival's field follows the window's width.
    visibility.listen(visibility.view, 'resize', () => this.requestUpdate());
  }

  protected override canvasSize(): CanvasSize {
    return this.#diagrams.diagram?.size ?? this.#layout;
  }

  protected override paint(brush: Brush): void {
    const { diagram } = this.#diagrams;
    if (diagram) return diagram.paint(brush);
    for (const field of this.#layout.fields)
      paintField(brush, field, !this.gameContext.settings.values.hideGhost);
  }

  protected override showEvent({ player, lock }: TetrisEvent): void {
    const { fields } = this.#layout;
    const { sides } = this.match.liveState;
    const [own, other] = player === 1 ? fields : [...fields].reverse();
    if (own.size === 1) showLock(this.effects, lock, own);
    // Two who dig race each other, and send no attacks.
    if (lock.sentRows && sides.length > 1 && this.match.options.mode !== 'dig')
      showAttack(this.effects, lock, own, other);
    if (player === 1 || this.match.options.rival === 'human') this.playSound(tuneOf(lock));
    // The figures in the panels change with a clear, and in a duel with every lock.
    if (lock.lines || sides.length > 1) this.requestUpdate();
    if (player === 1) {
      for (const text of callOutsFor(this.localize, lock, sides[0].rules.bonuses))
        this.callOut(text, 1 + worthOf(lock) / 25);
    }
    const danger = isInDanger(sides[0]);
    if (danger && !this.#warnedOfDanger) this.gameContext.ui.announce(this.localize('danger'));
    this.#warnedOfDanger = danger;
  }

  protected override gesture(point: Cell, press: PointerEvent): Gesture {
    return dragPiece(
      () => this.match.steps,
      point,
      press,
      (action) => this.input(action),
    );
  }

  protected override summary(): Summary {
    return tetrisSummary(this.match, this.localize);
  }

  protected override hasCountdown(): boolean {
    const { rival, mode } = this.match.options;
    return !!rival || mode === 'sprint' || mode === 'ultra' || mode === 'dig';
  }

  protected override menuConfig(): MenuConfig {
    return tetrisMenu(this.match.options, this.#trial, this.localize);
  }

  protected override describeBoard(): string {
    return this.#diagrams.diagram?.describe(this.localize) ?? super.describeBoard();
  }

  /** Players restart many times for one good opening, so Restart skips the start card. @internal */
  protected override handleCommand({ name }: Command): boolean | undefined {
    if (name !== 'restart') return;
    this.gameContext.loader.newGame();
    return this.gameContext.commands.send('begin');
  }

  /** @internal */
  protected override pressHeld(player: number, action: string, afterCountdown: boolean): void {
    const { actions, session } = this.gameContext;
    const shifts = action === 'left' || action === 'right';
    if (!shifts && action !== 'soft-drop') return;
    // The countdown has served as the delay before a repeat. The change is recorded, so the game still verifies.
    const charges = shifts && afterCountdown;
    const name = player === 1 ? 'das' : 'das2';
    const das = this.match.options[name];
    if (charges) this.match.set({ [name]: 0 });
    actions.play(spellAction(player, action), true);
    if (charges) session.act((match) => match.set({ [name]: das }));
  }

  /** @internal */
  protected override progress({ liveState }: MatchOf<typeof tetris>): number[] {
    return liveState.sides.map((side) => side.goal?.reached ?? side.score);
  }

  /** @internal */
  protected override showsClock(): boolean {
    return super.showsClock() || this.match.options.mode !== 'endless';
  }

  /** @internal */
  protected override isDiagram(): boolean {
    return !!this.#diagrams.diagram;
  }

  /** @internal */
  protected override renderOverlay(): Content {
    return [renderPanels(this.#layout, this.match.timeMs, this.gameContext.ui), super.renderOverlay()];
  }

  /** @internal */
  protected override renderControls(): Content {
    return [this.#diagrams.renderCaption(), super.renderControls()];
  }

  get #layout(): Layout {
    const [own, second] = this.match.liveState.sides;
    return layOut(
      own,
      second ?? this.racedMatch?.liveState.sides[0],
      this.match.options.rival,
      this.gameContext.visibility.view.innerWidth,
    );
  }
}
