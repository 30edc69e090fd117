import type { Status } from '../../core/game.js';
import type { MatchEvent } from '../../core/match.js';
import type { Values } from '../../core/options.js';
import type { Recording } from '../../core/recording.js';
import type { RoomClient } from '../../net/rooms/client.js';
import type { Source } from '../events.js';
import type { AnyMatch } from '../match-types.js';
import type { SeatMatch } from '../online/seat-match.js';
import type { Driver, MatchObserver } from './driver.js';

/** One game in a room, or the wait for the first. It follows the server's clock, and nobody can pause it. */
export class NetworkDriver implements Driver {
  readonly source: Source;
  readonly interactive: boolean;
  readonly isAutoplay = false;
  readonly remote = true;
  readonly match: SeatMatch;

  #client: RoomClient;
  #observer?: MatchObserver;
  /** What the observer has been told so far. */
  #told: { status: Status; score: number; steps: number };

  constructor(client: RoomClient, match: SeatMatch) {
    const { seat, status, score, steps } = match;
    this.#client = client;
    this.match = match;
    this.interactive = !!seat;
    this.source = this.interactive ? 'player' : 'replay';
    this.#told = { status: status === 'over' ? status : 'ready', score, steps };
  }

  get sharedOptions(): Values {
    return this.match.shared.options;
  }

  get status(): Status {
    return this.match.status;
  }

  get recording(): Recording | null {
    return this.match.recording;
  }

  get waitMs(): number {
    return this.match.waitMs;
  }

  observe(observer?: MatchObserver): void {
    this.#observer = observer;
  }

  advance(): void {
    this.act(() => this.#client.advance());
  }

  act<Value>(action: (match: AnyMatch) => Value): Value {
    const value = action(this.match);
    this.#report();
    return value;
  }

  pause(): void {}

  resume(): void {}

  /** Events follow from what has changed since the last report, so a rollback repeats none. */
  #report(): void {
    const { match } = this;
    const { status, score, steps, round } = match;
    const told = this.#told;
    if (status === 'ready' || told.status === 'over') return;
    this.#told = { status, score, steps: Math.max(steps, told.steps) };
    const events: MatchEvent[] = told.status === 'ready' ? [{ type: 'start' }] : [];
    for (const event of round!.takeEvents()) events.push({ type: 'rules', event: match.seenEvent(event) });
    if (score !== told.score) events.push({ type: 'score', delta: score - told.score });
    for (let step = told.steps; step < steps; step++) events.push({ type: 'step' });
    if (status === 'over') events.push({ type: 'over' });
    if (events.length) this.#observer?.(events);
  }
}
