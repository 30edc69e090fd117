import type { CSSResultGroup } from 'lit';
import type { Cell } from '../../engines/cell.js';
import { flagOption, keywordOption } from '../../engines/options.js';
import { trafficJam } from '../../engines/traffic/index.js';
import { slide, type Move } from '../../engines/traffic/puzzle.js';
import { live, shellAttributes } from '../../shell/attributes.js';
import type { Brush } from '../../shell/drawing/brush.js';
import type { Picture } from '../../shell/drawing/surface.js';
import type { Keys } from '../../shell/input/keyboard.js';
import type { Gesture } from '../../shell/input/pointer.js';
import { describeKeys, formatTime } from '../../shell/labels.js';
import type { SessionEvent } from '../../shell/session.js';
import { TUNES } from '../../shell/sound.js';
import { shellStyles } from '../../shell/view/styles.js';
import type { Content } from '../../shell/view/widgets.js';
import { obey } from './commands.js';
import { ARROWS, TRAFFIC_BUTTONS, TRAFFIC_KEYS, TRAFFIC_PAD } from './controls.js';
import { Dialogs } from './dialogs.js';
import { Exchange } from './exchange.js';
import { Glider } from './glider.js';
import { Hand } from './hand.js';
import { TRAFFIC_LABELS } from './labels.js';
import { Narrator } from './narrator.js';
import { KERB, paintTrafficJam, TRAFFIC_COLORS } from './painter.js';
import { Repeater } from './repeater.js';
import { SolverElement } from './solver-element.js';
import { statusLine } from './status-line.js';
import { trafficStyles } from './styles.js';
import { drawingTools, hud, playTools, solvedDialog, workshopTools } from './views.js';

/** How long a vehicle takes to settle after a player's move, and to make one of a solution at speed 1. */
const SNAP_MS = 140;
const GLIDE_MS = 420;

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
export class TrafficJam extends SolverElement {
  static {
    this.declareAttributes({
      ...trafficJam.options,
      mode: live(keywordOption('play', ['play', 'edit', 'view'])),
      showIds: live(flagOption),
      ...shellAttributes(56, Object.keys(TRAFFIC_KEYS)),
    });
  }

  /** @internal */
  static override styles: CSSResultGroup = [shellStyles, trafficStyles];

  /** Writes each vehicle's id on it. */
  declare showIds: boolean;

  /** @internal */
  readonly hand: Hand = new Hand(this);
  /** @internal */
  readonly dialogs: Dialogs = new Dialogs(this);
  /** @internal */
  readonly exchange: Exchange = new Exchange(this);

  #glider = new Glider();
  #repeater = new Repeater();

  constructor() {
    super({ game: trafficJam, labels: TRAFFIC_LABELS, colors: TRAFFIC_COLORS, pad: TRAFFIC_PAD });
    this.addEventListener('contextmenu', (event) => {
      // On a Mac a Control-click asks for the menu, and Firefox there reports no other click.
      if (!this.editor || this.diagram || !event.ctrlKey || event.composedPath()[0] !== this.surface.canvas)
        return;
      event.preventDefault();
      this.hand.press(this.surface.pointOf(event), event);
    });
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // A canvas holds no selection, so browsers send these to the document.
    for (const type of ['copy', 'paste'])
      this.presence.listen(this.ownerDocument, type, this.exchange.useClipboard);
  }

  /** @internal */
  protected override get picture(): Picture {
    const { cols, rows } = this.lot;
    return { width: cols + 2 * KERB, height: rows + 2 * KERB, left: KERB, top: KERB };
  }

  /** @internal */
  protected override get defaultKeys(): Keys {
    return TRAFFIC_KEYS;
  }

  /** @internal */
  slide(move: Move): void {
    const { editor } = this;
    if (editor) editor.commit({ ...editor.draft, ...slide(editor.draft, move) });
    else this.input(move);
  }

  /** Takes the focus from one of the game's own buttons, which the next Enter would otherwise press. @internal */
  focusBoard(): void {
    if (this.shadowRoot?.activeElement) this.surface.canvas.focus({ preventScroll: true });
  }

  /** @internal */
  override command(name: string, kind?: 'input' | 'press'): boolean {
    this.applyPending();
    if (this.diagram) return false;
    if (name in ARROWS && kind === 'press') this.#repeater.hold(name, () => this.command(name));
    return obey(this, name, (shared) => super.command(shared));
  }

  /** @internal */
  override endCommand(name: string): void {
    this.#repeater.letGo(name);
  }

  /** After a solved puzzle comes the next. @internal */
  protected override newGame(): void {
    if (this.status === 'over' && this.hasNextLevel) this.goToLevel(this.levels.number + 1);
    else this.restartPuzzle();
  }

  /** @internal */
  protected override jumped(): void {
    super.jumped();
    this.dialogs.close();
    this.hand.drop();
    // Each edit deals a fresh game, but the cursor stays and the vehicles glide.
    if (this.editor || this.session.timeline) return;
    this.hand.cursor = null;
    this.#glider.beginFrame();
  }

  /** @internal */
  protected override hear(event: SessionEvent, extra?: object): void {
    if (event === 'step') this.chime(TUNES.tick);
    if (event === 'over' || event === 'pause') this.hand.drop();
    super.hear(event, extra);
  }

  /** @internal */
  protected override focusChanged(): void {
    if (!this.presence.focused) this.hand.cursor = null;
    this.redraw();
    super.focusChanged();
  }

  /** @internal */
  protected override paint(brush: Brush): boolean {
    const { source, timeline, status } = this.session;
    const pace = this.speed * (timeline?.rate ?? 1);
    paintTrafficJam(brush, this.#glider, {
      lot: this.lot,
      hand: this.hand,
      hint: this.hintedMove,
      showIds: this.showIds,
      drivesOut: status === 'over',
      glideMs: source === 'autoplay' || this.preview ? GLIDE_MS / pace : SNAP_MS,
    });
    return this.#glider.moving;
  }

  /** @internal */
  protected override beginGesture(point: Cell, event: PointerEvent): Gesture | undefined {
    const { source } = this.session;
    if (source === 'autoplay') return { yieldsToScrolling: true, end: () => this.deal('player') };
    return source === 'replay' || this.generating ? undefined : this.hand.press(point, event);
  }

  /** @internal */
  protected override describe(): string {
    const overview = new Narrator(this.say, this.lot).overview();
    return this.diagram ? overview : `${describeKeys(this.say, this.keyMap)} ${overview}`;
  }

  /** @internal */
  protected override renderHud(): Content {
    return hud(this);
  }

  /** @internal */
  protected override renderOverlay(): Content {
    const { source, status } = this.session;
    if (this.dialogs.open || this.preview) return this.dialogs.render();
    return status === 'over' && source === 'player' ? solvedDialog(this) : this.renderDialog(null);
  }

  /** @internal */
  protected override renderControls(): Content {
    const { editor } = this;
    const transport = this.renderTransport(this.preview ? String : formatTime);
    if (this.diagram) return transport;
    return [
      statusLine(this),
      transport ?? (editor ? drawingTools(this, editor) : playTools(this)),
      editor && workshopTools(this),
      // Every move can be made by taps on the lot, so a touch screen alone needs no buttons.
      this.touchControls === 'on' ? this.widgets.pad(this.controls, TRAFFIC_BUTTONS, 'on') : null,
    ];
  }
}
