// What a player has achieved: stars by puzzle, and a streak of daily puzzles.
import type { TrafficOptions } from '../rules/game.js';
import type { Parts } from '../../../element/definition.js';
import { fingerprint } from '../../../element/storage/keys.js';
import type { Saves } from '../../../element/storage/store.js';
import type { Session } from '../../../element/controllers/session.js';
import { isDaily } from '../../../element/settings/seeds.js';
import type { Workshop } from './puzzle-controller.js';

/** The best solution that the search has found, and whether it may still find a better one. */
type Survey = { count?: number; ended: boolean } | undefined;

type Needs = Pick<Parts<unknown, TrafficOptions>, 'settings' | 'session' | 'saves'> & {
  workshop: Pick<Workshop, 'levels'>;
};

const DAY_MS = 86_400_000;

/** Three for par, two for half as many moves again, and one for any other finish or for one with help. */
export function starsFor({ score, result }: Session['match'], survey: Survey): number {
  const par = survey?.ended ? survey.count : undefined;
  if (result?.assisted || par === undefined) return 1;
  return score <= par ? 3 : score <= Math.ceil(1.5 * par) ? 2 : 1;
}

/** The most stars that a puzzle has been solved with, or 0. */
export function starsAt(saves: Saves, board = ''): number {
  return saves.data.solved[fingerprint(board)] ?? 0;
}

/** Par may come to be known only after the puzzle is solved, so this runs at both moments. */
export function awardStars(saves: Saves, session: Session<unknown, TrafficOptions>, survey: Survey): void {
  const { match, source, options } = session;
  if (source !== 'player' || !match.result?.won) return;
  const puzzle = fingerprint(options.board as string);
  saves.change(({ solved }) => (solved[puzzle] = Math.max(starsFor(match, survey), solved[puzzle] ?? 0)));
}

/** The start of the UTC day whose puzzle is on the board, or NaN if it is no daily puzzle. */
export function dailyMs({ settings, session: { options, origin }, workshop }: Needs): number {
  const daily = isDaily(settings.values.seed) && workshop.levels.endless && origin !== 'guest';
  return daily && options.level === 1 ? Date.parse(options.seed) : NaN;
}

/** The days in a row, up to that one or the one before, whose puzzles were solved. */
export function streakAt(saves: Saves, dayMs: number): number {
  const { last, streak } = saves.section('daily');
  return dayMs - Date.parse(last as string) <= DAY_MS ? Number(streak) || 0 : 0;
}

export function noteDaily(needs: Needs): void {
  const { session, saves } = needs;
  const dayMs = dailyMs(needs);
  if (!dayMs || session.source !== 'player' || !session.match.result?.won) return;
  saves.refresh();
  if (dayMs <= Date.parse(saves.section('daily').last as string)) return;
  saves.put('daily', { last: session.options.seed, streak: streakAt(saves, dayMs) + 1 });
}
