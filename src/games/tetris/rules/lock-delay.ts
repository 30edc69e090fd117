import { LOCK_DELAY_MS, LOCK_RESETS } from './rule-sets.js';

/** How long one piece may still rest before it locks, and how many moves it has left to put that off. */
export class LockDelay {
  resting = false;
  dueMs = 0;
  resetsLeft = LOCK_RESETS;

  private hasLanded = false;
  private lowestRow: number | null = null;

  /** The piece rests with no resets left, so it locks at once. */
  get isSpent(): boolean {
    return this.resting && this.resetsLeft <= 0;
  }

  /** Moves before the first landing are free. */
  spendReset(): void {
    if (this.hasLanded) this.resetsLeft--;
  }

  /** The piece has moved, and its lowest cell is now in `row`. A new lowest row refills the resets. */
  restart(row: number, resting: boolean, nowMs: number): void {
    if (this.lowestRow === null || row > this.lowestRow) {
      this.lowestRow = row;
      this.resetsLeft = LOCK_RESETS;
    }
    this.resting = resting;
    this.hasLanded ||= resting;
    this.dueMs = nowMs + LOCK_DELAY_MS;
  }

  clone(): LockDelay {
    const copy = new LockDelay();
    copy.resting = this.resting;
    copy.dueMs = this.dueMs;
    copy.resetsLeft = this.resetsLeft;
    copy.hasLanded = this.hasLanded;
    copy.lowestRow = this.lowestRow;
    return copy;
  }
}
