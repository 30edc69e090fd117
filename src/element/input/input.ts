import type { LitElement } from 'lit';
import type { Cell } from '../../core/cell.js';
import type { Offer } from '../ui/menu/offer.js';
import type { Presence } from '../controllers/visibility.js';
import type { Session } from '../controllers/session.js';
import type { Settings } from '../settings/settings.js';
import type { Surface } from '../canvas/surface.js';
import type { Command, Commands } from './commands.js';
import { fitLayout, listenToKeys, mergeKeys, type Keys } from './keyboard.js';
import { layoutVersion, learnLayout } from './keyboard-layout.js';
import type { PadMap } from './pads.js';
import { Pointer, type Gesture } from './pointer.js';
import { Repeater } from './repeater.js';

/** How a game is played. */
export interface Steering extends Offer {
  keys(): Keys;
  /** Names the default keys, where they differ by rule set. A player's own keys are kept for each. */
  keySet?(): string;
  pad(): PadMap;
  /** What to make of a press on the board. */
  gesture(point: Cell, event: PointerEvent): Gesture | undefined;
  /** The element is a picture only, with nothing to focus or press. */
  diagram?(): boolean;
  /** A held direction is sent again and again, as a cursor needs. */
  repeatsArrows?: boolean;
}

interface Needs {
  host: LitElement;
  commands: Commands;
  settings: Settings;
  session: Session;
  presence: Presence;
  surface: Surface;
  view: Steering;
  settle(): void;
}

/** The word of `disallow` that a command falls under, if it is not its own name. */
const FALLS_UNDER: Record<string, string> = { redo: 'undo', previous: 'restart' };

/** Turns keys and pointers into commands. */
export class Input {
  /** When a key or a pointer last went down, on the page's clock. */
  pressedAtMs = 0;

  #needs: Needs;
  #pointer?: Pointer;
  #repeater = new Repeater();
  #merged?: { from: unknown[]; keys: Keys };

  constructor(needs: Needs) {
    const { host, commands, session, view } = (this.#needs = needs);
    const renamed = (): void => host.requestUpdate();
    listenToKeys({ host, commands, session, renamed, keys: () => this.keys, defaults: () => view.keys() });
    // A frame may be refused the layout.
    learnLayout().then(renamed, () => {});
    for (const type of ['keydown', 'pointerdown'])
      host.addEventListener(type, () => (this.pressedAtMs = performance.now()));
  }

  /** The keys in force: the player's, over the page's, over the defaults. */
  get keys(): Keys {
    const { view, settings } = this.#needs;
    const { keys, bindings } = settings.values as { keys: Keys; bindings: Record<string, Keys> };
    const [defaults, own] = [view.keys(), bindings[this.keySet]];
    const from = [defaults, keys, own, layoutVersion];
    if (!this.#merged?.from.every((source, i) => source === from[i]))
      this.#merged = { from, keys: mergeKeys(mergeKeys(fitLayout(defaults), keys), own) };
    return (this.#merged as { keys: Keys }).keys;
  }

  /** The name that the player's own keys for this game are stored under. */
  get keySet(): string {
    const { view, session } = this.#needs;
    return `${view.keySet?.() ?? 'any'}:${session.options.rival === 'human' ? 2 : 1}`;
  }

  /** Every command passes here first. */
  command(command: Command): boolean | undefined {
    const { commands, view, settle } = this.#needs;
    settle();
    if (view.diagram?.()) return false;
    // Space would scroll the game out of sight, which pauses it after all.
    if (this.#forbids(command.name)) return command.nav === 'confirm';
    if (view.repeatsArrows && command.held && /^(up|down|left|right)$/.test(command.name))
      this.#repeater.hold(command.name, () => commands.send({ ...command, held: false }));
  }

  release(name: string): void {
    this.#repeater.letGo(name);
  }

  hear(event: string): void {
    const { commands, presence, surface, view } = this.#needs;
    if (event === 'render') {
      this.#pointer ??= new Pointer(surface, (point, press) =>
        view.diagram?.() ? undefined : view.gesture(point, press),
      );
    } else if (event === 'open' || event === 'pause') this.#pointer?.cancel();
    else if (event === 'sight' ? !presence.seen : event === 'focus' && !presence.focused) commands.letGoAll();
  }

  /** Without `pause` a player cannot stop a game of their own, but may go on with one that has stopped. */
  #forbids(name: string): boolean {
    const { settings, session } = this.#needs;
    if (!name || settings.allows(FALLS_UNDER[name] ?? name)) return false;
    return name !== 'pause' || (!session.timeline && (session.steered || session.phase === 'counting'));
  }
}
