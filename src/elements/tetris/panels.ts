import { html } from 'lit';
import type { TetrisSides } from '../../engines/tetris/engine.js';
import type { TetrisOptions } from '../../engines/tetris/game.js';
import { formatTime } from '../../shell/chrome/labels.js';
import type { Content } from '../../shell/chrome/widgets.js';
import type { Feature, Parts } from '../../shell/definition.js';

/** The headings and figures beside the field. */
export function panels({ session, chrome }: Parts<TetrisSides, TetrisOptions>): Feature {
  const { say, widgets } = chrome;
  return {
    hear(news): void {
      if (news === 'step' && session.engine.sides[0].lastLock?.lines) chrome.invalidate();
    },
    overlay(): Content {
      const { level, lines, pieces, goalLines, limitMs, rules } = session.engine.sides[0];
      const { timeMs } = session.match;
      const { mode } = session.options;
      const stats = widgets.stats({
        ...(mode !== 'sprint' && mode !== 'ultra' && { level }),
        lines: goalLines ? `${lines}/${goalLines}` : lines,
        ...((mode === 'marathon' || mode === 'ultra') && {
          time: formatTime(limitMs ? limitMs - timeMs : timeMs),
        }),
        ...(mode !== 'endless' && { 'pieces-per-second': (timeMs && (1000 * pieces) / timeMs).toFixed(2) }),
      });
      return html`<div class="decor" part="panels">
        ${rules.hold ? html`<div class="panel left"><p>${say('hold')}</p>${stats}</div>` : null}
        <div class="panel"><p>${say('next')}</p>${rules.hold ? null : stats}</div>
      </div>`;
    },
  };
}
