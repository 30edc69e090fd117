import { html, type CSSResultGroup } from 'lit';
import type { Cell } from '../../engines/cell.js';
import type { Match } from '../../engines/match.js';
import type { OptionTable } from '../../engines/options.js';
import type { TetrisEngine } from '../../engines/tetris/engine.js';
import {
  tetris,
  type TetrisAction,
  type TetrisOptions,
  type TetrisState,
} from '../../engines/tetris/index.js';
import { ActionElement } from '../../shell/action-element.js';
import { shellAttributes } from '../../shell/attributes.js';
import type { Brush } from '../../shell/drawing/brush.js';
import type { Picture } from '../../shell/drawing/surface.js';
import type { PauseCause } from '../../shell/events.js';
import type { Keys } from '../../shell/input/keyboard.js';
import type { Gesture } from '../../shell/input/pointer.js';
import { formatTime } from '../../shell/labels.js';
import type { SessionEvent } from '../../shell/session.js';
import { TUNES } from '../../shell/sound.js';
import type { Content } from '../../shell/view/widgets.js';
import { TETRIS_PAD, TETRIS_SCHEMES } from './controls.js';
import { dragPiece } from './drag.js';
import { praise, TETRIS_LABELS } from './labels.js';
import { pictureOf } from './layout.js';
import { celebrateLock, paintTetrisGame, TETRIS_COLORS } from './painter.js';
import { tetrisStyles } from './styles.js';

const COUNTDOWN_BEATS = 3;
const BEAT_MS = 600;
/** The clock shows tenths of a second. */
const CLOCK_TICK_MS = 100;
const LOCK_TUNE = [-17];
const CLEAR_TUNE = [0, 4, 7, 12, 16];
/** Actions that go on while they are held, and so are worth holding through a countdown. */
const REPEATING = ['left', 'right', 'soft-drop'];

