import type { Autopilot } from '../../../core/game.js';
import { Dice } from '../../../core/random.js';
import type { TetrisEngine } from '../rules/engine.js';
import type { SideAction, TetrisAction } from '../rules/state.js';
import { stepsTo } from './route.js';
import { Search } from './search.js';
import { situationOf } from './situation.js';
import type { Ability } from './skills.js';

/** The share of a piece's time that goes on thinking. The rest is for steering. */
const THINKING_SHARE = 0.6;
/** Well within the lock delay, so a resting piece can be left alone this long. */
const MAX_WAIT_MS = 200;
const SLICE_MS = 8;

/** An action to tap now, or the game time to wait for. */
type Script = Generator<SideAction | number, void>;

/** A bot for one side. It thinks, steers and drops each piece by the game's clock. */
export class TetrisBot implements Autopilot<TetrisAction> {
  #side: TetrisEngine;
  #ability: Ability;
  #prefix: string;
  #random: Dice;
  #search = new Search();
  #script?: Script;
  #scriptedPieces = -1;
  #nowMs = 0;
  #dueMs = 0;

  /** @param prefix - How this side's actions begin. */
  constructor(side: TetrisEngine, ability: Ability, prefix = '') {
    this.#side = side;
    this.#ability = ability;
    this.#prefix = prefix;
    this.#random = new Dice(prefix + side.options.seed);
  }

  get dueMs(): number {
    return this.#scriptedPieces === this.#side.pieces ? this.#dueMs : 0;
  }

  decide(nowMs: number): TetrisAction | null {
    this.#nowMs = this.#dueMs = nowMs;
    if (this.#scriptedPieces !== this.#side.pieces) {
      this.#scriptedPieces = this.#side.pieces;
      this.#script = this.#playPiece();
    }
    const step = this.#script!.next().value!;
    if (typeof step === 'string') return (this.#prefix + step) as TetrisAction;
    this.#dueMs = step;
    return null;
  }

  /** Rows that the piece can fall before the stack could be in its way. */
  get #clearance(): number {
    const { field, piece } = this.#side;
    return Math.max(0, field.topRow - piece.y - piece.shape.boxSize);
  }

  *#playPiece(): Script {
    const side = this.#side;
    const { pieceMs, misjudged, slipped } = this.#ability;
    const startMs = this.#nowMs;
    const dropMs = startMs + pieceMs;
    const fallMs = this.#clearance * side.delayMs;
    const safeMs = Math.max(fallMs / 2, side.rules.lockDelay ? MAX_WAIT_MS : 0);
    const thinkMs = Math.min(THINKING_SHARE * pieceMs, safeMs);
    // A wider field has more places, and each takes longer to rate.
    const work = Math.ceil(this.#ability.work * Math.min(1, 100 / (side.cols * side.cols)));

    const situation = situationOf(side, this.#ability, startMs, fallMs < thinkMs);
    const thoughts = this.#search.think(situation, work);
    for (let done = 1; !thoughts.next().done; done++) {
      const atMs = startMs + Math.floor(thinkMs * Math.min(1, done / work));
      if (atMs >= this.#nowMs + SLICE_MS) yield atMs;
    }

    const place = this.#search.choose(this.#happens(misjudged) ? 1 + this.#random.nextInt(2) : 0);
    if (place && place.shape.type !== side.piece.shape.type) yield 'hold';
    const steps = stepsTo(side, place, situation.floorRow);
    if (this.#happens(slipped)) steps.push(this.#happens(50) ? 'left' : 'right');
    yield* this.#steer(steps, dropMs);
    // The rules may refuse a hard drop for a moment.
    for (let atMs = dropMs; ; atMs += SLICE_MS) {
      yield atMs;
      yield 'hard-drop';
    }
  }

  *#steer(steps: SideAction[], untilMs: number): Script {
    const side = this.#side;
    // A fall must not spoil the route. Instant gravity is part of it, and one fall in the open changes nothing.
    const calmMs = Math.min(side.delayMs || Infinity, this.#clearance ? Infinity : side.dueMs - this.#nowMs);
    const stepMs = Math.floor(Math.min(calmMs, untilMs - this.#nowMs) / (steps.length + 1));
    for (const step of steps) {
      yield this.#nowMs + Math.min(stepMs, MAX_WAIT_MS);
      do yield step;
      while (step === 'soft-drop' && side.dropRows);
    }
  }

  #happens(percent: number): boolean {
    return this.#random.nextInt(100) < percent;
  }
}
