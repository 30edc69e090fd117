import { shallowCopy } from '../../../core/copy.js';
import type { Ending } from '../../../core/game.js';
import { TetrisEngine, type TetrisSides } from './engine.js';
import type { TetrisOptions } from './options.js';
import { MODES } from './rule-sets.js';
import type { TetrisState } from './state.js';

/** Rows on their way to the side with this index. */
interface Attack {
  target: number;
  rows: number;
  dueMs: number;
}

/** Tetris for two: a game for each side with the same pieces, and the attacks that pass between them. */
export class TetrisDuel implements TetrisSides {
  sides: readonly TetrisEngine[];
  ending: Ending | null = null;

  /** How the game ended for the second side. */
  private secondEnding: Ending | null = null;
  /** How many of each side's sent rows have set off for the other. */
  private launchedRows = [0, 0];
  /** The soonest comes first. */
  private attacks: Attack[] = [];

  constructor(options: Required<TetrisOptions>) {
    this.sides = [new TetrisEngine(options, 1), new TetrisEngine(options, 2)];
    this.exchange(0);
  }

  get dueMs(): number {
    if (this.ending) return Infinity;
    return Math.min(this.sides[0].dueMs, this.sides[1].dueMs, this.attacks.at(0)?.dueMs ?? Infinity);
  }

  /** Both sides do what is due before any attack is delivered, so neither gains by going first. */
  tick(nowMs: number): void {
    for (const side of this.sides) side.tick(nowMs);
    this.exchange(nowMs);
  }

  snapshot(): TetrisState {
    const [first, second] = this.sides;
    return { ...first.snapshot(), rival: { ...second.snapshot(), score: second.score } };
  }

  clone(): TetrisDuel {
    const copy = shallowCopy(this);
    copy.sides = this.sides.map((side) => side.clone());
    copy.launchedRows = this.launchedRows.slice();
    copy.attacks = this.attacks.slice();
    return copy;
  }

  swapped(): TetrisDuel {
    const view = shallowCopy(this);
    view.sides = [...this.sides].reverse();
    view.ending = this.secondEnding;
    return view;
  }

  /** Passes attacks on, and ends the game for both sides once it has ended for one. */
  exchange(nowMs: number): void {
    const [first, second] = this.sides;
    // In `dig` the players race through the same rows, so attacks are not delivered.
    if (!MODES[first.options.mode].digs) this.passAttacks(nowMs);
    if (!first.ending && !second.ending) return;
    const ending = (this.ending = judge(first, second));
    this.secondEnding = judge(second, first);
    // A side that was still playing stops too.
    first.ending ??= ending;
    second.ending ??= { won: !ending.won, reason: ending.won ? 'goal' : 'knockout' };
  }

  private passAttacks(nowMs: number): void {
    const { sides, launchedRows, attacks } = this;
    sides.forEach(({ garbage: { sentRows }, options }, i) => {
      const rows = sentRows - launchedRows[i];
      if (rows) attacks.push({ target: 1 - i, rows, dueMs: nowMs + options.garbageDelay });
      launchedRows[i] = sentRows;
    });
    while (attacks.length && attacks[0].dueMs <= nowMs) {
      const { target, rows } = attacks.shift()!;
      sides[target].garbage.receive(rows);
    }
  }
}

/** How it ends for the first side, once either side's own game has ended. */
function judge(
  { ending: own, score }: TetrisEngine,
  { ending: other, score: otherScore }: TetrisEngine,
): Ending {
  if (!own) return other!.won ? { won: false, reason: 'goal' } : { won: true, reason: 'knockout' };
  if (own.won !== other?.won) return own;
  // Both reached the goal or the end of the time at once, or both are out.
  return own.reason !== 'top-out' && score !== otherScore
    ? { won: score > otherScore, reason: own.reason }
    : { won: false, reason: 'draw' };
}