/**
 * Tetris: turn and drop the falling pieces so that they fill whole rows.
 *
 * @tagname tetris-game
 *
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
export class TetrisGame extends ActionElement<TetrisOptions, TetrisState, TetrisAction> {
  static {
    const table: OptionTable = {
      ...tetris.options,
      ...shellAttributes(24, Object.keys(TETRIS_SCHEMES.modern.keys)),
    };
    // A starting piece is for the engine alone.
    delete table.active;
    this.declareAttributes(table);
  }

  /** @internal */
  static override styles: CSSResultGroup = [super.styles, tetrisStyles];

  /** The rule set. */
  declare rules: 'classic' | 'modern';
  /** `marathon` ends after 150 rows, `sprint` after 40, and `ultra` after two minutes. */
  declare mode: 'endless' | 'marathon' | 'sprint' | 'ultra';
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

  /** When the countdown ends, on the page's clock. Zero while there is none. */
  #goAtMs = 0;
  #beatsLeft = 0;
  #clockTick = 0;

  constructor() {
    super({ game: tetris, labels: TETRIS_LABELS, colors: TETRIS_COLORS, pad: TETRIS_PAD });
  }

  get #engine(): TetrisEngine {
    return this.session.match.engine as TetrisEngine;
  }

  /** The match's mode, which in a replay need not be the element's. */
  get #mode(): TetrisGame['mode'] {
    return this.session.match.options.mode;
  }

  get #countsDown(): boolean {
    return this.session.source === 'player' && (this.#mode === 'sprint' || this.#mode === 'ultra');
  }

  /** @internal */
  protected override get picture(): Picture {
    return pictureOf(this.#engine);
  }

  /** @internal */
  protected override get visibleState(): unknown[] {
    const { piece, canHold } = this.#engine;
    return [...super.visibleState, piece.shape, piece.x, piece.y, canHold];
  }

  /** @internal */
  protected override get defaultKeys(): Keys {
    return TETRIS_SCHEMES[this.session.match.options.rules].keys;
  }

  /** @internal */
  protected override get legend(): Record<string, string[]> {
    return TETRIS_SCHEMES[this.session.match.options.rules].legend;
  }

  /** @internal */
  protected override get padIcons(): Record<string, string> {
    return TETRIS_SCHEMES[this.session.match.options.rules].icons;
  }

  /** @internal */
  protected override get cardPlace(): string {
    return this.#engine.rules.hold ? '' : 'beside-panel';
  }

  /** @internal */
  protected override get stats(): Record<string, string | number> {
    if (this.#mode !== 'sprint') return super.stats;
    const { best } = this;
    const { timeMs, status } = this.session.match;
    return {
      time: formatTime(timeMs, status === 'over' ? 3 : 1),
      best: best ? formatTime(best.durationMs, 3) : '–',
    };
  }

  /** @internal */
  protected override get endQuestion(): string {
    return this.#mode === 'ultra' && this.result?.won ? 'time-up-question' : super.endQuestion;
  }

  /** A lost sprint has no time to be proud of. @internal */
  protected override get finalFigure(): [string, string | number] {
    return this.#mode === 'sprint' && !this.result?.won ? ['lines', this.#engine.lines] : super.finalFigure;
  }

  /** All finished sprints rank alike, so that their time decides. @internal */
  protected override rank({
    options,
    score,
    result,
  }: Match<TetrisOptions, TetrisState, TetrisAction>): number | null {
    return options.mode !== 'sprint' ? score : result?.won ? 0 : null;
  }

  /** @internal */
  override command(name: string, kind?: 'input' | 'press'): boolean {
    if (name === 'restart') {
      this.newGame();
      this.begin();
    } else if (this.#goAtMs) {
      if (name === 'pause') this.#stopCountdown();
    } else {
      if (this.session.source === 'autoplay' && name !== 'pause' && name !== 'confirm') this.deal('player');
      if (!this.#countsDown || this.status !== 'ready' || name === 'pause') return super.command(name, kind);
      this.begin();
    }
    return true;
  }

  /** @internal */
  protected override begin(): void {
    if (!this.#countsDown) return super.begin();
    this.#goAtMs = performance.now() + COUNTDOWN_BEATS * BEAT_MS;
    this.#countDown();
  }

  /** @internal */
  protected override pauseFor(cause: PauseCause): void {
    this.#stopCountdown();
    super.pauseFor(cause);
  }

  /** @internal */
  protected override jumped(): void {
    this.#stopCountdown();
    super.jumped();
  }

  /** @internal */
  protected override hear(event: SessionEvent, extra?: object): void {
    if (event === 'start' || event === 'resume') this.#stopCountdown();
    super.hear(event, extra);
  }

  /** @internal */
  protected override frame(): number {
    const beatWaitMs = this.#goAtMs ? this.#countDown() : Infinity;
    const waitMs = Math.min(beatWaitMs, super.frame());
    if (!this.hasUpdated || this.#mode === 'endless' || this.status !== 'playing') return waitMs;
    const { timeMs } = this.session.match;
    const tick = Math.floor(timeMs / CLOCK_TICK_MS);
    if (tick !== this.#clockTick) this.requestUpdate();
    this.#clockTick = tick;
    return Math.min(waitMs, CLOCK_TICK_MS - (timeMs % CLOCK_TICK_MS));
  }

  /** @internal */
  protected override stepped(): string[] {
    const { lastLock, cols, rules } = this.#engine;
    if (!lastLock) return [];
    celebrateLock(this.effects, lastLock, cols);
    this.chime(lastLock.lines ? CLEAR_TUNE.slice(0, lastLock.lines + 1) : LOCK_TUNE);
    return praise(this.say, lastLock, rules.bonuses);
  }

  /** @internal */
  protected override paint(brush: Brush): boolean {
    paintTetrisGame(brush, this.#engine);
    return false;
  }

  /** @internal */
  protected override beginSteering(point: Cell, event: PointerEvent): Gesture {
    return dragPiece(this.#engine, point, event, (action) => this.input(action));
  }

  /** @internal */
  protected override renderOverlay(): Content {
    const { say } = this;
    const { level, lines, pieces, goalLines, limitMs, rules } = this.#engine;
    const { timeMs } = this.session.match;
    const mode = this.#mode;
    const stats = this.widgets.stats({
      ...(mode !== 'sprint' && mode !== 'ultra' && { level }),
      lines: goalLines ? `${lines}/${goalLines}` : lines,
      ...((mode === 'marathon' || mode === 'ultra') && {
        time: formatTime(limitMs ? limitMs - timeMs : timeMs),
      }),
      ...(mode !== 'endless' && { 'pieces-per-second': (timeMs && (1000 * pieces) / timeMs).toFixed(2) }),
    });
    return [
      html`<div class="decor" part="panels">
        ${rules.hold ? html`<div class="panel left"><p>${say('hold')}</p>${stats}</div>` : null}
        <div class="panel"><p>${say('next')}</p>${rules.hold ? null : stats}</div>
      </div>`,
      super.renderOverlay(),
    ];
  }

  /** @internal */
  protected override renderCard(): Content {
    if (!this.#goAtMs) return super.renderCard();
    return html`<div class="overlay countdown">
      <div class="card" part="countdown"><p class="figure">${this.#beatsLeft}</p></div>
    </div>`;
  }

  /** Shows the beat that is due, or lets the game begin. Returns the wait for the next. */
  #countDown(): number {
    const leftMs = this.#goAtMs - performance.now();
    const beatsLeft = Math.min(COUNTDOWN_BEATS, Math.ceil(leftMs / BEAT_MS));
    if (beatsLeft <= 0) {
      super.begin();
      for (const held of this.controls.held) if (REPEATING.includes(held)) this.press(held as TetrisAction);
      return Infinity;
    }
    if (beatsLeft !== this.#beatsLeft) {
      this.#beatsLeft = beatsLeft;
      this.chime(TUNES.tick);
      this.refresh();
    }
    return leftMs % BEAT_MS;
  }

  #stopCountdown(): void {
    this.#goAtMs = this.#beatsLeft = 0;
    this.requestUpdate();
  }
}
