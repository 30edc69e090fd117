// What is around the lot, as functions of the parts: the score line and the buttons.
import { isSolved } from '../rules/puzzle.js';
import { ICONS } from '../../../element/ui/icons.js';
import type { Content } from '../../../element/ui/widgets.js';
import type { Feature } from '../../../element/definition.js';
import { pauseButton } from '../../../element/ui/pause.js';
import type { Stats } from '../../../element/ui/score-line.js';
import { sliderBar } from '../../../element/ui/slider.js';
import { touchButtons } from '../../../element/ui/touch-buttons.js';
import { button, GAP, toolbar } from './buttons.js';
import { focusBoard } from './commands.js';
import { TRAFFIC_BUTTONS } from './controls.js';
import { TRAFFIC_ICONS } from './icons.js';
import { TOOLS, YOURS } from './late-tools.js';
import { goToLevel, type TrafficParts } from './parts.js';
import { dailyMs, streakAt } from './stars.js';
import { statusLine } from './status-line.js';

function switchTo(parts: TrafficParts, editing: boolean): void {
  const { workshop, analysis, news, chrome } = parts;
  if (!editing && analysis.needRedCar() && isSolved(workshop.editor?.draft ?? analysis.lot))
    news.tell(chrome.say('at-exit'));
  workshop.setEditing(editing);
  focusBoard(parts);
}

function figures(parts: TrafficParts): Stats {
  const { say } = parts.chrome;
  const { levels } = parts.workshop;
  const { par, survey } = parts.analysis;
  const { engine, match } = parts.session;
  const dayMs = dailyMs(parts);
  const stats: Stats = {
    moves: engine.score,
    par: par ?? (survey?.count ? `≤${say.number(survey.count)}` : '–'),
  };
  if (dayMs)
    stats.daily = new Date(dayMs).toLocaleDateString(say.language(), {
      month: 'short',
      day: 'numeric',
      timeZone: 'UTC',
    });
  else if (levels.count > 1 && !levels.own) stats.level = engine.level;
  // Without storage it could never pass 1.
  if (dayMs && parts.saves.key) stats.streak = streakAt(parts.saves, dayMs);
  // Rounded up, so that it shows 0:00 only when the time is over.
  if (match.limitMs < Infinity) stats.time = say.time(match.limitMs - match.timeMs + 999, 0);
  return stats;
}

function hud(parts: TrafficParts): Content {
  const { settings, session, commands, chrome, workshop } = parts;
  const { editor, levels, locker, vacant } = workshop;
  const play = (run: () => void): Content => button(parts, 'play', { primary: true }, run);
  if (editor) return [TOOLS.now?.sizeSteppers(parts, editor), GAP, play(() => switchTo(parts, false))];
  const stats = chrome.widgets.stats(figures(parts));
  if (session.source === 'replay') return stats;
  if (session.source === 'autoplay') return [stats, play(() => parts.dealer.takeOver()), pauseButton(parts)];
  const picks = levels.count > 1 && settings.allows('levels');
  const hasOwn = Object.keys(locker.packs).length && (settings.allows('edit') || settings.allows('import'));
  return [
    stats,
    // The picker is the way back to the page's puzzles, unless there is none or it holds pasted ones.
    levels.pasted || (levels.own && !picks)
      ? button(parts, 'original', { icon: ICONS.close }, () => workshop.goToPageLevel(levels.pageLevel))
      : null,
    hasOwn ? button(parts, 'yours', {}, () => parts.need(YOURS, (show) => show(parts))) : null,
    picks
      ? chrome.widgets.button('levels', () => commands.send('levels'), { icon: TRAFFIC_ICONS.levels })
      : null,
    levels.endless
      ? button(parts, 'next', { icon: ICONS.right }, () => goToLevel(parts, levels.number + 1))
      : null,
    button(parts, 'edit', { disabled: vacant }, () => switchTo(parts, true)),
  ];
}

function playTools(parts: TrafficParts): Content {
  const { vacant } = parts.workshop;
  const { status, source, engine } = parts.session;
  const halted = vacant || status === 'paused' || status === 'over';
  const own = !halted && source === 'player';
  return toolbar(
    button(parts, 'undo', { disabled: !(own && engine.score) }),
    button(parts, 'redo', { disabled: !(own && engine.canRedo) }),
    button(parts, 'restart', { icon: ICONS.restart, disabled: vacant }),
    GAP,
    ['hint', 'solve'].map((name) => button(parts, name, { disabled: halted })),
  );
}

export function furnishing(parts: TrafficParts): Feature {
  const { settings, workshop, news } = parts;
  return {
    hud: () => hud(parts),
    controls(): Content {
      const { editor } = workshop;
      const transport = sliderBar(parts);
      // A diagram has words only for an illegal move or a hint.
      if (settings.values.mode === 'view') return [news.namesVehicle ? statusLine(parts) : null, transport];
      return [
        statusLine(parts),
        transport ?? (editor ? null : playTools(parts)),
        editor && TOOLS.now?.editorTools(parts, editor, !transport),
        // Every move can be made by taps on the lot, so a touch screen alone needs no buttons.
        settings.values.touchControls === 'on' ? touchButtons(parts, TRAFFIC_BUTTONS) : null,
      ];
    },
  };
}
