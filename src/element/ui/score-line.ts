import { ICONS } from './icons.js';
import type { Content } from './widgets.js';
import type { Feature, Parts } from '../definition.js';
import { pauseButton } from './pause.js';

export type Stats = Record<string, string | number>;

/** A game's figures, its time limit and goal, and the buttons to restart, to pause and to take over from autoplay. */
export function scoreLine(parts: Parts, stats: () => Stats): Feature {
  const { session, settings, dealer, commands, chrome } = parts;
  const { say, widgets } = chrome;
  const leftMs = (): number => Math.max(0, session.match.limitMs - session.match.timeMs);
  const secondsLeft = (): number => Math.ceil(leftMs() / 1000);
  const takeOver = (): void => {
    dealer.takeOver();
    commands.send('begin');
  };
  let shownSeconds = Infinity;
  let shownReached: number | undefined;

  function figures(): Content {
    const { goal } = session.engine;
    const all = stats();
    shownSeconds = secondsLeft();
    shownReached = goal?.reached;
    // A mode's own goal is for the game to show.
    if (goal && session.options.goal) all.goal ??= `${say.number(goal.reached)}/${say.number(goal.count)}`;
    if (shownSeconds < Infinity) all.time ??= say.time(1000 * shownSeconds, 0);
    return widgets.stats(all);
  }

  return {
    frame(): number {
      if (secondsLeft() !== shownSeconds || session.engine.goal?.reached !== shownReached)
        chrome.invalidate();
      return session.status === 'playing' && leftMs() < Infinity ? leftMs() % 1000 || 1000 : Infinity;
    },
    hud(): Content {
      const { status, source } = session;
      const restart = { icon: ICONS.restart, disabled: status === 'ready' };
      // The figures stand between Restart and Pause, where a near miss would end the game.
      return [
        source === 'player' && settings.allows('restart')
          ? widgets.button('restart', () => commands.send('restart'), restart)
          : null,
        figures(),
        source === 'autoplay' ? widgets.button('play', takeOver, { primary: true }) : null,
        source === 'replay' ? null : pauseButton(parts),
      ];
    },
  };
}
