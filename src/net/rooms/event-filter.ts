import type { RulesEvent } from '../../core/game.js';

/** An event that a rollback undid may only have been put off. After this long, one of its kind counts as new. */
const GRACE_MS = 500;

/** How many events of each kind a match has had. */
export type EventCounts = Map<string, number>;

/**
 * Lets each event through once, however often a rollback plays it again. An event is known by its type, its player
 * and its number among those, since a rollback may change its time and its details.
 */
export class EventFilter {
  #passed: EventCounts = new Map();
  /** For the kinds that have passed more often than they have happened: since when. */
  #undoneAtMs = new Map<string, number>();

  /** Counts an event of the match that `counts` belongs to, and says whether it is new. */
  passes({ type, player }: RulesEvent, counts: EventCounts): boolean {
    const kind = JSON.stringify([type, player]);
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    const isNew = count > (this.#passed.get(kind) ?? 0);
    if (isNew) this.#passed.set(kind, count);
    return isNew;
  }

  /** Takes the counts of the match on show, and forgets events that a rollback has undone for good. */
  review(counts: EventCounts, nowMs: number): void {
    for (const [kind, passed] of this.#passed) {
      const count = counts.get(kind) ?? 0;
      const undoneAtMs = this.#undoneAtMs.get(kind) ?? nowMs;
      if (nowMs - undoneAtMs > GRACE_MS) this.#passed.set(kind, Math.min(passed, count));
      if (count < passed) this.#undoneAtMs.set(kind, undoneAtMs);
      else this.#undoneAtMs.delete(kind);
    }
  }
}
