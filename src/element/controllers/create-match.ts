import type { GameError } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { Match } from '../../core/match.js';
import type { Values } from '../../core/options.js';
import { Playback, readRecording } from '../../core/playback.js';
import { attempt } from '../attempt.js';

/**
 * A match as near to the options as the rules allow, and the reason if it is not the one asked for.
 * Each option is then kept if it goes with those before it, and a bad board gives way to the spare one.
 */
export function dealNearest(
  game: Game<Values>,
  options: Values,
  spareBoard: unknown,
): { match: Match<Values>; problem?: GameError } {
  let problem: GameError | undefined;
  const deal = (tried: Values): Match<Values> | undefined =>
    attempt(
      () => new Match(game, tried),
      (error) => (problem ??= error),
    );
  const match = deal(options);
  if (match) return { match };
  let kept: Values = {};
  for (const [name, value] of Object.entries(options)) {
    const choices = name === 'board' ? [value, spareBoard] : [value];
    kept = choices.map((choice) => ({ ...kept, [name]: choice })).find(deal) ?? kept;
  }
  return { match: new Match(game, kept), problem };
}

/** Plays a recording to its end and pauses there. A bad one throws a `GameError`. */
export function restoreMatch(game: Game<Values>, recording: unknown): Match<Values> {
  const { match } = new Playback(game, readRecording(recording)).playTo();
  match.pause();
  return match;
}
