import { html } from 'lit';
import type { TetrisEngine, TetrisSides } from '../rules/engine.js';
import type { TetrisOptions } from '../rules/game.js';
import type { Content } from '../../../element/ui/widgets.js';
import type { Feature, Parts } from '../../../element/definition.js';
import type { Stats } from '../../../element/ui/score-line.js';
import { hasLeftPanel, HEADING, layOut, MARGIN, PANEL, SKY } from './layout.js';

export function piecesPerSecond({ pieces }: TetrisEngine, timeMs: number): number {
  return timeMs && (1000 * pieces) / timeMs;
}

/** The headings and figures beside each field. */
export function panels(parts: Parts<TetrisSides, TetrisOptions>): Feature {
  const { session, presence, chrome } = parts;
  const { say } = chrome;

  function figuresOf(side: TetrisEngine): Stats {
    const { level, lines, goalLines, limitMs } = side;
    const { timeMs } = session.match;
    const { mode, goal, timeLimit } = session.options;
    return {
      ...((mode === 'endless' || mode === 'marathon') && { level }),
      lines: goalLines ? `${say.number(lines)}/${say.number(goalLines)}` : lines,
      ...((mode === 'ultra' || (mode === 'marathon' && !goal && !timeLimit)) && {
        time: say.time(limitMs ? limitMs - timeMs : timeMs),
      }),
      ...(mode !== 'endless' && { 'pieces-per-second': say.number(piecesPerSecond(side, timeMs), 2) }),
    };
  }

  return {
    hear(news): void {
      // The layout follows the window's width.
      if (news === 'connect') presence.listen(presence.view, 'resize', () => chrome.invalidate());
      if (news === 'connect' || (news === 'step' && session.engine.sides[0].lastLock?.lines))
        chrome.invalidate();
    },
    overlay(): Content {
      const { left, width, height, seats } = layOut(parts);
      const two = seats[1]?.size === 1;
      const names = session.options.rival === 'human' ? ['player-1', 'player-2'] : ['you', 'rival'];
      const panel = (name: string, x: number, y: number, figures?: Content, cols = PANEL): Content =>
        html`<div class="panel" .style=${`width:${cols}em;left:${(100 * (left + x)) / width}%;top:${(100 * (SKY + y)) / height}%`}>
          <p .textContent=${say(name)}></p>${figures}
        </div>`;
      return html`<div class="decor ${two ? 'two-fields' : ''}" part="panels">${seats.map(
        ({ side, x, y, size }, i) => {
          if (size < 1) return panel('rival', x + MARGIN / 2, y - HEADING);
          const { cols, rows, rules } = side;
          const figures = chrome.widgets.stats(figuresOf(side));
          return [
            hasLeftPanel(side)
              ? [panel(rules.hold ? 'hold' : '', x - PANEL, 0, figures), panel('next', x + cols, 0)]
              : panel('next', x + cols, 0, figures),
            two ? panel(names[i], x, rows + MARGIN, null, cols) : null,
          ];
        },
      )}</div>`;
    },
  };
}
