import type { GameError } from '../../../core/errors.js';
import type { TrafficEngine } from '../rules/engine.js';
import type { TrafficOptions } from '../rules/game.js';
import { slide } from '../rules/puzzle.js';
import type { Parts } from '../../../element/definition.js';
import { playAction } from '../../../element/input/game-commands.js';
import type { Late } from '../../../element/late.js';
import { Analysis } from './solver-controller.js';
import { Hand } from './board-interaction.js';
import { News } from './status-message.js';
import { awardStars } from './stars.js';
import { Workshop } from './puzzle-controller.js';

/** The shell's parts, and those that Traffic Jam adds. */
export interface TrafficParts extends Parts<TrafficEngine, TrafficOptions> {
  workshop: Workshop;
  analysis: Analysis;
  hand: Hand;
  news: News;
  /** Reports an error that the player should see as well, in the words of a label if the usual ones do not fit. */
  refuse(error: GameError, label?: string): void;
  /** Like `page.need`, for what a player has asked for. */
  need<Module>(late: Late<Module>, use: (module: Module) => unknown): void;
}

export function goToLevel({ workshop, chrome }: TrafficParts, level: number): void {
  workshop.goToLevel(level);
  chrome.announce(chrome.say('level-reached', { count: workshop.levels.number }));
}

export function addTrafficParts(parts: Parts<TrafficEngine, TrafficOptions>): TrafficParts {
  const { session, saves, stage, chrome, page } = parts;
  const { say, announce, invalidate: changed } = chrome;
  const refuse = (error: GameError, label?: string): void => {
    chrome.showError(error, label);
    page.report(error);
  };
  const need: TrafficParts['need'] = (late, use) =>
    late.now ? use(late.now) : late.load().then(use, refuse);
  const news = new News({ announce, invalidate: () => (changed(), stage.invalidate()) });
  const workshop = new Workshop({ ...parts, refuse, changed });
  const analysis = new Analysis({
    ...parts,
    ...{ workshop, news, say, announce, refuse, changed },
    helping(hint): void {
      hand.drop();
      // Whoever plays by keys finds the cursor on the hinted vehicle.
      hand.cursor &&= analysis.lot.vehicles.find(({ id }) => id === hint?.id) ?? null;
    },
    surveyed(): void {
      awardStars(saves, session, analysis.survey);
      page.changed(parts.presence.seen);
    },
  });
  const hand: Hand = new Hand({
    lot: () => analysis.lot,
    editor: () => workshop.editor,
    solved: () => session.status === 'over',
    say,
    announce,
    redraw: stage.invalidate,
    closePreview: () => analysis.closePreview(),
    /** Plays on from the position that the slider shows. */
    takeHold(): boolean {
      const { preview } = analysis;
      if (analysis.closePreview()) session.resume('player');
      if (preview?.shown) {
        workshop.setEditing(false);
        for (const move of preview.moves.slice(0, preview.shown)) playAction(parts, move);
      }
      return session.status === 'ready' || session.status === 'playing';
    },
    slide(move): void {
      const { editor } = workshop;
      if (editor) editor.commit({ ...editor.draft, ...slide(editor.draft, move) });
      else playAction(parts, move);
    },
  });
  return { ...parts, workshop, analysis, hand, news, refuse, need };
}
