import type { TrafficOptions } from '../../engines/traffic/game.js';
import type { Puzzle } from '../../engines/traffic/puzzle.js';
import { spellPuzzle } from '../../engines/traffic/text/index.js';
import { fingerprint } from '../../shell/saves/keys.js';
import type { Saves } from '../../shell/saves/saves.js';
import type { Session } from '../../shell/session/session.js';

/** Three for par, two for half as many moves again, and one for any other finish or for one with help. */
export function starsFor({ score, result }: Session['match'], par: number | null): number {
  if (result?.assisted || par === null) return 1;
  return score <= par ? 3 : score <= Math.ceil(1.5 * par) ? 2 : 1;
}

/** The most stars that a puzzle has been solved with, or 0. */
export function starsAt(saves: Saves, puzzle: Puzzle): number {
  return saves.data.solved[fingerprint(spellPuzzle(puzzle))] ?? 0;
}

/** Par may come to be known only after the puzzle is solved, so this runs at both moments. */
export function awardStars(
  saves: Saves,
  session: Session<unknown, TrafficOptions>,
  par: number | null,
): void {
  const { match, source, options } = session;
  if (source !== 'player' || !match.result?.won) return;
  const puzzle = fingerprint(options.board as string);
  saves.change(({ solved }) => (solved[puzzle] = Math.max(starsFor(match, par), solved[puzzle] ?? 0)));
}
