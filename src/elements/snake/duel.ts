import { css, html } from 'lit';
import type { SnakeEngine } from '../../engines/snake/engine.js';
import type { SnakeOptions } from '../../engines/snake/game.js';
import type { Content } from '../../shell/chrome/widgets.js';
import type { Feature, Parts } from '../../shell/definition.js';
import { playAction } from '../../shell/features/play.js';

export const nameTagStyles = css`
  [part='name-tag'] {
    position: absolute;
    padding: 1px 6px;
    border-radius: 6px;
    background: var(--_text);
    color: var(--_surface);
    font-size: 12px;
    white-space: nowrap;
  }
`;

/** Says whose snake is whose until they move, and sets both off at the end of a countdown. */
export function duelStart(parts: Parts<SnakeEngine, SnakeOptions>): Feature {
  const { session, chrome } = parts;
  let counted = false;

  return {
    hear(news): void {
      if (news === 'count' || news === 'open') counted = session.phase === 'counting';
      else if (news === 'step' && session.engine.steps === 1) chrome.invalidate();
    },
    frame(): number {
      if (counted && session.steered) {
        counted = false;
        session.engine.sides.forEach(
          ({ direction, facing }, i) => direction || playAction(parts, i ? `2:${facing}` : facing),
        );
      }
      return Infinity;
    },
    overlay(): Content {
      const { steps, sides, cols, rows } = session.engine;
      if (steps || !sides[1] || session.source !== 'player') return null;
      const names = session.options.rival === 'human' ? ['player-1', 'player-2'] : ['you', 'rival'];
      return html`<div class="decor">${sides.map((side, i) => {
        const { x, y } = side.segment(0);
        const [across, down] = [(100 * (x + 0.5)) / cols, (100 * (y + 0.5)) / rows];
        // Beside the head, on the side of the board's middle.
        const place = `${i ? 'right' : 'left'}:calc(${i ? 100 - across : across}% + .8*var(--_cell));top:calc(${down}% - 8px)`;
        return html`<p part="name-tag" .style=${place} .textContent=${chrome.say(names[i])}></p>`;
      })}</div>`;
    },
  };
}
