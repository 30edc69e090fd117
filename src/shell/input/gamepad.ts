import type { Controls } from './controls.js';

/** Commands by button index in the standard layout. The left stick counts as the d-pad, 12 to 15. */
export type PadMap = Record<number, string>;

export const PAD_DEFAULTS: PadMap = {
  8: 'restart',
  9: 'pause',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};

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
  #controls: Controls;
  #map: PadMap;
  #dialogButtons: () => HTMLElement[];
  #down = new Set<number>();

  constructor(controls: Controls, map: PadMap, dialogButtons: () => HTMLElement[]) {
    this.#controls = controls;
    this.#map = map;
    this.#dialogButtons = dialogButtons;
  }

  /** Says whether to poll again. */
  poll(choice: unknown, focused: boolean): boolean {
    const listening = choice === 'auto' ? focused : choice !== 'off';
    const pads = listening
      ? connectedPads().filter(({ index }) => choice === 'auto' || choice === index)
      : [];
    const before = this.#down;
    this.#down = new Set(pads.flatMap(pressedButtons));
    for (const button of before) if (!this.#down.has(button)) this.#controls.letGo(`pad ${button}`);
    for (const button of this.#down) if (!before.has(button)) this.#press(button, focused);
    return pads.length > 0;
  }

  /** In a dialog the d-pad goes from button to button, and the first face button clicks. */
  #press(button: number, focused: boolean): void {
    const choices = this.#dialogButtons();
    const chosen = choices.findIndex((choice) => choice.matches(':focus'));
    if (choices.length && button === 0) choices[Math.max(0, chosen)].click();
    else if (choices.length > 1 && focused && button >= 12 && button <= 15) {
      choices.at((Math.max(0, chosen) + (button % 2 ? 1 : -1)) % choices.length)?.focus();
    } else {
      const holder = `pad ${button}`;
      const command = this.#map[button];
      if (button === 0 && this.#controls.hold(holder, 'confirm')) return;
      if (command) this.#controls.hold(holder, command);
    }
  }
}
