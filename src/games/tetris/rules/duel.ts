import { shallowCopy } from '../../../core/copy.js';
import type { Ending } from '../../../core/game.js';
import { TetrisEngine, type TetrisSides } from './engine.js';
import type { TetrisOptions } from './options.js';
import { MODES } from './rule-sets.js';
import type { TetrisState } from './state.js';

/** Tetris for two: a game for each side with the same pieces, and the attacks that pass between them. */
export class TetrisDuel implements TetrisSides {
  sides: readonly TetrisEngine[];
  ending: Ending | null = null;

  /** How many of each side's sent rows have reached the other. */
  private deliveredRows = [0, 0];

  constructor(options: Required<TetrisOptions>) {
    this.sides = [new TetrisEngine(options, 1), new TetrisEngine(options, 2)];
    this.exchange();
  }

  get dueMs(): number {
    return this.ending ? Infinity : Math.min(this.sides[0].dueMs, this.sides[1].dueMs);
  }

  /** Both sides do what is due before any attack is delivered, so neither gains by going first. */
  tick(nowMs: number): void {
    for (const side of this.sides) side.tick(nowMs);
    this.exchange();
  }

  snapshot(): TetrisState {
    const [first, second] = this.sides;
    return { ...first.snapshot(), rival: { ...second.snapshot(), score: second.score } };
  }

  clone(): TetrisDuel {
    const copy = shallowCopy(this);
    copy.sides = this.sides.map((side) => side.clone());
    copy.deliveredRows = this.deliveredRows.slice();
    return copy;
  }

  /** Delivers new attacks, and ends the game for both sides once it has ended for one. */
  exchange(): void {
    const [first, second] = this.sides;
    // In `dig` the players race through the same rows, so attacks are not delivered.
    if (!MODES[first.options.mode].digs) {
      this.sides.forEach(({ garbage: { sentRows } }, i) => {
        this.sides[1 - i].garbage.receive(sentRows - this.deliveredRows[i]);
        this.deliveredRows[i] = sentRows;
      });
    }
    if (!first.ending && !second.ending) return;
    const ending = (this.ending = judge(first, second));
    // A side that was still playing stops too.
    first.ending ??= ending;
    second.ending ??= { won: !ending.won, reason: ending.won ? 'goal' : 'knockout' };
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
