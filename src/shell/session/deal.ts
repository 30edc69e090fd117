import type { GameError } from '../../engines/errors.js';
import type { Game } from '../../engines/game.js';
import { Match } from '../../engines/match.js';
import type { Values } from '../../engines/options.js';
import { Playback, readRecording } from '../../engines/playback.js';
import { attempt } from '../attempt.js';

/**
 * A match as near to the options as the rules allow, and the reason if it is not the one asked for. A bad board
 * gives way to the spare one, then to none. Options that do not go together are dropped, the last declared first.
 */
export function dealNearest(
  game: Game<Values>,
  options: Values,
  spareBoard: unknown,
): { match: Match<Values>; problem?: GameError } {
  const tried = { ...options };
  const boards = [spareBoard, null];
  const droppable = Object.keys(game.options).filter((name) => name !== 'board');
  const problems: GameError[] = [];
  for (;;) {
    const match = attempt(
      () => new Match(game, tried),
      (error) => problems.unshift(error),
    );
    if (match) return { match, problem: problems.pop() };
    if (boards.length && (problems[0].code === 'bad-board' || !droppable.length))
      tried.board = boards.shift();
    else if (droppable.length) delete tried[droppable.pop() as string];
    else throw problems[0];
  }
}

/** Plays a recording to its end and pauses there. A bad one throws a `GameError`. */
export function restoreMatch(game: Game<Values>, recording: unknown): Match<Values> {
  const { match } = new Playback(game, readRecording(recording)).playTo();
  match.pause();
  return match;
}
