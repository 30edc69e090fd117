import type { Status } from '../../core/game.js';
import type { MatchEvent } from '../../core/match.js';
import type { Values } from '../../core/options.js';
import type { Recording } from '../../core/recording.js';
import type { Source } from '../events.js';
import type { AnyMatch } from '../match-types.js';
import type { Race } from './race.js';
import type { Timeline } from './timeline.js';

export type MatchObserver = (events: MatchEvent[]) => void;

/** Moves a match on. The rest of the element asks what its driver can do, never which one it is. */
export interface Driver {
  /** What the `source` of DOM events says. */
  readonly source: Source;
  /** A person plays this match, so it is saved, ranked and announced, and it gets cards. */
  readonly interactive: boolean;
  /** It starts by itself while it is in sight, and gives up the board as soon as a player wants it. */
  readonly isAutoplay: boolean;
  /** A server owns the match, so it is not paused, saved or ranked here. */
  readonly remote?: boolean;
  readonly match: AnyMatch;
  readonly status: Status;
  readonly recording: Recording | null;
  /** Real time until `advance` has something to do, or `Infinity`. */
  readonly waitMs: number;
  /** The options that all players in a room have, where those of `match` are as one of them sees them. */
  readonly sharedOptions?: Values;
  /** The play head, if the driver can seek. */
  readonly timeline?: Timeline;
  /** The recorded run that is shown beside the match. */
  readonly race?: Race;

  /** Sets who hears of changes to the match. Without an observer, nobody does. */
  observe(observer?: MatchObserver): void;
  /** Lets real time pass. */
  advance(ms: number): void;
  /** Runs `action` on the match, unless the driver takes no input. */
  act<Value>(action: (match: AnyMatch) => Value): Value | undefined;
  pause(): void;
  resume(): void;
}
