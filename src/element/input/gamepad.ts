import type { ReactiveController, ReactiveElement } from 'lit';
import { spellAction } from '../../core/players.js';
import type { Session } from '../controllers/session.js';
import type { Visibility } from '../controllers/visibility.js';
import type { Settings } from '../settings/settings.js';
import type { Command, Commands, Nav } from './commands.js';
import { Stick } from './stick.js';

const NAV: Record<number, Nav> = { 0: 'confirm', 1: 'cancel', 12: 'up', 13: 'down', 14: 'left', 15: 'right' };
const D_PAD = 12;
/** What either player may ask for. */
const SHARED_COMMANDS = ['', 'confirm', 'pause', 'restart'];

interface Dependencies {
  settings: Settings;
  session: Session;
  visibility: Visibility;
  commands: Commands;
  /** Commands by button index. */
  buttons(): Record<number, string>;
  requestFrame(): void;
}

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    // A permissions policy or an insecure page can forbid gamepads.
    return [];
  }
}

/** Gamepads send no events, so they are polled, but only while one is connected and may steer this game. */
export class Gamepads implements ReactiveController {
  #dependencies: Dependencies;
  #sticks: Record<string, Stick> = {};
  #down = new Map<string, Command>();
  /** The index of each player's pad. It stays theirs while another pad is unplugged. */
  #seats: (number | undefined)[] = [];
  /** Asking for pads is slow, so polling stops when there are none, until something changes. */
  #polling = true;

  constructor(host: ReactiveElement, dependencies: Dependencies) {
    this.#dependencies = dependencies;
    host.addController(this);
    dependencies.visibility.on(['focus', 'visibility'], () => this.#wake());
    dependencies.settings.on('change', ({ changed }) => {
      if (changed.includes('gamepad') || changed.includes('rival')) this.#seats = [];
      this.#wake();
    });
  }

  hostConnected(): void {
    const { visibility } = this.#dependencies;
    visibility.listen(visibility.view, 'gamepadconnected', () => this.#wake());
  }

  /** Returns how long the next frame may wait. */
  frame(): number {
    this.#polling &&= this.#poll();
    return this.#polling ? 0 : Infinity;
  }

  #wake(): void {
    this.#polling = true;
    this.#dependencies.requestFrame();
  }

  /** Returns whether any pad is listened to. */
  #poll(): boolean {
    const { settings, visibility, commands, buttons } = this.#dependencies;
    const choice = visibility.visible ? settings.values.gamepad : 'off';
    const listening = choice === 'auto' ? visibility.focused : choice !== 'off';
    const pads = listening ? connectedPads() : [];
    if (listening) this.#seatPads(pads, choice);
    const steering = pads.filter(({ index }) => choice === 'auto' || this.#seats.includes(index));
    const before = this.#down;
    this.#down = new Map();
    for (const pad of steering) {
      const player = pad.index === this.#seats[1] ? 2 : 1;
      for (const button of this.#pressedOn(pad)) {
        const command = buttons()[button] ?? '';
        const name = SHARED_COMMANDS.includes(command) ? command : spellAction(player, command);
        this.#down.set(`pad ${pad.index} ${button}`, { name, nav: NAV[button], pad: true });
      }
    }
    for (const holder of before.keys()) if (!this.#down.has(holder)) commands.release(holder);
    for (const [holder, command] of this.#down) if (!before.has(holder)) commands.hold(holder, command);
    return steering.length > 0;
  }

  /** Pauses when a player's pad is unplugged, and gives an empty seat to a pad that has none. */
  #seatPads(pads: Gamepad[], choice: unknown): void {
    const { session } = this.#dependencies;
    const indexes = pads.map(({ index }) => index);
    const unplugged = this.#seats.some((index) => index !== undefined && !indexes.includes(index));
    if (unplugged && session.active && session.match.game.realTime) session.pause('blur');
    const seatCount = session.options.rival === 'human' ? 2 : 1;
    const seats = Array.from({ length: seatCount }, (_, i) =>
      indexes.find((index) => index === this.#seats[i]),
    );
    const free = (): number | undefined =>
      indexes.find((index) => !seats.includes(index) && index !== choice);
    seats[0] ??= choice === 'auto' ? free() : indexes.find((index) => index === choice);
    if (seatCount > 1) seats[1] ??= free();
    this.#seats = seats;
  }

  #pressedOn(pad: Gamepad): number[] {
    const pressed = pad.buttons.flatMap((button, i) => (button.pressed ? [i] : []));
    const direction = (this.#sticks[`${pad.index} ${pad.id}`] ??= new Stick()).read(pad);
    return direction < 0 ? pressed : [...pressed, D_PAD + direction];
  }
}
