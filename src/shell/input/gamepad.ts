import type { Commands, Nav } from './commands.js';

/** Commands by button index in the standard layout. The left stick counts as the d-pad, 12 to 15. */
export type PadMap = Record<number, string>;

export const PAD_DEFAULTS: PadMap = {
  0: 'confirm',
  8: 'restart',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};

const NAV: Record<number, Nav> = { 0: 'confirm', 1: 'cancel', 12: 'up', 13: 'down', 14: 'left', 15: 'right' };
const STICK_THRESHOLD = 0.55;

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    // A permissions policy or an insecure page can forbid gamepads.
    return [];
  }
}

function pressedButtons({ buttons, axes: [x = 0, y = 0] }: Gamepad): number[] {
  const pressed = buttons.flatMap((button, i) => (button.pressed ? [i] : []));
  const [tilt, towardStart] = Math.abs(x) > Math.abs(y) ? [x, 14] : [y, 12];
  return Math.abs(tilt) > STICK_THRESHOLD ? [...pressed, towardStart + Number(tilt > 0)] : pressed;
}

/** Gamepads send no events, so they are polled: but only while one is connected and may steer this game. */
export class Gamepads {
  #commands: Commands;
  #down = new Set<number>();

  constructor(commands: Commands) {
    this.#commands = commands;
  }

  /** Says whether to poll again. */
  poll(choice: unknown, focused: boolean, map: PadMap): boolean {
    const listening = choice === 'auto' ? focused : choice !== 'off';
    const pads = listening
      ? connectedPads().filter(({ index }) => choice === 'auto' || choice === index)
      : [];
    const before = this.#down;
    this.#down = new Set(pads.flatMap(pressedButtons));
    for (const button of before) if (!this.#down.has(button)) this.#commands.letGo(`pad ${button}`);
    for (const button of this.#down) {
      if (!before.has(button))
        this.#commands.hold(`pad ${button}`, { name: map[button] ?? '', nav: NAV[button], pad: true });
    }
    return pads.length > 0;
  }
}
