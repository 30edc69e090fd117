import { html, type CSSResultGroup } from 'lit';
import type { Cell } from '../../engines/cell.js';
import type { GameError } from '../../engines/errors.js';
import { flagOption, keywordOption } from '../../engines/options.js';
import { occupantAt } from '../../engines/traffic/draft.js';
import { trafficJam } from '../../engines/traffic/game.js';
import { slide, type Move } from '../../engines/traffic/puzzle.js';
import { formatPuzzle, spellPuzzle } from '../../engines/traffic/text/index.js';
import { live, shellAttributes } from '../../shell/attributes.js';
import type { Brush } from '../../shell/drawing/brush.js';
import type { Picture } from '../../shell/drawing/surface.js';
import type { Keys } from '../../shell/input/keyboard.js';
import type { Gesture } from '../../shell/input/pointer.js';
import { describeKeys, formatTime, keyName } from '../../shell/labels.js';
import { fingerprint } from '../../shell/memory.js';
import type { SessionEvent } from '../../shell/session.js';
import { TUNES } from '../../shell/sound.js';
import { ICONS } from '../../shell/view/icons.js';
import { shellStyles } from '../../shell/view/styles.js';
import type { Content } from '../../shell/view/widgets.js';
import {
  ARROWS,
  REPEAT_DELAY_MS,
  REPEAT_EVERY_MS,
  TRAFFIC_BUTTONS,
  TRAFFIC_KEYS,
  TRAFFIC_PAD,
} from './controls.js';
import type { Tool } from './editor.js';
import { listenForDrops, readTextFile } from './files.js';
import { Glider } from './glider.js';
import { cellAt, Hand } from './hand.js';
import { TRAFFIC_LABELS } from './labels.js';
import { Narrator } from './narrator.js';
import { KERB, paintTrafficJam, TRAFFIC_COLORS } from './painter.js';
import { SolverElement } from './solver-element.js';
import { trafficStyles } from './styles.js';
import { drawingTools, levelPicker, PAGE_LEVELS, playTools, sizeSteppers, solvedSummary } from './views.js';
import { spokenVerdict, statusLine, textDialog, TRAFFIC_ICONS, workshopTools } from './views.js';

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

  #hand = new Hand(this);
  #glider = new Glider();
  /** The dialog that the player opened: the level picker from a level on, or the box of puzzle text. */
  #opened: { firstLevel: number } | { text: string } | null = null;
  #repeatAtMs = 0;

  constructor() {
    super({ game: trafficJam, labels: TRAFFIC_LABELS, colors: TRAFFIC_COLORS, pad: TRAFFIC_PAD });
    listenForDrops(this, () => !this.diagram, this.#openFile);
    this.addEventListener('contextmenu', (event) => {
      // On a Mac a Control-click asks for the menu, and Firefox there reports no other click.
      if (!this.editor || !event.ctrlKey || event.composedPath()[0] !== this.surface.canvas) return;
      event.preventDefault();
      this.#hand.press(this.surface.pointOf(event), event);
    });
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // A canvas holds no selection, so browsers send these to the document.
    for (const type of ['copy', 'paste']) this.presence.listen(this.ownerDocument, type, this.#useClipboard);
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

  /** @internal */
  override command(name: string, kind?: 'input' | 'press'): boolean {
    this.applyPending();
    if (this.diagram) return false;
    if (this.#opened) return this.#commandInDialog(name);
    if (name === 'cancel') return this.#cancel();
    const { source, status } = this.session;
    const inPlay = source === 'player' && (status === 'ready' || status === 'playing');
    if (name === 'pause' || source === 'replay') return super.command(name === 'select' ? 'pause' : name);
    if (name === 'confirm' || (name === 'select' && !inPlay)) return !inPlay && super.command('confirm');
    if (source === 'autoplay') this.deal('player');

    if (name === 'restart') this.#restartPuzzle();
    else if (name === 'levels') this.#openLevels();
    else if (!this.generating && this.status !== 'paused' && this.status !== 'over')
      this.#commandOnLot(name, kind);
    return true;
  }

  /** @internal */
  override endCommand(): void {
    // Nothing here lasts for as long as it is held, except the repeat of an arrow, which looks for itself.
  }

  /** After a solved puzzle comes the next. @internal */
  protected override newGame(): void {
    const { levels } = this;
    if (this.status === 'over' && this.#hasNextLevel) this.goToLevel(levels.number + 1);
    else this.#restartPuzzle();
  }

  /** @internal */
  protected override jumped(): void {
    super.jumped();
    this.#opened = null;
    // Each edit deals a fresh game, but the hand and the vehicles carry on.
    if (this.editor || this.session.timeline) return;
    this.#hand.drop();
    this.#hand.cursor = null;
    this.#glider.beginFrame();
  }

  /** @internal */
  protected override hear(event: SessionEvent, extra?: object): void {
    if (event === 'step') this.chime(TUNES.tick);
    if (event === 'over') this.#hand.drop();
    super.hear(event, extra);
  }

  /** @internal */
  protected override focusChanged(): void {
    if (!this.presence.focused) this.#hand.cursor = null;
    this.redraw();
    super.focusChanged();
  }

  /** @internal */
  protected override frame(): number {
    const arrow = this.controls.held.findLast((name) => name in ARROWS);
    const nowMs = performance.now();
    if (arrow && nowMs >= this.#repeatAtMs) {
      this.#repeatAtMs = nowMs + REPEAT_EVERY_MS;
      this.command(arrow);
    }
    return Math.min(super.frame(), arrow ? this.#repeatAtMs - nowMs : Infinity);
  }

  /** @internal */
  protected override paint(brush: Brush): boolean {
    const { source, timeline, status } = this.session;
    const pace = this.speed * (timeline?.rate ?? 1);
    paintTrafficJam(brush, this.#glider, {
      lot: this.lot,
      hand: this.#hand,
      hint: this.hintedMove,
      showIds: this.showIds,
      drivesOut: status === 'over',
      glideMs: source === 'autoplay' || this.previewing ? GLIDE_MS / pace : SNAP_MS,
    });
    return this.#glider.moving;
  }

  /** @internal */
  protected override beginGesture(point: Cell, event: PointerEvent): Gesture | undefined {
    const { source } = this.session;
    if (source === 'autoplay')
      return { yieldsToScrolling: true, end: (_, tapped) => tapped && this.deal('player') };
    if (source === 'replay' || this.generating) return;
    // The editor draws on the puzzle, not on a step of its solution.
    const onVehicle = (occupantAt(this.lot, cellAt(point)) ?? -1) >= 0;
    if (this.editor && this.previewing && (this.editor.tool !== 'draw' || !onVehicle))
      return void this.closeTimeline();
    return this.#hand.press(point, event);
  }

  /** @internal */
  protected override describe(): string {
    const overview = new Narrator(this.say, this.lot).overview();
    return this.diagram ? overview : `${describeKeys(this.say, this.keyMap)} ${overview}`;
  }

  /** @internal */
  protected override renderHud(): Content {
    const { widgets, editor, levels, engine, par, surveyed } = this;
    const { source, status } = this.session;
    if (editor)
      return [
        sizeSteppers(widgets, editor),
        widgets.button('play', () => this.setEditing(false), { primary: true }),
      ];
    const proven = surveyed?.status === 'solved' && surveyed.optimal;
    const stats = widgets.stats({
      moves: engine.score,
      par: par === null ? '–' : proven ? par : `≤${par}`,
      ...(levels.count > 1 && !levels.own && { level: engine.level }),
    });
    if (source === 'replay') return stats;
    if (source === 'autoplay') {
      const [name, icon] = status === 'paused' ? ['resume', ICONS.play] : ['pause', ICONS.pause];
      return [
        stats,
        widgets.button('play', () => this.deal('player'), { primary: true }),
        widgets.button(name, () => this.command('pause'), { icon, disabled: status === 'over' }),
      ];
    }
    const [name, icon] = levels.endless ? ['next', ICONS.right] : ['levels', TRAFFIC_ICONS.levels];
    return [
      stats,
      levels.count > 1 ? widgets.button(name, () => this.#openLevels(), { icon }) : null,
      widgets.button('edit', () => this.setEditing(true), { icon: TRAFFIC_ICONS.draw }),
    ];
  }

  /** @internal */
  protected override renderOverlay(): Content {
    const { widgets, levels, say, par } = this;
    const opened = this.#opened;
    const close = (): void => this.#open(null);
    if (opened && 'text' in opened) {
      return textDialog(
        widgets,
        opened.text,
        () => this.load(this.#find<HTMLTextAreaElement>('textarea').value) && close(),
        close,
      );
    }
    if (opened) {
      return levelPicker(widgets, {
        first: opened.firstLevel,
        count: levels.count,
        current: levels.number,
        starsAt: (level) => this.memory.data.solved[fingerprint(spellPuzzle(levels.puzzleAt(level)))] ?? 0,
        turnTo: (firstLevel) => this.#open({ firstLevel }),
        pick: (level) => this.goToLevel(level),
        close,
      });
    }
    const { match, source } = this.session;
    if (!match.result || source !== 'player') return this.previewing ? null : this.renderDialog(null);
    const notes = [
      par === null ? '' : say('par-was', { count: par }),
      match.result.assisted ? say('assisted') : '',
    ];
    const buttons = [
      this.#hasNextLevel ? widgets.button('next', () => this.newGame(), { primary: true }) : null,
      widgets.button('restart', () => this.#restartPuzzle(), { primary: !this.#hasNextLevel }),
    ];
    const summary = solvedSummary(widgets, this.stars, notes.filter(Boolean));
    return widgets.dialog(say('won', { count: match.score }), summary, buttons, 'late');
  }

  /** @internal */
  protected override renderControls(): Content {
    const { widgets, editor, engine } = this;
    const transport = this.renderTransport(this.previewing ? String : formatTime);
    if (this.diagram) return transport;
    const run = (name: string): boolean => this.command(name);
    const { status } = this.session;
    const open = (status === 'ready' || status === 'playing') && !this.generating;
    return [
      this.#renderStatus(),
      transport ??
        (editor
          ? drawingTools(widgets, run, editor)
          : playTools(widgets, run, {
              undo: open && engine.score > 0,
              redo: open && engine.canRedo,
              think: open,
            })),
      editor && [workshopTools(widgets, run, this.#openFile), spokenVerdict(this.#verdict)],
      // Every move can be made by taps on the lot, so a touch screen alone needs no buttons.
      this.touchControls === 'on' ? widgets.pad(this.controls, TRAFFIC_BUTTONS, 'on') : null,
    ];
  }

  get #hasNextLevel(): boolean {
    const { number, count, own, endless } = this.levels;
    return number < count && (!own || endless);
  }

  /** What the editor says of the puzzle, or nothing while it is finding out. */
  get #verdict(): string {
    const { surveyed } = this;
    return this.lot.hasRed ? (surveyed ? this.verdictOf(surveyed) : '') : this.say('no-red-car');
  }

  #renderStatus(): Content {
    const { say, widgets, editor, keyMap, message } = this;
    const { job, progress } = this.thinker;
    const note = (text: string, kind = ''): Content => html`<span class="note ${kind}">${text}</span>`;
    if (this.generating || (progress && (job !== 'survey' || editor))) {
      const text = this.generating ? say('generating') : say('searching', { count: progress?.explored ?? 0 });
      const found = job === 'solve' || job === 'survey' ? progress?.best : null;
      return statusLine(widgets, text, found ? note(say('solvable-at-most', { count: found })) : null, () =>
        this.cancelSearch(),
      );
    }
    const { timeline } = this.session;
    if (timeline && this.previewing) {
      const step = say('solution-step', {
        position: Math.floor(timeline.position),
        length: timeline.reel.length,
      });
      return statusLine(widgets, message || step, null);
    }
    if (editor) return statusLine(widgets, message || this.#verdict || '…', note(say(`${editor.tool}-help`)));
    const spell = (names: string[]): string =>
      names.flatMap((name) => keyMap[name].slice(0, 1).map((code) => keyName(say, code))).join(' ');
    const keys = say('keys-help', { arrows: spell(Object.keys(ARROWS)), select: spell(['select']) });
    return statusLine(widgets, message || say('play-help'), message ? null : note(keys, 'keys'));
  }

  #commandOnLot(name: string, kind?: string): void {
    const { editor } = this;
    const hand = this.#hand;
    if (name in ARROWS) {
      if (kind === 'press') this.#repeatAtMs = performance.now() + REPEAT_DELAY_MS;
      hand.step(...ARROWS[name]);
    } else if (name === 'select' || name === 'erase') {
      if (editor && this.previewing) this.closeTimeline();
      else if (name === 'select' || editor) hand[name]();
    } else if (name === 'undo' || name === 'redo') {
      hand.drop();
      if (editor) editor[name]();
      else if (this.input(name)) this.announce(`${this.say(name)}. ${this.say('moves')}: ${this.score}`);
    } else if (name === 'hint' || name === 'solve') {
      hand.drop();
      void this[name]();
    } else if (name === 'harder') void this.makeHarder();
    else if (name === 'copy' || name === 'paste') void this.#pressClipboardButton(name);
    else if (name === 'open') this.#find('[type=file]').click();
    else if (editor) {
      editor.tool = name.replace('tool-', '') as Tool;
      hand.drop();
      this.requestUpdate();
    }
  }

  /** Arrows go from level to level in the picker. */
  #commandInDialog(name: string): boolean {
    if (name === 'cancel' || name === 'levels') this.#open(null);
    else if (name in ARROWS && this.#find('.picker')) {
      const picker = this.#find('.picker');
      const buttons = [...picker.children] as HTMLElement[];
      const [axis, way] = ARROWS[name];
      const stride = axis === 'x' ? 1 : getComputedStyle(picker).gridTemplateColumns.split(' ').length;
      const at = buttons.findIndex((button) => button.matches(':focus'));
      buttons[at < 0 ? 0 : at + way * stride]?.focus();
      this.#repeatAtMs = performance.now() + REPEAT_DELAY_MS;
    }
    return true;
  }

  /** Escape backs out of one thing at a time, and is the page's when there is none. */
  #cancel(): boolean {
    if (this.#hand.drop()) this.announce(this.say('released'));
    else if (this.session.timeline) this.closeTimeline();
    else if (this.thinker.progress) this.cancelSearch();
    else return false;
    return true;
  }

  #restartPuzzle(): void {
    if (this.editor || this.generating) return;
    this.levels.adopt(this.engine.opening);
    this.playOn();
  }

  #openLevels(): void {
    const { number, count, endless } = this.levels;
    if (this.editor || count === 1) return;
    if (endless) this.goToLevel(number + 1);
    else this.#open(this.#opened ? null : { firstLevel: number - ((number - 1) % PAGE_LEVELS) });
  }

  #open(dialog: { firstLevel: number } | { text: string } | null): void {
    this.#opened = dialog;
    this.requestUpdate();
    this.performUpdate();
    const first = this.#find<HTMLElement | null>('textarea, .picker .primary');
    first?.focus({ preventScroll: true });
    (first as HTMLTextAreaElement | null)?.select?.();
  }

  #openFile = (file: File): void => {
    readTextFile(file).then(
      (text) => this.load(text),
      (error: GameError) => this.refuse(error),
    );
  };

  #useClipboard = (event: ClipboardEvent): void => {
    const { clipboardData, type } = event;
    const focused = this.shadowRoot?.activeElement;
    if (!clipboardData || !focused || focused.localName === 'textarea') return;
    if (type === 'paste') this.load(clipboardData.getData('text/plain'));
    else if (!String(this.ownerDocument.getSelection()) && this.needRedCar()) {
      clipboardData.setData('text/plain', formatPuzzle(this.lot));
      this.tell(this.say('copied'));
    } else return;
    event.preventDefault();
  };

  async #pressClipboardButton(name: 'copy' | 'paste'): Promise<void> {
    if (name === 'copy' && !this.needRedCar()) return;
    const text = this.lot.hasRed ? formatPuzzle(this.lot) : '';
    try {
      if (name === 'paste') return void this.load(await navigator.clipboard.readText());
      await navigator.clipboard.writeText(text);
      this.tell(this.say('copied'));
    } catch {
      this.#open({ text });
    }
  }

  #find<Found extends HTMLElement | null = HTMLElement>(selector: string): Found {
    return this.renderRoot.querySelector(selector) as Found;
  }
}
