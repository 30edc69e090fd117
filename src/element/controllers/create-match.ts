import type { GameError } from '../../core/errors.js';
import { Match } from '../../core/match.js';
import type { Values } from '../../core/options.js';
import { Playback } from '../../core/playback.js';
import { readRecording } from '../../core/read-recording.js';
import { attempt } from '../attempt.js';
import type { AnyGame, AnyMatch } from '../match-types.js';

/** What to try for an option that the rules may refuse, the best first. */
function candidatesFor(name: string, value: unknown, spareBoard: unknown): unknown[] {
  if (name === 'board') return [value, spareBoard];
  // A rule set may have fewer levels than the attribute allows.
  if (name === 'level') return Array.from({ length: value as number }, (_, i) => (value as number) - i);
  return [value];
}

/**
 * Creates a match with these options. If the rules refuse them, it returns the reason and the nearest match that they
 * allow: each option is kept if it goes with those before it.
 */
export function createNearestMatch(
  game: AnyGame,
  options: Values,
  spareBoard: unknown,
): { match: AnyMatch; problem?: GameError } {
  let problem: GameError | undefined;
  const create = (tried: Values): AnyMatch | undefined =>
    attempt(
      () => new Match(game, tried),
      (error) => (problem ??= error),
    );
  const match = create(options);
  if (match) return { match };
  let kept: Values = {};
  for (const [name, value] of Object.entries(options)) {
    const tries = candidatesFor(name, value, spareBoard).map((it) => ({ ...kept, [name]: it }));
    kept = tries.find(create) ?? kept;
  }
  return { match: new Match(game, kept), problem };
}

/** Plays a recording to its end and pauses there. A bad one throws a `GameError`. */
export function restoreMatch(game: AnyGame, recording: unknown): AnyMatch {
  const match = new Playback(game, readRecording(recording)).resume();
  match.pause();
  return match;
}
