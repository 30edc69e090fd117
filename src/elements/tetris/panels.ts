import { html } from 'lit';
import type { TetrisEngine, TetrisSides } from '../../engines/tetris/engine.js';
import type { TetrisOptions } from '../../engines/tetris/game.js';
import type { Content } from '../../shell/chrome/widgets.js';
import type { Feature, Parts } from '../../shell/definition.js';
import type { Stats } from '../../shell/features/score-line.js';
import { hasLeftPanel, HEADING, MARGIN, PANEL, SKY, type Layout } from './layout.js';

export function piecesPerSecond({ pieces }: TetrisEngine, timeMs: number): number {
  return timeMs && (1000 * pieces) / timeMs;
}

/** A text shrinks with its length, so that none is cut off or reaches the field. */
function fitted(text: string): string {
  // Han, kana and Hangul are half as wide again as a capital.
  return `--_letters:${text.replace(/[\u2e80-\uffff]{2}/g, '...').length}`;
}

/** The headings and figures beside each field. */
export function panels(
  { session, chrome }: Parts<TetrisSides, TetrisOptions>,
  layout: () => Layout,
): Feature {
  const { say } = chrome;

  function figuresOf(side: TetrisEngine): Stats {
    const { level, lines, goalLines, limitMs } = side;
    const { timeMs } = session.match;
    const { mode, goal, timeLimit } = session.options;
    const outOf = (count: number, all?: number | null): string =>
      say.number(count) + (all ? `/${say.number(all)}` : '');
    return {
      ...((mode === 'endless' || mode === 'marathon') && { level: outOf(level) }),
      lines: outOf(lines, goalLines),
      ...((mode === 'ultra' || (mode === 'marathon' && !goal && !timeLimit)) && {
        time: say.time(limitMs ? limitMs - timeMs : timeMs),
      }),
      ...(mode !== 'endless' && { 'pieces-per-second': say.number(piecesPerSecond(side, timeMs), 2) }),
    };
  }

  const listOf = (side: TetrisEngine): Content =>
    html`<dl>${Object.entries(figuresOf(side)).map(
      ([name, value]) =>
        html`<div part="stat ${name}"><dt .style=${fitted(say(name))} .textContent=${say(name)}></dt><dd .style=${fitted(`${value}`)} .textContent=${value}></dd></div>`,
    )}</dl>`;

  function panel(name: string, x: number, y: number, figures?: Content): Content {
    const { left, width, height } = layout().picture;
    return html`<div class="panel" .style=${`left:${(100 * (left + x)) / width}%;top:${(100 * (SKY + y)) / height}%`}>
      <p .style=${fitted(say(name))} .textContent=${say(name)}></p>${figures}
    </div>`;
  }

  return {
    hear(news): void {
      if (news === 'step' && session.engine.sides[0].lastLock?.lines) chrome.invalidate();
    },
    overlay(): Content {
      const { sides } = session.engine;
      const [{ cols, rows, rules }] = sides;
      const { seats } = layout();
      const left = hasLeftPanel(sides[0]);
      const two = seats[1]?.size === 1;
      const names = session.options.rival === 'human' ? ['player-1', 'player-2'] : ['you', 'rival'];
      return html`<div class="decor ${two ? 'two-fields' : ''}" part="panels">${seats.map(
        ({ x, y, size }, i) =>
          size < 1
            ? panel('rival', x + MARGIN / 2, y - HEADING)
            : [
                left ? panel(rules.hold ? 'hold' : '', x - PANEL, 0, listOf(sides[i])) : null,
                panel('next', x + cols, 0, left ? null : listOf(sides[i])),
                two ? panel(names[i], x + (cols - PANEL) / 2, rows + MARGIN / 2) : null,
              ],
      )}</div>`;
    },
  };
}
