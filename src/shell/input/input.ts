import type { Cell } from '../../engines/cell.js';
import type { Presence } from '../presence.js';
import type { Session } from '../session/session.js';
import type { Settings } from '../settings/settings.js';
import type { Surface } from '../stage/surface.js';
import type { Command, Commands } from './commands.js';
import { Gamepads, type PadMap } from './gamepad.js';
import { listenToKeys, mergeKeys, type Keys } from './keyboard.js';
import { Pointer, type Gesture } from './pointer.js';
import { Repeater } from './repeater.js';

/** How a game is played. */
export interface Steering {
  keys(): Keys;
  pad(): PadMap;
  /** What to make of a press on the board. */
  gesture(point: Cell, event: PointerEvent): Gesture | undefined;
  /** The element is a picture only, with nothing to focus or press. */
  diagram?(): boolean;
  /** A held direction is sent again and again, as a cursor needs. */
  repeatsArrows?: boolean;
}

interface Needs {
  host: HTMLElement;
  commands: Commands;
  settings: Settings;
  session: Session;
  presence: Presence;
  surface: Surface;
  view: Steering;
  settle(): void;
}

/** Turns keys, pointers and gamepads into commands. */
export class Input {
  /** When a key or a pointer last went down, on the page's clock. */
  pressedAtMs = 0;

  #needs: Needs;
  #gamepads: Gamepads;
  #pointer?: Pointer;
  #repeater = new Repeater();

  constructor(needs: Needs) {
    const { host, commands, session } = (this.#needs = needs);
    this.#gamepads = new Gamepads(commands);
    listenToKeys(
      host,
      commands,
      () => this.keys,
      () => session.steered,
    );
    for (const type of ['keydown', 'pointerdown'])
      host.addEventListener(type, () => (this.pressedAtMs = performance.now()));
  }

  /** The keys in force. */
  get keys(): Keys {
    return mergeKeys(this.#needs.view.keys(), this.#needs.settings.values.keys as Keys);
  }

  /** Every command passes here first. */
  command(command: Command): false | undefined {
    const { commands, view, settle } = this.#needs;
    settle();
    if (view.diagram?.()) return false;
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

  frame(): number {
    const { settings, presence, view } = this.#needs;
    const choice = presence.seen && !view.diagram?.() ? settings.values.gamepad : 'off';
    return this.#gamepads.poll(choice, presence.focused, view.pad()) ? 0 : Infinity;
  }
}
