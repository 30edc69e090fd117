import type { Ending, Goal } from '../../../core/game.js';
import { TetrisEngine, type TetrisSides } from './engine.js';
import type { TetrisOptions } from './options.js';
import { MODES } from './rule-sets.js';
import type { SideAction, TetrisAction, TetrisState } from './state.js';

/** Tetris for two: a game for each side with the same pieces, and the attacks that pass between them. */
export class TetrisDuel implements TetrisSides {
  readonly sides: readonly TetrisEngine[];
  ending: Ending | null = null;

  /** How many of each side's sent rows have reached the other. */
  #deliveredRows = [0, 0];

  constructor(options: Required<TetrisOptions>) {
    this.sides = [new TetrisEngine(options), new TetrisEngine(options)];
    this.#settle();
  }

  get score(): number {
    return this.sides[0].score;
  }

  get level(): number {
    return this.sides[0].level;
  }

  get steps(): number {
    return this.sides[0].steps;
  }

  get goal(): Goal | null {
    return this.sides[0].goal;
  }

  get dueMs(): number {
    return this.ending ? Infinity : Math.min(this.sides[0].dueMs, this.sides[1].dueMs);
  }

  /** Both sides finish the instant before either hears of the other, so going first is worth nothing. */
  runTimers(nowMs: number): void {
    for (const side of this.sides) while (side.dueMs <= nowMs) side.runTimers(nowMs);
    this.#settle();
  }

  tap(action: TetrisAction, nowMs: number): boolean {
    return this.#pass(action, (side, own) => side.tap(own, nowMs));
  }

  press(action: TetrisAction, nowMs: number): boolean {
    return this.#pass(action, (side, own) => side.press(own, nowMs));
  }

  release(action: TetrisAction, nowMs: number): void {
    this.#pass(action, (side, own) => side.release(own, nowMs));
  }

  letGo(nowMs: number): void {
    for (const side of this.sides) side.letGo(nowMs);
  }

  tune(options: Required<TetrisOptions>, nowMs: number): void {
    for (const side of this.sides) side.tune(options, nowMs);
  }

  snapshot(): TetrisState {
    const [first, second] = this.sides;
    return { ...first.snapshot(), rival: { ...second.snapshot(), score: second.score } };
  }

  #pass<Answer>(action: TetrisAction, act: (side: TetrisEngine, own: SideAction) => Answer): Answer {
    const own = action.replace('2:', '') as SideAction;
    const answer = act(this.sides[own === action ? 0 : 1], own);
    this.#settle();
    return answer;
  }

  #settle(): void {
    const [first, second] = this.sides;
    // Two who dig race through the same rows, which attacks would bury.
    if (!MODES[first.options.mode].digs) {
      this.sides.forEach(({ garbage: { sentRows } }, i) => {
        this.sides[1 - i].garbage.receive(sentRows - this.#deliveredRows[i]);
        this.#deliveredRows[i] = sentRows;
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
  if (own.won !== other?.won || own.reason === 'time') return own;
  // Both finished at once, as they do in an ultra, or both are out.
  return own.won && score !== otherScore
    ? { won: score > otherScore, reason: 'goal' }
    : { won: false, reason: 'draw' };
}
