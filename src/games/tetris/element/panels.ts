import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Ui } from '../../../element/ui/ui.js';
import type { Content, Figures } from '../../../element/ui/widgets.js';
import type { TetrisEngine } from '../rules/engine.js';
import { hasLeftPanel, HEADING, MARGIN, PANEL, TOP, type Layout } from './layout.js';

export function piecesPerSecond({ pieces }: TetrisEngine, timeMs: number): number {
  return timeMs && (1000 * pieces) / timeMs;
}

export function attackPerMinute({ tally }: TetrisEngine, timeMs: number): number {
  return timeMs && (60_000 * tally.attack) / timeMs;
}

function figuresOf(side: TetrisEngine, timeMs: number, { localize }: Ui): Figures {
  const { level, lines, goalLines, limitMs, tally } = side;
  const { mode, goal, timeLimit, rival } = side.options;
  const figures: Figures = {};
  if (mode === 'endless' || mode === 'marathon') figures.level = level;
  figures.lines = goalLines ? `${localize.number(lines)}/${localize.number(goalLines)}` : lines;
  if (mode === 'ultra' || (mode === 'marathon' && !goal && !timeLimit)) {
    figures.time = localize.time(limitMs ? limitMs - timeMs : timeMs);
  }
  if (mode !== 'endless') figures['pieces-per-second'] = localize.number(piecesPerSecond(side, timeMs), 2);
  // Two who dig race each other, and send no attacks.
  if (rival && mode !== 'dig') {
    figures['attack-per-minute'] = localize.number(attackPerMinute(side, timeMs), 1);
    figures['back-to-back-short'] = tally.backToBack ? '✓' : '–';
  }
  return figures;
}

/** The headings and figures beside each field, and the players' names under them. */
export function renderPanels(
  { left, width, height, fields, names }: Layout,
  timeMs: number,
  ui: Ui,
): Content {
  const sideBySide = fields[1]?.size === 1;
  const panel = (
    name: string,
    x: number,
    y: number,
    figures?: Content,
    cols = PANEL,
    player?: number,
  ): Content => {
    const place = `width:${cols}em;left:${(100 * (left + x)) / width}%;top:${(100 * (TOP + y)) / height}%`;
    return html`<div class=${classMap({ panel: true, [`player-${player}`]: !!player })} .style=${place}>
      <p .textContent=${ui.localize(name)}></p>${figures}
    </div>`;
  };
  const panels = fields.map(({ side, x, y, size }, i) => {
    if (size < 1) return panel('rival', x + MARGIN / 2, y - HEADING);
    const { cols, rows, rules } = side;
    const figures = ui.widgets.figures(figuresOf(side, timeMs, ui));
    return [
      hasLeftPanel(side)
        ? [panel(rules.hold ? 'hold' : '', x - PANEL, 0, figures), panel('next', x + cols, 0)]
        : panel('next', x + cols, 0, figures),
      sideBySide ? panel(names[i], x, rows, null, cols, i + 1) : null,
    ];
  });
  return html`<div class=${classMap({ decor: true, 'two-fields': sideBySide })} part="panels">${panels}</div>`;
}
