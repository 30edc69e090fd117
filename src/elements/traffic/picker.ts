import { html } from 'lit';
import { ICONS } from '../../shell/chrome/icons.js';
import type { Content } from '../../shell/chrome/widgets.js';
import type { TrafficParts } from './parts.js';
import { starsAt } from './stars.js';

/** So many levels fit one page of the picker. */
const PAGE_LEVELS = 60;

export function goToLevel({ workshop, chrome }: TrafficParts, level: number): void {
  workshop.goToLevel(level);
  chrome.announce(chrome.say('level-reached', { count: workshop.levels.number }));
}

/** Opens the picker at the page that has this level. */
export function showLevels(parts: TrafficParts, level: number): void {
  const first = level - ((level - 1) % PAGE_LEVELS);
  parts.chrome.dialogs.show({
    render: () => picker(parts, first),
    focus: '.picker .primary',
    command: 'levels',
  });
}

function picker(parts: TrafficParts, first: number): Content {
  const { say, widgets, dialogs } = parts.chrome;
  const { levels } = parts.workshop;
  const buttons = Array.from({ length: Math.min(PAGE_LEVELS, levels.count - first + 1) }, (_, i) => {
    const level = first + i;
    const current = level === levels.number;
    const stars = starsAt(parts.saves, levels.puzzleAt(level));
    return html`<button
      part="button level-choice"
      class=${current ? 'primary' : ''}
      aria-current=${current}
      aria-label=${stars ? say('level-stars', { level, count: stars }) : say('level-reached', { count: level })}
      @click=${(): void => goToLevel(parts, level)}
    >${level}<span class="stars" aria-hidden="true">${'★'.repeat(stars)}</span></button>`;
  });
  const turn = (name: string, icon: string, to: number): Content =>
    levels.count > PAGE_LEVELS
      ? widgets.button(name, () => showLevels(parts, to), { icon, disabled: to < 1 || to > levels.count })
      : null;
  const footer = [
    turn('back', ICONS.left, first - PAGE_LEVELS),
    widgets.button('close', dialogs.close),
    turn('forward', ICONS.right, first + PAGE_LEVELS),
  ];
  return widgets.dialog(say('levels'), html`<div class="picker">${buttons}</div>`, footer, 'wide');
}
