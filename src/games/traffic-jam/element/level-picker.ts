import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { ICONS } from '../../../element/ui/icons.js';
import { note, type Content } from '../../../element/ui/widgets.js';
import { DIFFICULTIES } from '../generator/difficulties.js';
import { PACK_PARS } from '../rules/pack.js';
import { goToLevel, type TrafficContext } from './context.js';
import { MAX_STARS } from './stars.js';

type PickerContext = Pick<TrafficContext, 'puzzles' | 'stars' | 'ui'>;

const LEVELS_PER_PAGE = 60;

/** The difficulty of a built-in level. */
function difficultyOf(level: number): string | undefined {
  return Object.entries(DIFFICULTIES).find(([, { maxMoves }]) => PACK_PARS[level - 1] <= maxMoves)?.[0];
}

function renderLevel(context: PickerContext, level: number): Content {
  const { localize } = context.ui;
  const { levels } = context.puzzles;
  const current = level === levels.number;
  const stars = context.stars.atLevel(level);
  const heading = levels.builtIn && difficultyOf(level) !== difficultyOf(level - 1) && difficultyOf(level);
  return html`${heading ? note(localize(heading)) : null}<button
      part="button level-choice"
      class=${classMap({ primary: current })}
      translate="no"
      aria-current=${current}
      aria-label=${stars ? localize('level-stars', { level, count: stars }) : localize('level-reached', { count: level })}
      @click=${(): void => goToLevel(context, level)}
    >${localize.number(level)}<span class="stars" aria-hidden="true">${'★'.repeat(stars)}</span></button>`;
}

function renderPage(context: PickerContext, first: number): Content {
  const { localize, widgets, dialogs } = context.ui;
  const { count } = context.puzzles.levels;
  const levels = Array.from({ length: Math.min(LEVELS_PER_PAGE, count - first + 1) }, (_, i) => first + i);
  const total = levels.reduce((sum, level) => sum + context.stars.atLevel(level), 0);
  const pageButton = (name: string, icon: string, to: number): Content =>
    count > LEVELS_PER_PAGE
      ? widgets.button(name, () => showLevelPicker(context, to), { icon, disabled: to < 1 || to > count })
      : null;
  const footer = [
    html`<p class="total" role="img" aria-label=${localize('stars', { count: total })}
      .textContent=${`★ ${localize.number(total)}/${localize.number(MAX_STARS * levels.length)}`}></p>`,
    pageButton('back', ICONS.left, first - LEVELS_PER_PAGE),
    widgets.button('close', dialogs.close),
    pageButton('forward', ICONS.right, first + LEVELS_PER_PAGE),
  ];
  const body = html`<div class="picker">${levels.map((level) => renderLevel(context, level))}</div>`;
  return widgets.dialog(localize('levels'), body, footer);
}

/** Opens the picker at the page that has this level. */
export function showLevelPicker(context: PickerContext, level = context.puzzles.levels.number): void {
  const { editor, levels, waitsForPage } = context.puzzles;
  if (editor || waitsForPage || levels.count === 1) return;
  context.ui.dialogs.show({
    render: () => renderPage(context, level - ((level - 1) % LEVELS_PER_PAGE)),
    focus: '.picker .primary',
    command: 'levels',
  });
}
