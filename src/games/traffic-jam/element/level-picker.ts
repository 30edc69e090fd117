import { html } from 'lit';
import { DIFFICULTIES } from '../generator/difficulties.js';
import { PACK_PARS } from '../rules/pack.js';
import { ICONS } from '../../../element/ui/icons.js';
import type { Content } from '../../../element/ui/widgets.js';
import { goToLevel, type TrafficParts } from './parts.js';
import { starsAt } from './stars.js';

/** So many levels fit one page of the picker. */
const PAGE_LEVELS = 60;

/** Opens the picker at the page that has this level. */
export function showLevels(parts: TrafficParts, level = parts.workshop.levels.number): void {
  const { editor, levels } = parts.workshop;
  if (editor || levels.count === 1) return;
  parts.chrome.dialogs.show({
    render: () => picker(parts, level - ((level - 1) % PAGE_LEVELS)),
    focus: '.picker .primary',
    command: 'levels',
  });
}

/** The difficulty of a built-in level. */
function bandOf(level: number): string | undefined {
  return Object.entries(DIFFICULTIES).find(([, { maxMoves }]) => PACK_PARS[level - 1] <= maxMoves)?.[0];
}

function picker(parts: TrafficParts, first: number): Content {
  const { say, widgets, dialogs } = parts.chrome;
  const { levels } = parts.workshop;
  let total = 0;
  const buttons = Array.from({ length: Math.min(PAGE_LEVELS, levels.count - first + 1) }, (_, i) => {
    const level = first + i;
    const current = level === levels.number;
    const stars = starsAt(parts.saves, levels.boardAt(level));
    const band = levels.builtIn && bandOf(level) !== bandOf(level - 1) && bandOf(level);
    total += stars;
    return html`${band ? html`<p class="note" .textContent=${say(band)}></p>` : null}<button
      part="button level-choice"
      class=${current ? 'primary' : ''}
      translate="no"
      aria-current=${current}
      aria-label=${stars ? say('level-stars', { level, count: stars }) : say('level-reached', { count: level })}
      @click=${(): void => goToLevel(parts, level)}
    >${say.number(level)}<span class="stars" aria-hidden="true">${'★'.repeat(stars)}</span></button>`;
  });
  const turn = (name: string, icon: string, to: number): Content =>
    levels.count > PAGE_LEVELS
      ? widgets.button(name, () => showLevels(parts, to), { icon, disabled: to < 1 || to > levels.count })
      : null;
  const footer = [
    html`<p class="total" role="img" aria-label=${say('stars', { count: total })}
      .textContent=${`★ ${say.number(total)}/${say.number(3 * buttons.length)}`}></p>`,
    turn('back', ICONS.left, first - PAGE_LEVELS),
    widgets.button('close', dialogs.close),
    turn('forward', ICONS.right, first + PAGE_LEVELS),
  ];
  return widgets.dialog(say('levels'), html`<div class="picker">${buttons}</div>`, footer, 'wide');
}
