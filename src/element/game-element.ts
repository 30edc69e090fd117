import { LitElement, type PropertyValues, type TemplateResult } from 'lit';
import type { Result, Status } from '../core/game.js';
import { optionError, type OptionTable } from '../core/options.js';
import { copyJson, type Recording } from '../core/recording.js';
import { Cabinet } from './game-context.js';
import type { Label } from './ui/labels.js';
import type { Definition, Parts } from './definition.js';
import { playAction, releaseAction } from './input/game-commands.js';
import type { Best } from './storage/store.js';
import { reflect } from './settings/properties.js';
import { attributeName } from './settings/settings.js';
import { VERSION } from './version.js';

/**
 * The interface that the three games share. All that it does is done by the parts in its cabinet.
 *
 * @fires game-ready - A game is on the board: the first, a restart, a restored or replayed one, another level or puzzle, the editor opened or closed.
 * @fires game-change - At most once a frame, after `state`, `score`, `status` or `options` may have changed.
 * @fires game-start - A game leaves `ready`.
 * @fires game-step - At once after each Snake tick, Tetris lock or Traffic Jam move. `input()` from its handler counts for the next.
 * @fires game-score - The score changes in play. `detail` adds `delta`.
 * @fires game-pause - The game pauses. `detail` adds `cause`: `player`, `script`, `blur` or `hidden`.
 * @fires game-resume - The game goes on. `detail` adds `cause`.
 * @fires game-over - Lost, won or solved. `detail` adds the fields of `result`.
 * @fires game-error - A bad attribute, board, action or recording, failed storage, or a failed download. `detail` adds `code` and `message`.
 *
 * @slot board - A `<pre>` whose text is the board. `board` and `src` win over it. It is never shown.
 * @slot game-over - The page's own content in the dialog at the end of a game.
 *
 * @csspart frame - The whole game: its background, corners and shadow.
 * @csspart board - The canvas.
 * @csspart hud - The score line.
 * @csspart stat - Each figure. It also has its label's name as a part, such as `score` or `level`.
 * @csspart controls - Each row of buttons under the board.
 * @csspart touch-controls - The on-screen buttons.
 * @csspart transport - The row that holds the slider of a replay or a solution.
 * @csspart slider - That slider.
 * @csspart dialog - The card of any dialog.
 * @csspart error - The message about a bad board.
 * @csspart menu - The button that opens the menu.
 * @csspart menu-sheet - The part of the menu that scrolls.
 * @csspart field - Each number, text or check box in the menu.
 * @csspart new-best - The badge of a new best on the end card.
 * @csspart fullscreen - The button that enters and leaves full screen.
 * @csspart button - Every button. It also has its label's name as a part, such as `pause`, `ok` or `solve`.
 *
 * @cssprop --arcade-surface - The background of the frame and of dialogs.
 * @cssprop --arcade-text - Text and icons.
 * @cssprop --arcade-accent - Main buttons, the slider and the focus ring.
 * @cssprop --arcade-on-accent - Text on the accent colour.
 * @cssprop --arcade-font - The font family.
 * @cssprop --arcade-radius - The radius of the frame's corners. Those of buttons follow it.
 * @cssprop --arcade-board - The background of the board.
 * @cssprop --arcade-board-image - A `url(…)` or a quoted emoji, drawn in place of the board.
 * @cssprop --arcade-grid - The checks, lines or markings on the board.
 * @cssprop --arcade-wall - Walls, Tetris's `#` blocks and Traffic Jam's kerb.
 */
export abstract class GameElement<Options, State, Action> extends LitElement {
  /** The version of the package that defined the element. */
  static readonly version: string = VERSION;

  /** @internal */
  static readonly formAssociated = true;

