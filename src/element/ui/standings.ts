// The usual figures of the score line, for a game alone, a race or a game for two.
import type { Driver } from '../drivers/driver.js';
import type { AnyMatch } from '../match-types.js';
import type { Best } from '../storage/store.js';
import type { Localize } from './labels.js';
import type { Figures } from './widgets.js';

/** How far each player has come, in what the game is played for. */
export type Progress = (match: AnyMatch) => number[];

export function scoresOf({ game, liveState, players }: AnyMatch): number[] {
  return [1, 2].slice(0, players).map((player) => game.rules.score(liveState, player));
}

/** The raced run as the player has to beat it. Once the player is out, that is the whole of it. */
function racedMatch({ match, race }: Driver): AnyMatch | undefined {
  const reachedGoal = match.goal && match.result?.won;
  return match.result && !reachedGoal ? race?.final : race?.match;
}

export function standings(
  driver: Driver,
  best: Best | null,
  progress: Progress,
  localize: Localize,
): Figures {
  const { match } = driver;
  const { score, timeMs, limitMs, result, goal, options } = match;
  const [own, other] = progress(match);
  const clockMs = result || limitMs === Infinity ? timeMs : limitMs - timeMs;
  const time: Figures = goal ? { time: localize.time(clockMs, result ? 3 : 1) } : {};
  // In a room, a player is shown as player 1 only if the rules can swap the sides.
  const isOwnFirst = options.rival === 'bot' || (options.rival === 'online' && match.game.rules.online?.swap);
  if (match.players > 1 && !isOwnFirst) return { ...time, 'player-1': own, 'player-2': other };
  if (match.players > 1) return { ...time, [goal ? 'you' : 'score']: own, rival: other };

  const figures = goal ? time : { score };
  const raced = racedMatch(driver);
  const lead = raced && own - progress(raced)[0];
  return {
    ...figures,
    ...(lead !== undefined && { lead: (lead > 0 ? '+' : '') + localize.number(lead) }),
    best: best ? (goal ? localize.time(best.durationMs, 3) : best.score) : '–',
  };
}
