import { shallowCopy } from '../../../core/copy.js';
import type { PlayerAction } from './state.js';

/** A direction being held. It is charged once `das` has passed; `sinceMs` is its press or its last repeat. */
interface HeldShift {
  dx: number;
  sinceMs: number;
  charged: boolean;
}

export function directionOf(action: PlayerAction): number {
  return action === 'left' ? -1 : action === 'right' ? 1 : 0;
}

/** The actions that go on for as long as they are held. */
export class HeldKeys {
  softDrop = false;

  /** The newest comes first. */
  private shifts: HeldShift[] = [];

  /** The direction that repeats: of two, the newer. */
  get shift(): HeldShift | undefined {
    return this.shifts[0];
  }

  /** False for a second press without a release: that is the system's key repeat, which the game's replaces. */
  press(action: PlayerAction, nowMs: number): boolean {
    const dx = directionOf(action);
    if (dx) {
      if (this.shifts.some((held) => held.dx === dx)) return false;
      this.shifts.unshift({ dx, sinceMs: nowMs, charged: false });
    } else if (action === 'soft-drop') {
      if (this.softDrop) return false;
      this.softDrop = true;
    }
    return true;
  }

  release(action: PlayerAction): void {
    this.shifts = this.shifts.filter((held) => held.dx !== directionOf(action));
    if (action === 'soft-drop') this.softDrop = false;
  }

  clone(): HeldKeys {
    const copy = shallowCopy(this);
    copy.shifts = this.shifts.map((held) => ({ ...held }));
    return copy;
  }
}
