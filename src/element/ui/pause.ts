import { ICONS } from './icons.js';
import type { Content } from './widgets.js';
import type { Feature, Parts } from '../definition.js';
import { menuButton } from './menu/menu-button.js';

export function pauseButton({ session: { status }, settings, commands, chrome }: Parts): Content {
  if (!settings.allows('pause')) return null;
  const paused = status === 'paused';
  return chrome.widgets.button(paused ? 'resume' : 'pause', () => commands.send('pause'), {
    icon: paused ? ICONS.play : ICONS.pause,
    disabled: !paused && status !== 'playing',
  });
}

export function pauseCard(parts: Parts): Feature {
  const { session, commands } = parts;
  const { say, widgets } = parts.chrome;
  return {
    card(): Content {
      if (session.phase !== 'paused' || session.timeline) return null;
      const ok = widgets.button('ok', () => commands.send('confirm'), { primary: true });
      // The menu's button is here too, where a gamepad can reach it.
      return widgets.dialog(say('pause-question'), null, [ok, menuButton(parts)]);
    },
  };
}
