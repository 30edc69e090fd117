import {
  LitElement,
  type CSSResult,
  type CSSResultGroup,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import type { Cell } from '../core/cell.js';
import type { Result, Status } from '../core/game.js';
import { optionError } from '../core/options.js';
import { spellAction } from '../core/players.js';
import { copyJson, type Recording } from '../core/recording.js';
import type { Brush } from './canvas/brush.js';
import type { Effects } from './canvas/effects.js';
import type { CanvasSize } from './canvas/surface.js';
import { attributesOf, checkDefinition, type AnyRules, type GameDefinition } from './definition.js';
import type { ActionOf, EventOf, LiveStateOf, MatchOf, OptionsOf, StateOf } from './definition.js';
import { GameContext } from './game-context.js';
import { allowsCommand } from './input/command-gate.js';
import type { Command } from './input/commands.js';
import { DIRECTIONS } from './input/controls.js';
import { swipe } from './input/gestures.js';
import type { Gesture } from './input/pointer.js';
import type { AnyMatch } from './match-types.js';
import { createOptionProperties } from './settings/properties.js';
import { isDaily } from './settings/seeds.js';
import { usualRank } from './storage/records.js';
import type { Stats } from './storage/statistics.js';
import type { Best } from './storage/store.js';
import { adoptStyles } from './ui/adopt-styles.js';
import type { Summary } from './ui/summary.js';
import { renderFrame } from './ui/frame.js';
import { describeKeys } from './ui/key-names.js';
import type { Label, Localize } from './ui/labels.js';
import type { MenuConfig } from './ui/menu/config.js';
import { renderPauseCard } from './ui/pause-card.js';
import type { Tune } from './ui/sound.js';
import { scoresOf, standings } from './ui/standings.js';
import { sharedStyles } from './ui/styles/index.js';
import { renderTouchButtons } from './ui/touch-buttons.js';
import type { Content, Figures } from './ui/widgets.js';
import { VERSION } from './version.js';

/**
 * The base class of every game's element. A subclass gives its `definition`, its size and a way to paint it, and may
 * override the other protected methods. Attributes, events, input, the menu, saving and replay come from here.
 *
 * @fires game-ready - A game has come to the board: at the start, after a restart, a restore or a replay, for another puzzle, or when the editor opens or closes.
 * @fires game-change - At most once a frame, after `state`, `score`, `status`, `options` or `chosen` may have changed.
 * @fires game-start - Play begins.
 * @fires game-step - After each move of the snake, each piece that locks, or each Traffic Jam move. An `input()` from its handler counts for the next step.
 * @fires game-score - The score changes in play. `detail` adds `delta`.
 * @fires game-pause - The game pauses. `detail` adds `cause`: `player`, `script`, `blur` or `hidden`.
 * @fires game-resume - The game goes on. `detail` adds `cause`.
 * @fires game-over - The game has ended. `detail` adds `won`, `reason`, `durationMs` and `assisted`.
 * @fires game-error - A bad attribute, board, action or recording, failed storage, a failed download, or a room that cannot be joined. `detail` adds `code` and `message`.
 *
 * @slot board - A `<pre>` whose text is the board. `board` and `src` win over it. It is never shown.
 * @slot game-over - The page's own content in the dialog at the end of a game.
 *
 * @csspart frame - The whole game: its background, corners and shadow.
 * @csspart board - The canvas.
 * @csspart hud - The score line.
 * @csspart stat - Each figure in the score line. It also has its label's name as a part, such as `score` or `level`.
 * @csspart controls - Each row of buttons under the board.
 * @csspart touch-controls - The on-screen buttons.
 * @csspart transport - The row that holds the slider of a replay or a solution.
 * @csspart slider - That slider.
 * @csspart dialog - The card of any dialog.
 * @csspart error - The message about a bad board.
 * @csspart menu - The button that opens the menu.
 * @csspart menu-sheet - The part of the menu that scrolls.
 * @csspart menu-section - Each part of the menu that folds away. It is also `keys` or `settings`.
 * @csspart field - Each number, text or check box in the menu.
 * @csspart new-best - The badge of a new best on the end card.
 * @csspart challenge - The score or the time to beat, before a race.
 * @csspart confetti - What falls over the end card after a win or a new best.
 * @csspart contest - What a contest adds to a card.
 * @csspart rank - The player's rank in a contest.
 * @csspart entry-status - Why a run has no rank, or has none yet.
 * @csspart attempts - The attempts that are left in a contest.
 * @csspart name-field - The field that asks for the player's name in a contest.
 * @csspart reason - Why a goal was missed, on the end card.
 * @csspart daily - The streak and the time until the next daily game.
 * @csspart chart - The chart of recent results among the statistics.
 * @csspart share-text - The text box that shows what Share would send, where a page may not share or copy.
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
export abstract class GameElement<Rules extends AnyRules = AnyRules> extends LitElement {
  /** The version of the package that defined the element. */
  static readonly version: string = VERSION;

  /** The game's rules, controls, colours and texts. Every subclass sets it. */
  declare protected static definition: GameDefinition;

  /** A subclass with styles of its own lists these first. @ignore */
  static override styles: CSSResultGroup = sharedStyles;

  /** @internal */
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  /** @internal */
  static readonly formAssociated = true;

  /** Lit calls this once for each class, before it is defined. @internal */
  protected static override finalize(): void {
    if (Object.hasOwn(this, 'definition') && !Object.hasOwn(this.prototype, 'seed')) {
      checkDefinition(this.name, this.definition, GameElement.prototype);
      createOptionProperties<GameElement>(
        this,
        attributesOf(this.definition),
        (element) => element.gameContext.settings,
      );
    }
    super.finalize();
  }

  /** Multiplies the pace of the game. It applies at once. */
  declare speed: number;
  /** The natural size of a cell in CSS px. The element shrinks to fit, and fills a width or height set by CSS. */
  declare cellSize: number;
  /** The same text gives the same game, and `daily` stands for the UTC date. Without one, each game is random. */
  declare seed: string;
  /** The game plays itself until a player takes over. It starts again after 30 idle seconds. */
  declare autoplay: boolean;
  /** On-screen buttons. With `auto`, Snake and Tetris show them on touch screens. */
  declare touchControls: 'auto' | 'on' | 'off';
  /** With `auto`, any gamepad steers the game while it has the focus. A number picks one pad, which steers even without the focus. */
  declare gamepad: 'auto' | 'off' | number;
  /** `KeyboardEvent.code` lists by action, merged over the defaults. The attribute takes JSON. */
  declare keys: Record<string, string[]>;
  /** Texts by name, merged over the defaults. The attribute takes JSON. */
  declare labels: Record<string, Label>;
  /** Adds sound effects and a mute button. */
  declare sound: boolean;
  /** Saves the game in progress, bests, statistics and the player's settings in `localStorage`, under this name. */
  declare storageKey: string | null;

  /** Ends the game after so many seconds of play, and shows a clock. */
  declare timeLimit: number | null;
  /** The attributes that a player may change in the menu, such as `rules mode speed`. `size` stands for three board sizes, and `all` for all that suit the game. */
  declare choices: string;
  /** Features to take away from the player, such as `pause restart`. Scripts can still use them. */
  declare disallow: string;
  /** The URL of a board, which acts as `board`, or of a recording, which is replayed. */
  declare src: string | null;
  /** Makes the element a form field, which submits the player's recording as one line. */
  declare name: string;
  /** The form is invalid until the game is over. A puzzle, or a game with a goal, has to be won. */
  declare required: boolean;
  /** The id of a contest on `server`. The game takes its options from there, and enters each finished run. */
  declare contest: string | null;
  /** The game cannot be played, and its form leaves it out. Scripts can still play it. */
  declare disabled: boolean;
  /** Adds Share to the end card, and opens the links that it makes. They lead to this page, or to the URL given here. */
  declare share: string | boolean;
  /** The URL of an `arcade-elements-server`. The element talks to no other. */
  declare server: string | null;

  /** The element's controllers. @internal */
  protected readonly gameContext: GameContext<LiveStateOf<Rules>, OptionsOf<Rules>>;

  constructor() {
    super();
    const { definition } = this.constructor as typeof GameElement;
    if (!definition) checkDefinition(this.constructor.name, definition, GameElement.prototype);
    this.gameContext = new GameContext(this, definition, {
      requestUpdate: () => this.requestUpdate(),
      updateNow: () => this.#updateNow(),
      size: () => this.canvasSize(this.match.liveState),
      paint: (brush) => this.paint(brush, this.match.liveState),
      keepClear: () => this.keepClear(this.match.liveState),
      gesture: (point, event) => this.gesture(point, event),
      handleCommand: (command) => this.handleCommand(command),
      handleRelease: (name) => this.handleRelease(name),
      figures: () => this.figures(this.match.liveState),
      showsClock: () => this.showsClock(),
      waitsForMove: () => this.waitsForMove(this.match.liveState),
      hasCountdown: () => this.hasCountdown(),
      playResumed: (held, afterCountdown) => this.#playResumed(held, afterCountdown),
      isDiagram: () => this.isDiagram(),
      isPuzzle: () => this.isPuzzle(),
      isDailyGame: () => this.isDailyGame(),
      asksQuestions: () => this.asksQuestions(),
      summary: () => this.summary(this.match.liveState),
      rank: (match) => this.rank(match as MatchOf<Rules>),
      eventDetail: () => this.eventDetail(),
      menuConfig: () => this.menuConfig(),
    });
    const { session } = this.gameContext;
    session.on('rules', ({ event }) => this.showEvent(event));
    session.on(['start', 'resume', 'countdown'], () => {
      // A script that starts a game somewhere else must not scroll the page.
      if (session.active && this.matches(':focus-within'))
        this.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    });
  }

  // What a page reads.

  /** `ready`, `playing`, `paused` or `over`. */
  get status(): Status {
    return this.#current.session.status;
  }

  /** Apples eaten, points, or moves made. */
  get score(): number {
    return this.#current.session.match.score;
  }

  /** A plain JSON snapshot of the game. */
  get state(): StateOf<Rules> {
    const { match, race } = this.#current.session.driver;
    const state = match.state as object;
    return race ? { ...state, rival: { ...(race.match.state as object), score: race.match.score } } : state;
  }

  /** The options of the game on the board, after the player's choices and with every default spelt out. */
  get options(): OptionsOf<Rules> {
    const { match, sharedOptions } = this.#current.session.driver;
    return copyJson(sharedOptions ?? match.options) as OptionsOf<Rules>;
  }

  /** What the player has chosen in the menu, by property name. The properties keep the page's values. */
  get chosen(): Record<string, unknown> {
    const { settings, bindings } = this.#current;
    const chosen = Object.entries(settings.chosen).filter(([name]) => name in this);
    return copyJson({ ...Object.fromEntries(chosen), ...(bindings.chosen && { keys: bindings.chosen }) });
  }

  /** The time played, without pauses. In a replay, the position in it. */
  get timeMs(): number {
    const { session } = this.#current;
    session.catchUp();
    return session.match.timeMs;
  }

  /** How the game ended, or null until it has. */
  get result(): Result | null {
    return this.#current.session.match.result;
  }

  /** The game so far, for `restore`, `replay` and `verify`. In a replay, the whole game. Null during autoplay and past the format's limits. */
  get recording(): Recording | null {
    return this.#current.session.driver.recording;
  }

  /** The best unassisted result under the same options, or null. */
  get best(): Best | null {
    return this.#current.records.best;
  }

  /** The player's finished games under the options in force. Null without `storage-key`. */
  get stats(): Stats | null {
    return this.#current.statistics.counts;
  }

  /** 1 or 2 for a player in a room, and otherwise null. `state`, `score` and `result` are then that player's. */
  get seat(): 1 | 2 | null {
    return this.#current.room?.client?.seat ?? null;
  }

  // What a page calls. While `src` is loading, these calls wait, and are then made in order.

  /** Starts a game that is `ready`. It runs without the focus. In a room, it says "ready" for the next game. */
  start(): void {
    this.#play(undefined, ({ session }) => session.start());
  }

  /** Pauses a game or a replay that is `playing`. */
  pause(): void {
    this.#call(({ session }) => session.pause('script'));
  }

  /** Goes on with a game or a replay that is `paused`. */
  resume(): void {
    this.#call(({ session }) => session.resume('script'));
  }

  /** Puts a new game on the board, ready to start. A fixed `seed` gives the same one again. */
  restart(): void {
    this.replaceMatch(() => this.gameContext.loader.restart());
  }

  /** Taps an action, and returns whether the rules accepted it. The first one starts the game. */
  input(action: ActionOf<Rules>): boolean {
    return !!this.#play(action, ({ actions }) => actions.play(action));
  }

  /** Like `input`, but the action stays held until `release`. */
  press(action: ActionOf<Rules>): boolean {
    return !!this.#play(action, ({ actions }) => actions.play(action, true));
  }

  /** Lets go of an action that `press` holds. */
  release(action: ActionOf<Rules>): void {
    this.#call(({ actions }) => actions.release(action));
  }

  /** Puts the end of a recording on the board, paused, for the player to go on from. */
  restore(recording: Recording | string): void {
    this.replaceMatch(() => this.gameContext.loader.restore(recording));
  }

  /** Plays a recording from its start, with a slider to seek in it. */
  replay(recording: Recording | string): void {
    this.replaceMatch(() => this.gameContext.loader.replay(recording));
  }

  /** Goes to a game time in a replay. Anywhere else it does nothing. */
  seek(ms: number): void {
    this.#call(({ session, events }) => {
      if (typeof ms !== 'number' || Number.isNaN(ms))
        events.reportError(optionError('ms', 'must be a number', ms));
      else if (session.driver.timeline) session.withTimeline((timeline) => timeline.seek(ms));
    });
  }

  /** Focuses the game, so that keys work. */
  override focus(options?: FocusOptions): void {
    if (!this.isConnected) return;
    this.#updateNow();
    this.gameContext.ui.dialogs.focus(options);
  }

  /** Where a cell of the board is in the viewport. */
  cellRect(x: number, y: number): DOMRect {
    if (!this.isConnected) return new DOMRect();
    const { surface } = this.#current.renderer;
    this.performUpdate();
    surface.measure();
    return surface.cellRect(x, y);
  }

  // The members of a form field, as `<input>` has them.

  /** What the form submits: the player's recording as one line. Setting a line restores it, and an empty text restarts. */
  get value(): string {
    return this.#current.form.value;
  }

  set value(line: string | null | undefined) {
    if (line === this.value) return;
    if (line) this.restore(line);
    else if (this.gameContext.form.hasRun) this.formResetCallback();
  }

  /** The form that the element belongs to, or null. */
  get form(): HTMLFormElement | null {
    return this.gameContext.form.internals.form;
  }

  /** As on `<input>`. With `required`, `valueMissing` is true until the game is finished. */
  get validity(): ValidityState {
    return this.#current.form.internals.validity;
  }

  /** Why the field is invalid, or an empty text. */
  get validationMessage(): string {
    return this.willValidate ? this.#current.form.internals.validationMessage : '';
  }

  /** Whether the form checks this field. A disabled one is not checked. */
  get willValidate(): boolean {
    return this.gameContext.form.internals.willValidate;
  }

  /** Returns whether the field is valid, and fires `invalid` if it is not. */
  checkValidity(): boolean {
    return this.#current.form.internals.checkValidity();
  }

  /** Like `checkValidity`, and also shows the player the reason. */
  reportValidity(): boolean {
    return this.#current.form.internals.reportValidity();
  }

  /** Makes the field invalid with this message. An empty one makes it valid again. */
  setCustomValidity(message: string): void {
    this.#current.form.setCustomValidity(message);
  }

  // What a subclass uses.

  /** The match on the board. Read it freely, but play only through `input`. */
  protected get match(): MatchOf<Rules> {
    return this.gameContext.session.match as MatchOf<Rules>;
  }

  /** The recorded run that the player is racing, at the same game time, or null. */
  protected get racedMatch(): MatchOf<Rules> | null {
    return (this.gameContext.session.driver.race?.match as MatchOf<Rules> | undefined) ?? null;
  }

  /** Gives the text of a label in the page's language. */
  protected get localize(): Localize {
    return this.gameContext.ui.localize;
  }

  /** Short decorations, which are painted over the board. */
  protected get effects(): Effects {
    return this.gameContext.renderer.effects;
  }

  /** Plays notes one after another, each in semitones from A. It is silent without the `sound` attribute. */
  protected playSound(notes: Tune): void {
    this.gameContext.ui.sound.play(notes);
  }

  /** Flashes a few words over the board. A `scale` above 1 makes them larger. */
  protected callOut(text: string, scale = 1): void {
    this.gameContext.callOuts.show(text, scale);
  }

  /** Starts a game under the options and the seed of a recording, which becomes `racedMatch`. */
  protected startRace(recording: Recording | string): void {
    this.replaceMatch(() => this.gameContext.loader.race(recording));
  }

  // What a subclass overrides.

  /** The size of the canvas, in cells. */
  protected abstract canvasSize(state: LiveStateOf<Rules>): CanvasSize;

  /** Draws the game, and must not change it. Return true to be called again in the next frame, for an animation. */
  protected abstract paint(brush: Brush, state: LiveStateOf<Rules>): boolean | void;

  /** Turns something that the rules emitted into effects and sounds. */
  protected showEvent(_event: EventOf<Rules>): void {}

  /** Handles a press on the board, at a point in cells. By default, a swipe plays `up`, `down`, `left` or `right`. */
  protected gesture(_point: Cell, event: PointerEvent): Gesture | undefined {
    const { actions, commands } = this.gameContext;
    if (!DIRECTIONS.some((direction) => actions.has(direction))) return;
    return swipe(event, (direction) => actions.has(direction) && commands.send(direction));
  }

  /** The figures of the score line, by label. The default is the score, and the best or the rival's. */
  protected figures(_state: LiveStateOf<Rules>): Figures {
    const { session, records } = this.gameContext;
    return standings(
      session.driver,
      records.best,
      (match) => this.progress(match as MatchOf<Rules>),
      this.localize,
    );
  }

  /** What the game adds to the card at its end. */
  protected summary(_state: LiveStateOf<Rules>): Summary {
    return {};
  }

  /** Orders finished games for `best`, the higher the better. Null leaves one out. The default is the score. */
  protected rank(match: MatchOf<Rules>): number | null {
    return usualRank(match as AnyMatch);
  }

  /** The cells that no card should cover. */
  protected keepClear(_state: LiveStateOf<Rules>): Cell[] {
    return [];
  }

  /** Whether a game that has started stands still until the player moves. The key help then stays on screen. */
  protected waitsForMove(_state: LiveStateOf<Rules>): boolean {
    return false;
  }

  /** Whether play starts and resumes with a countdown. By default it does when two people play against the clock. */
  protected hasCountdown(): boolean {
    return this.match.game.realTime && this.match.options.rival === 'human';
  }

  /** Called when a countdown has ended and play begins. */
  protected countdownEnded(): void {}

  /** Whether the cards are headed by questions, such as "Pause, continue?", as in classic Snake. */
  protected asksQuestions(): boolean {
    return false;
  }

  /** What the game adds to the menu. */
  protected menuConfig(): MenuConfig {
    return {};
  }

  /** What a screen reader says of the board after its name. The default lists the keys. */
  protected describeBoard(): string {
    const { settings, bindings } = this.gameContext;
    const allowed = Object.entries(bindings.keys).filter(([command]) => allowsCommand(settings, command));
    return describeKeys(this.localize, Object.fromEntries(allowed));
  }

  // What only the built-in games use or override.

  /** Runs a script's call that replaces the match. It waits for `src`, but not for a board that is being made. @internal */
  protected replaceMatch(call: () => void): void {
    const { calls, events, boardSource } = this.#current;
    calls.run(() => events.guard(call), boardSource.loading);
  }

  /** Is offered each command that no dialog has taken. Returning undefined passes it on. @internal */
  protected handleCommand(_command: Command): boolean | undefined {
    return undefined;
  }

  /** @internal */
  protected handleRelease(_name: string): void {}

  /** Presses an action that the player held through a pause or a countdown. @internal */
  protected pressHeld(player: number, action: string, _afterCountdown: boolean): void {
    if (DIRECTIONS.includes(action)) this.gameContext.actions.play(spellAction(player, action), true);
  }

  /** How far each player has come, in what the game is played for. @internal */
  protected progress(match: MatchOf<Rules>): number[] {
    return scoresOf(match as AnyMatch);
  }

  /** @internal */
  protected showsClock(): boolean {
    return !!this.match.goal;
  }

  /** The element is only a picture, with nothing to focus or press. @internal */
  protected isDiagram(): boolean {
    return false;
  }

  /** The game is played to be won, even without a goal. @internal */
  protected isPuzzle(): boolean {
    return false;
  }

  /** Whether the match on the board is the game of its day. @internal */
  protected isDailyGame(): boolean {
    const { settings, session } = this.gameContext;
    return isDaily(settings.values.seed) && !session.hasOtherOptions;
  }

  /** What the game adds to the `detail` of every event. @internal */
  protected eventDetail(): object {
    return {};
  }

  /** What lies on the board. @internal */
  protected renderOverlay(): Content {
    return this.gameContext.callOuts.render();
  }

  /** The score line, without the buttons for the menu, full screen and sound. @internal */
  protected renderScoreLine(): Content {
    return this.gameContext.scoreLine.render();
  }

  /** @internal */
  protected renderEndCard(): Content {
    return this.gameContext.endCard.render(this.summary(this.match.liveState));
  }

  /** The bars under the board. @internal */
  protected renderControls(): Content {
    const { settings, commands, bindings, slider, startCard } = this.gameContext;
    if (this.isDiagram() || this.gameContext.room?.isWatching) return slider.render();
    const { touchControls } = settings.values;
    return [
      startCard.renderBar(),
      slider.render() ??
        renderTouchButtons(bindings.scheme().buttons, touchControls, commands, this.localize),
    ];
  }

  // Lit's lifecycle, and the browser's.

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow((this.constructor as typeof GameElement).shadowRootOptions);
    this.adoptedCallback();
    return root;
  }

  /** An element that moves to another document loses its style sheets. @internal */
  adoptedCallback(): void {
    const { elementStyles } = this.constructor as typeof GameElement;
    if (this.shadowRoot) adoptStyles(this.shadowRoot, elementStyles as CSSResult[]);
  }

  /** The browser's own `autofocus` finds nothing to focus, since the board is rendered later. @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.autofocus) return;
    queueMicrotask(() => {
      const { activeElement, body } = this.ownerDocument;
      if (!activeElement || activeElement === body) this.focus();
    });
  }

  /** @internal */
  formResetCallback(): void {
    if (!this.name) return;
    this.#current.form.forgetRun();
    this.restart();
  }

  /** @internal */
  formDisabledCallback(disabled: boolean): void {
    const { form, session } = this.gameContext;
    form.disabled = disabled;
    if (disabled && session.hasMatch && session.active) session.pause('script');
    this.requestUpdate();
  }

  /** @internal */
  formStateRestoreCallback(state: unknown): void {
    this.#current.form.restoreState(state);
  }

  /** Applies the changed properties. A subclass that overrides this has to call it. */
  protected override willUpdate(_changed: PropertyValues): void {
    this.gameContext.applySettings();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { settings, session, renderer, ui, buttons, form, boardSource } = this.gameContext;
    return renderFrame(ui, {
      diagram: this.isDiagram(),
      disabled: form.disabled,
      classes: {
        // From Play onward, no touch in the frame scrolls the page.
        active: this.match.game.realTime && session.active,
        // Otherwise leaving the game would be a way to stop and think.
        covered: session.driver.interactive && session.status === 'paused' && !settings.allows('pause'),
        'before-ticket': this.gameContext.contestCards.coversBoard,
        versus: this.match.players > 1,
        'two-people': this.match.options.rival === 'human',
        'left-handed': !!settings.values.leftHanded,
      },
      description: this.describeBoard(),
      swatches: renderer.surface.palette.swatches,
      overlay: [this.renderOverlay(), this.gameContext.roomCards?.renderNews()],
      card: ui.dialogs.render() ?? this.#renderCard(),
      scoreLine: [this.renderScoreLine(), buttons.menu(), buttons.fullscreen(), buttons.mute()],
      controls: this.renderControls(),
      retry: boardSource.failed ? (): void => void boardSource.load() : undefined,
    });
  }

  #renderCard(): Content {
    const { session, ui, commands, buttons, countdown, contestCards } = this.gameContext;
    if (session.phase === 'countdown') return countdown.render();
    if (session.timeline) return null;
    if (session.driver.remote) return this.gameContext.roomCards?.renderCard();
    if (session.phase === 'paused')
      return renderPauseCard(ui, commands, buttons, this.asksQuestions(), contestCards.renderPauseNote());
    if (session.phase === 'over') return session.driver.interactive ? this.renderEndCard() : null;
    return contestCards.renderCard() ?? this.gameContext.startCard.renderCard();
  }

  /** The context with every changed property applied, since a script may read the result of a change at once. */
  get #current(): GameContext<LiveStateOf<Rules>, OptionsOf<Rules>> {
    this.gameContext.settings.applyNow();
    return this.gameContext;
  }

  #call<Value>(
    call: (context: GameContext<LiveStateOf<Rules>, OptionsOf<Rules>>) => Value,
  ): Value | undefined {
    return this.#current.calls.run(() => call(this.#current));
  }

  /** A call that may start the game. In a contest, it waits for the ticket. */
  #play<Value>(
    action: unknown,
    call: (context: GameContext<LiveStateOf<Rules>, OptionsOf<Rules>>) => Value,
  ): Value | undefined {
    return this.#call(({ contest }) => {
      contest.beforeScriptPlays(action);
      return this.#call(call);
    });
  }

  #updateNow(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  #playResumed(held: { player: number; action: string }[], afterCountdown: boolean): void {
    for (const { player, action } of held) this.pressHeld(player, action, afterCountdown);
    if (afterCountdown) this.countdownEnded();
  }
}
