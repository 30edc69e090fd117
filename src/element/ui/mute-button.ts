import type { Content } from './widgets.js';
import type { Parts } from '../definition.js';

const SOUND_ICON = 'M4 10v4h3l5 4V6l-5 4zM16 9q2 3 0 6M19 6q4 6 0 12';
const MUTED_ICON = 'M4 10v4h3l5 4V6l-5 4zM16 10l5 4m0-4-5 4';

export function muteButton({ settings, saves, chrome }: Parts): Content {
  const { muted } = saves.data;
  const toggle = (): void => {
    saves.change((data) => (data.muted = !muted));
    chrome.invalidate();
  };
  const look = { icon: muted ? MUTED_ICON : SOUND_ICON, pressed: muted };
  return settings.values.sound ? chrome.widgets.button('mute', toggle, look) : null;
}
