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

export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    // A permissions policy or an insecure page can forbid gamepads.
    return [];
  }
}
