import { ICONS } from '../chrome/icons.js';
import type { Content } from '../chrome/widgets.js';
import type { Feature, Parts } from '../definition.js';

export type Stats = Record<string, string | number>;

export function pauseButton({ session: { status }, commands, chrome }: Parts): Content {
  const paused = status === 'paused';
  return chrome.widgets.button(paused ? 'resume' : 'pause', () => commands.send('pause'), {
    icon: paused ? ICONS.play : ICONS.pause,
    disabled: !paused && status !== 'playing',
  });
}

/** A game's figures, and the buttons to restart, to pause and to take over from autoplay. */
export function scoreLine(parts: Parts, stats: () => Stats): Feature {
  const { session, dealer, commands } = parts;
  const { widgets } = parts.chrome;
  const takeOver = (): void => {
    dealer.takeOver();
    commands.send('begin');
  };
  return {
    hud(): Content {
      const { status, source } = session;
      if (source === 'replay') return widgets.stats(stats());
      const restart = { icon: ICONS.restart, disabled: status === 'ready' };
      return [
        widgets.stats(stats()),
        source === 'autoplay'
          ? widgets.button('play', takeOver, { primary: true })
          : widgets.button('restart', () => commands.send('restart'), restart),
        pauseButton(parts),
      ];
    },
  };
}
