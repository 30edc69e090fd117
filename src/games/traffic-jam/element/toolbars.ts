// The figures and buttons around the board, during a game.
import { ICONS } from '../../../element/ui/icons.js';
import type { Content, Figures } from '../../../element/ui/widgets.js';
import { renderSizeSteppers } from '../editor/toolbar.js';
import { isSolved } from '../rules/puzzle.js';
import { GAP, toolbar, toolButton } from './buttons.js';
import { focusBoard, goToLevel, type TrafficContext } from './context.js';
import { showLibrary } from './library-dialog.js';

function setEditing(context: TrafficContext, editing: boolean): void {
  const { puzzles, solver, message, ui } = context;
  if (!editing && solver.requirePuzzle() && isSolved(puzzles.editor?.draft ?? solver.shownBoard)) {
    message.show(ui.localize('at-exit'));
  }
  puzzles.setEditing(editing);
  focusBoard(context);
}

/** @param streak - The days in a row on which the daily puzzle was solved, if they are stored. */
export function trafficFigures({ session, puzzles, solver, ui }: TrafficContext, streak?: number): Figures {
  const { localize } = ui;
  const { levels } = puzzles;
  const { par, verdict } = solver;
  const { match, driver, options } = session;
  const figures: Figures = {
    moves: match.score,
    par: par ?? (verdict?.count ? `≤${localize.number(verdict.count)}` : '–'),
  };
  if (driver.race) figures.rival = driver.race.final.score;
  else if (puzzles.showsDaily) {
    const format = { month: 'short', day: 'numeric', timeZone: 'UTC' } as const;
    figures.daily = new Date(options.seed).toLocaleDateString(localize.language(), format);
    if (streak !== undefined) figures.streak = streak;
  } else if (levels.count > 1 && !levels.own && !puzzles.waitsForPage) figures.level = match.level;
  return figures;
}

export function renderScoreLine(context: TrafficContext, figures: Content, pauseButton: Content): Content {
  const { settings, session, loader, puzzles } = context;
  const { editor, levels, library, empty } = puzzles;
  const playButton = (click: () => void): Content => toolButton(context, 'play', { primary: true }, click);
  if (editor) return [renderSizeSteppers(context, editor), GAP, playButton(() => setEditing(context, false))];
  if (session.driver.isAutoplay) return [figures, playButton(() => loader.takeOver()), pauseButton];
  if (!session.driver.interactive) return figures;
  const hasPicker = levels.count > 1 && settings.allows('levels') && !puzzles.waitsForPage;
  const hasOwn =
    Object.keys(library.texts).length > 0 && (settings.allows('edit') || settings.allows('import'));
  // The picker leads back to the page's puzzles, unless there is none or it shows pasted ones.
  const needsWayBack = levels.pasted || session.driver.race || (levels.own && !hasPicker);
  return [
    figures,
    needsWayBack
      ? toolButton(context, 'original', { icon: ICONS.close }, () => puzzles.goToPageLevel(levels.pageLevel))
      : null,
    hasOwn ? toolButton(context, 'yours', {}, () => showLibrary(context)) : null,
    hasPicker ? toolButton(context, 'levels') : null,
    levels.endless && !puzzles.showsDaily
      ? toolButton(context, 'next', { icon: ICONS.right }, () => goToLevel(context, levels.number + 1))
      : null,
    toolButton(context, 'edit', { disabled: empty }, () => setEditing(context, true)),
  ];
}

export function renderPlayTools(context: TrafficContext): Content {
  const { empty } = context.puzzles;
  const { status, driver, state } = context.session;
  const stopped = empty || status === 'paused' || status === 'over';
  const playing = !stopped && driver.interactive;
  return toolbar(
    toolButton(context, 'undo', { disabled: !(playing && state.score) }),
    toolButton(context, 'redo', { disabled: !(playing && state.canRedo) }),
    toolButton(context, 'restart', { icon: ICONS.restart, disabled: empty }),
    GAP,
    ['hint', 'solve'].map((name) => toolButton(context, name, { disabled: stopped })),
  );
}