  /** Gives a game's class an attribute and a property for each entry of its table. @internal */
  protected static declareAttributes(table: OptionTable): void {
    const value = [...this.observedAttributes, ...Object.keys(table).map(attributeName)];
    Object.defineProperty(this, 'observedAttributes', { value });
    for (const name in table) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: GameElement<unknown, unknown, unknown>): unknown {
          return this.#cabinet.parts.settings.page[name];
        },
        set(this: GameElement<unknown, unknown, unknown>, given: unknown): void {
          this.#set(name, given);
          reflect(this, table, name, given);
        },
      });
    }
  }

  /** The board's width in cells. A `board` that fixes its own size wins. */
  declare cols: number;
  /** The board's height in cells. A `board` that fixes its own size wins. */
  declare rows: number;
  /** Multiplies Snake's pace, Tetris's gravity and solution playback. It applies at once. */
  declare speed: number;
  /** The natural size of a cell in CSS px. The element shrinks to fit, and fills a width or height set by CSS. */
  declare cellSize: number;
  /** The starting level; in Traffic Jam, which puzzle of the pack. */
  declare level: number;
  /** The same text gives the same game, and `daily` stands for the UTC date. Without one, each game is random. */
  declare seed: string;
  /** The start as text, with rows split by line breaks or `/`: Snake's walls, Tetris's stack, Traffic Jam's puzzles. */
  declare board: string | null;
  /** The game plays itself until a player takes over, and again after 30 idle seconds. */
  declare autoplay: boolean;
  /** On-screen buttons. With `auto`, Snake and Tetris show them on touch screens. */
  declare touchControls: 'auto' | 'on' | 'off';
  /** With `auto`, any pad steers the focused game. The pad of an index steers this game without the focus. */
  declare gamepad: 'auto' | 'off' | number;
  /** `KeyboardEvent.code` lists by action, merged over the defaults. The attribute takes JSON. */
  declare keys: Record<string, string[]>;
  /** Texts by name, merged over the defaults. The attribute takes JSON. */
  declare labels: Record<string, Label>;
  /** Synthesised effects, with a mute button. */
  declare sound: boolean;
  /** Keeps bests, the game in progress and solved levels in `localStorage`. Without it, nothing is stored. */
  declare storageKey: string | null;

  /** The seconds of game time after which the game ends, with the reason `time`. They show as a clock. */
  declare timeLimit: number | null;
  /** The attributes that a player may change in the menu, such as `rules mode speed`. `size` stands for three board sizes, and `all` for all that suit the game. */
  declare choices: string;
  /** What a player may not do, by any means. Its control goes too. Scripts still may. */
  declare disallow: string;
  /** The URL of a board, which acts as `board`, or of a recording, which is replayed. */
  declare src: string | null;
  /** Makes the element a form field, which submits the player's recording as one line. */
  declare name: string;
  /** The form is invalid until the game is over; or won, if it has a goal or is a puzzle. */
  declare required: boolean;

  #root = this.attachShadow({ mode: 'open', delegatesFocus: true });
  #cabinet: Cabinet;

  /** @param assembled - Is handed the parts, which a game's own members need. @internal */
  constructor(definition: Definition, assembled?: (parts: Parts) => void) {
    super();
    this.#cabinet = new Cabinet(this, this.#root, definition);
    assembled?.(this.#cabinet.parts);
  }

  /** `ready`, `playing`, `paused` or `over`. */
  get status(): Status {
    return this.#parts.session.status;
  }

  /** Apples eaten, points, or moves made. */
  get score(): number {
    return this.#parts.session.match.score;
  }

  /** A plain JSON snapshot of the game. */
  get state(): State {
    const { match, race } = this.#parts.session;
    if (!race) return match.state as State;
    return { ...(match.state as State), rival: { ...(race.match.state as State), score: race.match.score } };
  }

  /** The options of the game on the board, after the player's choices and with every default spelt out. */
  get options(): Required<Options> {
    return copyJson(this.#parts.session.options) as Required<Options>;
  }

  /** Game time, which leaves out pauses; in a replay, the place in it. */
  get timeMs(): number {
    const { session } = this.#parts;
    session.catchUp();
    return session.match.timeMs;
  }

  /** How the game ended, or null until it has. */
  get result(): Result | null {
    return this.#parts.session.match.result;
  }

  /** The game so far, for `restore`, `replay` and `verify`; in a replay, all of it. Null during autoplay and past the format's limits. */
  get recording(): Recording | null {
    const { match, replayed } = this.#parts.session;
    return replayed ? copyJson(replayed) : match.recording;
  }

  /** The best unassisted result under the same options, or null. */
  get best(): Best | null {
    return this.#parts.keeper.best;
  }

  /** Starts a game that is `ready`. It runs without the focus. */
  start(): void {
    this.#parts.session.start();
  }

  /** Pauses a game or a replay that is `playing`. */
  pause(): void {
    this.#parts.session.pause('script');
  }

  /** Goes on with a game or a replay that is `paused`. */
  resume(): void {
    this.#parts.session.resume('script');
  }

  /** Deals a fresh game, which is `ready`. A fixed `seed` deals the same one. */
  restart(): void {
    this.#parts.dealer.restart();
  }

  /** Taps an action, and says whether the rules accepted it. The first one starts the game. */
  input(action: Action): boolean {
    return playAction(this.#parts, action);
  }

  /** Like `input`, but the action stays held until `release`. */
  press(action: Action): boolean {
    return playAction(this.#parts, action, true);
  }

  /** Lets go of an action that `press` holds. */
  release(action: Action): void {
    releaseAction(this.#parts, action);
  }

  /** Goes on from the end of a recording, its JSON or its line, paused. */
  restore(recording: Recording | string): void {
    const { page, dealer } = this.#parts;
    page.guard(() => dealer.restore(recording));
  }

  /** Shows a recording, its JSON or its line, from the start, with a slider to seek in it. */
  replay(recording: Recording | string): void {
    const { page, dealer } = this.#parts;
    page.guard(() => dealer.replay(recording));
  }

  /** Goes to a game time in a replay. Anywhere else it does nothing. */
  seek(ms: number): void {
    const { session, page } = this.#parts;
    if (typeof ms !== 'number' || Number.isNaN(ms)) page.report(optionError('ms', 'must be a number', ms));
    else if (session.replayed) session.slide((timeline) => timeline.seek(ms));
  }

  /** Gives the board the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#renderNow()?.surface.canvas.focus(options);
  }

  /** Where a cell of the board is in the viewport. */
  cellRect(x: number, y: number): DOMRect {
    const surface = this.#renderNow()?.surface;
    surface?.measure();
    return surface?.cellRect(x, y) ?? new DOMRect();
  }

  /** @internal */
  override attributeChangedCallback(attribute: string, _: string | null, text: string | null): void {
    this.#set(
      attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
      text,
    );
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#cabinet.connect();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#cabinet.disconnect();
  }

  /** @internal */
  formResetCallback(): void {
    if (this.name) this.restart();
  }

  /** Styles are adopted on connection, when the document is known. @internal */
  protected override createRenderRoot(): ShadowRoot {
    return this.#root;
  }

  /** @internal */
  protected override willUpdate(): void {
    this.#cabinet.settle();
  }

  /** @internal */
  protected override update(changes: PropertyValues): void {
    const { presence, stage } = this.#cabinet.parts;
    const root = this.#root;
    const focused = presence.focused && (root.activeElement ?? this.querySelector(':focus'));
    super.update(changes);
    // The focus was on something that has gone, or in a slot that has.
    if (focused && !(this.contains(focused) ? root.querySelector('slot') : focused.isConnected))
      stage.surface.canvas.focus({ preventScroll: true });
    this.#cabinet.rendered();
  }

  /** @internal */
  protected override firstUpdated(): void {
    const { activeElement, body } = this.ownerDocument;
    if (this.autofocus && (!activeElement || activeElement === body)) this.focus();
  }

  /** @internal */
  protected override render(): TemplateResult {
    return this.#cabinet.render();
  }

  /** Whatever a script does or reads comes after all that it has set. */
  get #parts(): Parts {
    this.#cabinet.settle();
    return this.#cabinet.parts;
  }

  #set(name: string, given: unknown): void {
    this.#cabinet.parts.settings.set(name, given);
    this.requestUpdate();
  }

  /** Gives the stage, unless the element has never been in a page. */
  #renderNow(): Parts['stage'] | undefined {
    const { stage } = this.#parts;
    if (this.isConnected) this.performUpdate();
    return this.hasUpdated ? stage : undefined;
  }
}
