import type { Status } from '../../core/game.js';
import type { Recording } from '../../core/recording.js';
import type { Source } from '../events.js';
import type { AnyMatch } from '../match-types.js';
import type { Driver, MatchObserver } from './driver.js';
import type { Race } from './race.js';

/** A match that people or the page's script play in this element. */
export class LocalDriver implements Driver {
  readonly source: Source = 'player';
  readonly interactive: boolean = true;
  readonly isAutoplay: boolean = false;
  readonly match: AnyMatch;
  readonly race?: Race;

  constructor(match: AnyMatch, race?: Race) {
    this.match = match;
    this.race = race;
    race?.follow(match);
  }

  get status(): Status {
    return this.match.status;
  }

  get recording(): Recording | null {
    return this.match.recording;
  }

  get waitMs(): number {
    const raceMs = this.race && this.status === 'playing' ? this.race.waitMs : Infinity;
    return Math.min(this.match.waitMs, raceMs);
  }

  observe(observer?: MatchObserver): void {
    this.match.observer =
      observer &&
      ((events): void => {
        this.race?.follow(this.match);
        observer(events);
      });
  }

  advance(ms: number): void {
    this.act((match) => match.advance(ms));
  }

  act<Value>(action: (match: AnyMatch) => Value): Value {
    const value = action(this.match);
    this.race?.follow(this.match);
    return value;
  }

  pause(): void {
    this.match.pause();
  }

  resume(): void {
    this.match.resume();
  }
}
