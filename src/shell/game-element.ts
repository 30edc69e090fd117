import { html, type CSSResult, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import type { Cell } from '../engines/cell.js';
import type { GameError } from '../engines/errors.js';
import type { Game } from '../engines/game.js';
import type { Brush } from './drawing/brush.js';
import { Effects } from './drawing/effects.js';
import type { ColorTable } from './drawing/palette.js';
import { Surface, type Picture } from './drawing/surface.js';
import { Controls } from './input/controls.js';
import { Gamepads, type PadMap } from './input/gamepad.js';
import { listenToKeys, mergeKeys, type Keys } from './input/keyboard.js';
import { Pointer, type Gesture } from './input/pointer.js';
import { createSay, SHELL_LABELS, type Label, type Labels, type Say } from './labels.js';
import { MatchElement } from './match-element.js';
import type { SessionEvent } from './session.js';
import { Sound, TUNES, type Tune } from './sound.js';
import { renderFrame } from './view/frame.js';
import { adoptSheets } from './view/sheets.js';
import { shellStyles } from './view/styles.js';
import { Widgets, type Content } from './view/widgets.js';

/** What a game brings to the shell, as data. */
export interface Kit<Options, State, Action> {
  game: Game<Options, State, Action>;
  labels: Labels;
  colors: ColorTable;
  pad: PadMap;
}

/** The slider of a replay moves on this often. */
const SLIDER_TICK_MS = 100;

/**
 * What the three games share: a canvas in a frame with a score line and dialogs, and every way to play.
 *
 * @fires game-start - A game leaves `ready`.
 * @fires game-step - At once after each Snake tick, Tetris lock or Traffic Jam move. `input()` from its handler counts for the next.
 * @fires game-score - The score changes in play. `detail` adds `delta`.
 * @fires game-pause - The game pauses. `detail` adds `cause`: `player`, `script`, `blur` or `hidden`.
 * @fires game-resume - The game goes on. `detail` adds `cause`.
 * @fires game-over - Lost, won or solved. `detail` adds the fields of `result`.
 * @fires game-error - A bad attribute, board, action or recording, or failed storage. `detail` adds `code` and `message`.
 *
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
 * @csspart button - Every button. It also has its label's name as a part, such as `pause`, `ok` or `solve`.
 *
 * @cssprop --arcade-surface - The background of the frame and of dialogs.
 * @cssprop --arcade-text - Text and icons.
 * @cssprop --arcade-accent - Main buttons, the slider and the focus ring.
 * @cssprop --arcade-on-accent - Text on the accent colour.
 * @cssprop --arcade-font - The font family.
 * @cssprop --arcade-radius - The radius of the frame's corners. Those of buttons follow it.
 * @cssprop --arcade-board - The background of the board.
 * @cssprop --arcade-grid - The checks, lines or markings on the board.
 * @cssprop --arcade-wall - Walls, Tetris's `#` blocks and Traffic Jam's kerb.
 */
export abstract class GameElement<Options, State, Action> extends MatchElement<Options, State, Action> {
  /** @internal */
  static override styles: CSSResultGroup = shellStyles;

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

  /** @internal */
  readonly say: Say;
  /** @internal */
  readonly widgets: Widgets;
  /** @internal */
  protected readonly surface: Surface;
  /** @internal */
  protected readonly effects = new Effects();
  /** @internal */
  protected readonly controls = new Controls(this);
  /** A message that stays over the board until it is closed. @internal */
  protected notice = '';

  #gamepads: Gamepads;
  #pointer?: Pointer;
  #sound = new Sound(this);
  #announcement = '';
  /** When the picture next changes by itself, on the page's clock. */
  #repaintAtMs = 0;
  #painted: unknown[] = [];
  #sliderTick = 0;

  /** @internal */
  constructor({ game, labels, colors, pad }: Kit<Options, State, Action>) {
    super(game);
    this.say = createSay(this, { ...SHELL_LABELS, ...labels });
    this.widgets = new Widgets(this.say);
    this.surface = new Surface(this, this.presence, colors, () => this.redraw());
    this.#gamepads = new Gamepads(this.controls, pad, () => [
      ...this.renderRoot.querySelectorAll<HTMLElement>('[role=dialog] button'),
    ]);
    listenToKeys(
      this,
      this.controls,
      () => this.keyMap,
      () => this.steering,
    );
    for (const type of ['keydown', 'pointerdown']) this.addEventListener(type, () => this.session.stir());
  }

  /** Gives the board the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#renderNow();
    if (this.hasUpdated) this.surface.canvas.focus(options);
  }

  /** Where a cell of the board is in the viewport. */
  cellRect(x: number, y: number): DOMRect {
    this.#renderNow();
    if (!this.hasUpdated) return new DOMRect();
    this.surface.measure();
    return this.surface.cellRect(x, y);
  }

  /** @internal */
  protected abstract get picture(): Picture;
  /** @internal */
  protected abstract get defaultKeys(): Keys;
  /** Draws the picture, and says whether it is in motion. @internal */
  protected abstract paint(brush: Brush): boolean;
  /** @internal */
  protected abstract beginGesture(point: Cell, event: PointerEvent): Gesture | undefined;
  /** What a screen reader says of the board after its name. @internal */
  protected abstract describe(): string;
  /** The score line's figures and the game's own buttons. @internal */
  protected abstract renderHud(): Content;
  /** What lies over the board. @internal */
  protected abstract renderOverlay(): Content;
  /** What lies under the board. @internal */
  protected abstract renderControls(): Content;

  /** Values of which at least one changes whenever the match looks different. @internal */
  protected get visibleState(): unknown[] {
    const { steps, ending } = this.session.match.engine;
    return [steps, !ending];
  }

  /** @internal */
  protected override get pictureIsStale(): boolean {
    return (
      performance.now() >= this.#repaintAtMs ||
      this.visibleState.some((value, i) => value !== this.#painted[i])
    );
  }

  /** The element is a picture only, with nothing to focus or press. @internal */
  protected get diagram(): boolean {
    return false;
  }

  /** A person's game is running. @internal */
  protected get steering(): boolean {
    return this.session.source === 'player' && this.status === 'playing';
  }

  /** @internal */
  get keyMap(): Keys {
    return mergeKeys(this.defaultKeys, this.keys);
  }

  /** A key, button or gesture of the player's. Says whether it meant anything just now. @internal */
  command(name: string, kind: 'input' | 'press' = 'input'): boolean {
    const { status } = this;
    const { source, timeline } = this.session;
    if (name === 'restart') this.newGame();
    else if (name === 'pause') {
      if (status === 'playing') this.pauseFor('player');
      else if (status === 'paused') this.begin();
      else return false;
    } else if (name === 'confirm') {
      if (source === 'autoplay' && status !== 'paused') this.deal('player');
      if (this.status === 'playing') return false;
      if (this.status === 'over') this.newGame();
      else this.begin();
    } else if (source !== 'replay') this[kind](name as Action);
    else if (timeline && (name === 'left' || name === 'right')) {
      this.seek(timeline.position + timeline.reel.stride * (name === 'left' ? -1 : 1));
    }
    return true;
  }

  /** @internal */
  endCommand(name: string): void {
    if (!['pause', 'restart', 'confirm'].includes(name)) this.release(name as Action);
  }

  /** The player starts the game, or goes on with it. @internal */
  protected begin(): void {
    if (this.status === 'paused') this.resumeFor('player');
    else this.start();
  }

  /** @internal */
  protected newGame(): void {
    if (this.session.source === 'autoplay') this.deal('player');
    else this.restart();
  }

  /** Speaks to screen readers. Only a player's own game does. @internal */
  announce(text: string): void {
    if (this.session.source !== 'player') return;
    // The same text again would be no change, and go unspoken.
    this.#announcement = text === this.#announcement ? `${text}\u00a0` : text;
    this.requestUpdate();
  }

  /** @internal */
  protected chime(tune: Tune): void {
    if (this.sound && !this.memory.data.muted && this.session.source !== 'autoplay') this.#sound.play(tune);
  }

  /** The picture is out of date, but text and controls are not. @internal */
  redraw(): void {
    this.#repaintAtMs = 0;
    this.loop.request();
  }

  /** @internal */
  override report(error: GameError): void {
    if (error.code === 'bad-board') this.showError(error);
    super.report(error);
  }

  /** @internal */
  protected showError({ code, message }: GameError): void {
    this.notice = this.say('error', { code, message });
    this.requestUpdate();
  }

  /** @internal */
  protected override applySettings(changed: string[], problems: GameError[]): void {
    if (changed.includes('board')) this.notice = '';
    super.applySettings(changed, problems);
    this.redraw();
  }

  /** @internal */
  protected override hear(event: SessionEvent, extra?: object): void {
    const { match, source } = this.session;
    if (event === 'over') {
      if (source === 'player') this.finish();
      this.chime(match.result?.won ? TUNES.won : TUNES.lost);
      this.announce(this.say(match.result?.won ? 'won' : 'lost', { count: match.score }));
    } else if (event === 'pause') this.#pointer?.cancel();
    const news = ({ start: 'started', pause: 'paused', resume: 'resumed' } as Record<string, string>)[event];
    if (news && (this.realTime || event !== 'start')) this.announce(this.say(news));
    super.hear(event, extra);
  }

  /** @internal */
  protected override jumped(): void {
    this.effects.clear();
    this.#pointer?.cancel();
    this.redraw();
    super.jumped();
  }

  /** @internal */
  protected override sightChanged(): void {
    super.sightChanged();
    if (this.presence.seen) return this.surface.invalidate();
    this.#sound.close();
    this.controls.letGoAll();
  }

  /** @internal */
  protected override focusChanged(): void {
    super.focusChanged();
    if (!this.presence.focused) this.controls.letGoAll();
  }

  /** @internal */
  protected override frame(): number {
    if (!this.hasUpdated) return Infinity;
    const { presence, session } = this;
    const polling = this.#gamepads.poll(
      presence.seen && !this.diagram ? this.gamepad : 'off',
      presence.focused,
    );
    const waitMs = super.frame();

    if (this.pictureIsStale) this.#repaint();
    const { timeline } = session;
    const sliderTick = timeline
      ? Math.floor(timeline.position / SLIDER_TICK_MS) + Number(timeline.playing) / 2
      : 0;
    if (sliderTick !== this.#sliderTick) this.requestUpdate();
    this.#sliderTick = sliderTick;
    if (!presence.seen) return waitMs;
    return polling ? 0 : Math.min(waitMs, this.#repaintAtMs - performance.now());
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const { presence } = this;
    const { view } = presence;
    adoptSheets(
      this.renderRoot as ShadowRoot,
      (this.constructor as typeof GameElement).elementStyles as CSSResult[],
    );
    presence.listen(view, 'gamepadconnected', this.loop.request);
    presence.listen(view, 'storage', () => {
      this.memory.refresh();
      this.requestUpdate();
    });
  }

  /** Styles are adopted on connection, when the document is known. @internal */
  protected override createRenderRoot(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow({ mode: 'open', delegatesFocus: true });
  }

  /** @internal */
  protected override update(changes: PropertyValues): void {
    const root = this.renderRoot as ShadowRoot;
    const focused = this.presence.focused && (root.activeElement ?? this.querySelector(':focus'));
    super.update(changes);
    // The focus was on something that has gone, or in a slot that has.
    if (focused && !(this.contains(focused) ? root.querySelector('slot') : focused.isConnected)) {
      this.surface.canvas.focus({ preventScroll: true });
    }
    if (this.surface.setPicture(this.picture, this.cellSize)) {
      this.surface.measure();
      this.redraw();
    }
  }

  /** @internal */
  protected override firstUpdated(): void {
    this.#pointer = new Pointer(this.surface, (point, event) =>
      this.diagram ? undefined : this.beginGesture(point, event),
    );
    const { activeElement, body } = this.ownerDocument;
    if (this.autofocus && (!activeElement || activeElement === body)) this.surface.canvas.focus();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { diagram } = this;
    return renderFrame(this.widgets, {
      diagram,
      steered: this.realTime && this.steering,
      hud: diagram ? null : this.renderHud(),
      overlay: diagram ? null : this.renderOverlay(),
      controls: this.renderControls(),
      swatches: this.surface.palette.swatches,
      description: this.describe(),
      announcement: this.#announcement,
      notice: this.notice,
      closeNotice: this.#closeNotice,
      muted: this.sound ? this.memory.data.muted : undefined,
      toggleMute: this.#toggleMute,
    });
  }

  /** The label that heads the dialog of a finished game. @internal */
  protected get endQuestion(): string {
    return this.result?.won ? 'won-question' : 'lost-question';
  }

  /** The dialog of a paused or finished game. @internal */
  protected renderDialog(summary: Content, place?: string): Content {
    const { say, widgets } = this;
    const { status, source, match } = this.session;
    const ok = widgets.button('ok', () => this.command('confirm'), { primary: true });
    if (status === 'paused' && source !== 'replay')
      return widgets.dialog(say('pause-question'), null, ok, place);
    if (status !== 'over' || source !== 'player') return null;
    const title = say(this.endQuestion);
    const newBest = this.newBest && match.score ? html`<p class="note">${say('new-best')}</p>` : null;
    return widgets.dialog(
      title,
      [summary, newBest, html`<slot name="game-over"></slot>`],
      ok,
      `late ${place}`,
    );
  }

  /** The slider and its buttons, if there is a replay or a preview. @internal */
  protected renderTransport(spell: (position: number) => string | number): Content {
    const { timeline } = this.session;
    return (
      timeline &&
      this.widgets.transport(timeline, spell, {
        toggle: () => this.toggleTimeline(),
        seek: (position) => this.seek(position),
        changeRate: () => {
          timeline.changeRate();
          this.requestUpdate();
        },
        close: () => this.closeTimeline(),
      })
    );
  }

  /** Plays or halts what is on the slider. @internal */
  toggleTimeline(): void {
    const { timeline, source } = this.session;
    this.session.catchUp();
    if (source === 'replay' && this.status !== 'over') this.command('pause');
    else if (timeline?.playing) timeline.playing = false;
    else timeline?.play();
    this.refresh();
  }

  /** @internal */
  seek(position: number): void {
    this.session.catchUp();
    this.session.timeline?.seek(position);
    this.refresh();
  }

  /** @internal */
  protected closeTimeline(): void {
    this.dealOrResume();
  }

  #repaint(): void {
    this.#painted = this.visibleState;
    const brush = this.surface.begin();
    const waitMs = brush ? Math.min(this.paint(brush) ? 0 : Infinity, this.effects.paint(brush)) : Infinity;
    this.#repaintAtMs = performance.now() + waitMs;
  }

  #renderNow(): void {
    this.applyPending();
    if (this.isConnected) this.performUpdate();
  }

  #closeNotice = (): void => {
    this.notice = '';
    this.requestUpdate();
  };

  #toggleMute = (): void => {
    const muted = !this.memory.data.muted;
    this.memory.change((data) => (data.muted = muted));
    this.requestUpdate();
  };
}
