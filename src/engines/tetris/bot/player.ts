import type { Autopilot } from '../../game.js';
import { Random } from '../../random.js';
import type { TetrisAction, TetrisEngine } from '../engine.js';
import { Field } from '../field.js';
import { cellsOf, inReadingOrder, PIECE_TYPES } from '../pieces.js';
import { ratePlacement } from '../placement.js';
import { judgeSpin } from '../rotation.js';
import type { Place } from './places.js';
import { routesOf } from './route.js';
import { Search } from './search.js';
import type { Ability } from './skills.js';
import { viewOf } from './stack.js';
import { STEADY } from './weights.js';

/** The share of a piece's time that goes on thinking. The rest is for steering. */
const THINKING_SHARE = 0.6;
/** Well within the lock delay, so a resting piece can be left alone this long. */
const MAX_WAIT_MS = 200;
const SLICE_MS = 8;

/** An action to tap now, or the game time to wait for. */
type Script = Generator<TetrisAction | number, void>;

/** A bot for one side. It thinks, steers and drops each piece by the game's clock. */
export class TetrisBot implements Autopilot<TetrisAction> {
  #side: TetrisEngine;
  #ability: Ability;
  #prefix: string;
  #random: Random;
  #search: Search;
  #script?: Script;
  #scriptedPieces = -1;
  #nowMs = 0;
  #dueMs = 0;

  /**
   * @param prefix - How this side's actions begin.
   * @param fallback - The weights for games that do not suit the ability's own.
   */
  constructor(side: TetrisEngine, ability: Ability, prefix = '', fallback = STEADY) {
    const { rules, goal, cols, rows, options } = side;
    // Building for T-spins pays only with kicks, with room, and where the aim is not to get to the bottom.
    const builds = rules.kicks && cols > 7 && rows > 15 && goal?.name !== 'garbage';
    this.#side = side;
    this.#ability = ability;
    this.#prefix = prefix;
    this.#random = new Random(prefix + options.seed);
    this.#search = new Search(builds ? ability.weights : fallback);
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
    const { field, rules, cols, options } = side;
    const { pieceMs, previews, misjudged, slipped } = this.#ability;
    const startMs = this.#nowMs;
    const dropMs = startMs + pieceMs;
    const fallMs = this.#clearance * side.delayMs;
    const thinkMs = Math.min(
      THINKING_SHARE * pieceMs,
      Math.max(fallMs / 2, rules.lockDelay ? MAX_WAIT_MS : 0),
    );

    const { stack, floorRow, headroom } = viewOf(field);
    const queue = [side.hold ?? [], side.piece.shape.type, side.next.slice(0, previews)]
      .flat()
      .map((type) => PIECE_TYPES.indexOf(type));
    // An empty hold is as good as one with the falling piece in it: either way, the first two are the choice.
    const spare = rules.hold && (previews || side.hold) ? queue.shift()! : -1;
    queue.splice((options.pieces ?? Infinity) - side.pieces);
    // A wider field has more places, and each takes longer to rate.
    const work = this.#ability.work * Math.min(1, 100 / (cols * cols));
    const { backToBack: chain, combo } = side.tally;
    const { incoming } = side;
    const situation = {
      stack,
      headroom,
      queue,
      spare,
      chain,
      combo,
      incoming,
      kicks: rules.kicks,
      grounded: fallMs < thinkMs,
    };
    const thoughts = this.#search.think(situation, work);
    for (let done = 1; !thoughts.next().done; done++) {
      const atMs = startMs + Math.floor(thinkMs * Math.min(1, done / work));
      if (atMs >= this.#nowMs + SLICE_MS) yield atMs;
    }

    const place = this.#search.choose(this.#happens(misjudged) ? 1 + this.#random.nextInt(2) : 0);
    if (place && place.shape.type !== side.piece.shape.type) yield 'hold';
    const steps = this.#stepsTo(place, floorRow);
    if (this.#happens(slipped)) steps.push(this.#happens(50) ? 'left' : 'right');
    // A fall must not spoil the route. Instant gravity is part of it, and one fall in the open changes nothing.
    const calmMs = side.delayMs
      ? Math.min(side.delayMs, this.#clearance ? Infinity : side.dueMs - this.#nowMs)
      : pieceMs;
    const stepMs = Math.min(
      MAX_WAIT_MS,
      Math.floor(Math.min(calmMs, dropMs - this.#nowMs) / (steps.length + 1)),
    );
    for (const step of steps) {
      yield this.#nowMs + stepMs;
      do yield step;
      while (step === 'soft-drop' && side.dropRows);
    }
    // The rules may refuse a hard drop for a moment.
    for (let atMs = dropMs; ; atMs += SLICE_MS) {
      yield atMs;
      yield 'hard-drop';
    }
  }

  /** The shortest way to a place. Where the piece cannot get there after all, the way to a sound one. */
  #stepsTo(place: Place | null, floorRow: number): TetrisAction[] {
    const { field } = this.#side;
    const target = place && cellsOf({ ...place, y: floorRow - place.top, lastMove: 'slide' });
    const routes = [];
    for (const route of routesOf(this.#side)) {
      const { landed } = route;
      const cells = cellsOf(landed);
      if (
        target?.every((cell, i) => !inReadingOrder(cell, cells[i])) &&
        (place!.spin === 'none' || judgeSpin(field, landed) === place!.spin)
      )
        return route.steps;
      routes.push(route);
    }
    const trial = new Field(field.cols, field.rows);
    const ratings = routes.map(({ landed }) => {
      trial.copyFrom(field);
      return ratePlacement(trial, landed);
    });
    return routes[ratings.indexOf(Math.max(...ratings))].steps;
  }

  #happens(percent: number): boolean {
    return this.#random.nextInt(100) < percent;
  }
}
