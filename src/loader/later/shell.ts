// Stand-ins for features of all games.
import type { Content } from '../../shell/chrome/widgets.js';
import type { Parts } from '../../shell/definition.js';
import { connectedPads } from '../../shell/input/pads.js';
import { hasBegun, standIn } from '../stand-in.js';

export const autoplay = standIn(
  async () => (await import('../../shell/features/autoplay.js')).autoplay,
  ({ settings }) => settings.values.autoplay,
);

export const sound = standIn(
  async () => (await import('../../shell/features/sound.js')).sound,
  ({ settings }) => settings.values.sound,
);

export const gamepads = standIn(
  async () => (await import('../../shell/input/gamepad.js')).gamepads,
  ({ settings: { values }, presence }) =>
    (values.gamepad === 'auto' ? presence.focused : values.gamepad !== 'off') && connectedPads().length,
);

let slider: { sliderBar(parts: Parts): Content } | undefined;

/** It comes with the end card, whose replay could not be closed on a touch screen without it. */
export const sliderCommands = standIn(
  async () => (slider = await import('../../shell/features/slider.js')).sliderCommands,
  (parts) => parts.session.timeline || hasBegun(parts),
);

export const sliderBar = (parts: Parts): Content => slider?.sliderBar(parts);
