import { attackFor } from '../rules/attack.js';
import { isDifficult } from '../rules/scoring.js';
import { PlaceFinder, type Place } from './places.js';
import { ratePosition, rateSpare, type Position } from './rating.js';
import type { Situation } from './situation.js';
import { clearRows, countBits, fullRowsOf } from './stack.js';

/** A line of play, by its last piece. */
interface Line extends Position {
  before: Line | null;
  place: Place | null;
  /** What its locks have earned, and that plus the promise of its stack. */
  earned: number;
  rating: number;
}

/** The last layer keeps this many times the lines that can be extended, as choosing a place discards some. */
const RESERVE = 3;
/** A piece that clears nothing seldom adds more to a rating than this, less so much for each gap under it. */
const HOPE = 170;
const GAP_COST = 150;
/** Over the last pieces of a game, a stack's promise counts for less and less, so the bot cashes it in. */
const CLOSING_PIECES = 12;

function byRating(a: Line, b: Line): number {
  return b.rating - a.rating;
}

/**
 * A beam search that rolls on from piece to piece. While the game goes as foreseen, the lines that begin with
 * the chosen place are kept, so all of a piece's work goes into one more layer, for the newest preview.
 */
export class Search {
  #finder = new PlaceFinder();
  /** A transposition table for the layer in hand: each position's best rating, by its hash. */
  #ratings = new Map<number, number>();

  #root: Line | null = null;
  /** The best lines, best first, each `#depth` pieces past the root. */
  #beam: Line[] = [];
  #depth = 0;
  /** The next layer so far, and the rating that a line must beat to join it. */
  #layer: Line[] = [];
  #bar = -Infinity;

  /** For tuning. */
  get beam(): readonly Line[] {
    return this.#beam;
  }

  /** Extends at most `work` lines, give or take one a layer, and pauses after each. */
  *think(now: Situation, work: number): Generator<void, void> {
    const { stack, spare, backToBack, combo, queue } = now;
    if (this.#root?.spare !== spare || `${this.#root.stack}` !== `${stack}`) {
      this.#root = { stack, spare, backToBack, combo, before: null, place: null, earned: 0, rating: 0 };
      this.#beam = [this.#root];
      this.#depth = 0;
    }
    for (; this.#depth < queue.length; this.#depth++) {
      const lines = this.#beam.slice(0, Math.ceil(work / (queue.length - this.#depth)) || 1);
      const piece = queue[this.#depth];
      const keep = RESERVE * Math.max(work, 2);
      work -= lines.length;
      this.#layer = [];
      this.#bar = -Infinity;
      this.#ratings.clear();
      for (const line of lines) {
        this.#extend(line, piece, line.spare, now);
        if (line.spare >= 0 && line.spare !== piece) this.#extend(line, line.spare, piece, now);
        if (this.#layer.length > 1.5 * keep) {
          this.#layer.sort(byRating).length = keep;
          this.#bar = this.#layer[keep - 1].rating;
        }
        yield;
      }
      // Every line tops out, so the longest will have to do.
      if (!this.#layer.length) break;
      this.#beam = this.#layer.sort(byRating);
    }
  }

  /** Settles on the first place of the best line, or of a lesser one. Null if no piece can be placed. */
  choose(rank: number): Place | null {
    if (!this.#depth) return (this.#root = null);
    const beam = this.#beam;
    const first = this.#firstOf(beam[rank] ?? beam[0]);
    this.#beam = beam.filter((line) => this.#firstOf(line) === first);
    this.#root = first;
    this.#depth--;
    first.before = null;
    return first.place;
  }

  #firstOf(line: Line): Line {
    while (line.before !== this.#root) line = line.before!;
    return line;
  }

  /** Adds to the layer the lines that go on from one with a piece. */
  #extend(before: Line, piece: number, spare: number, now: Situation): void {
    const { weights } = now;
    const stack = before.stack.slice();
    const cols = stack.length;
    const trust = Math.min(1, (now.piecesLeft - this.#depth) / CLOSING_PIECES);
    const tWait = now.tWaits[this.#depth];
    const hope =
      before.rating + HOPE + rateSpare(spare, weights, tWait) - rateSpare(before.spare, weights, tWait);
    for (const place of this.#finder.find(before.stack, piece, now)) {
      const { shape, x, top, spin } = place;
      const { cells } = shape;
      if (top - cells[3].y >= now.headroom) continue;
      for (let i = 0; i < cols; i++) stack[i] = before.stack[i];
      let gaps = 0;
      for (let i = 4; i--;) {
        const column = x + cells[i].x;
        const row = top - cells[i].y;
        gaps += ((~stack[column] << 1) >> row) & 1;
        stack[column] |= 1 << row;
      }

      const fullRows = fullRowsOf(stack);
      let { earned, backToBack } = before;
      let combo = 0;
      if (fullRows) {
        clearRows(stack, fullRows);
        const lines = countBits(fullRows);
        const difficult = isDifficult(lines, spin);
        const perfect = !stack.some(Boolean);
        earned +=
          weights.attack *
          attackFor({ lines, spin, backToBack: backToBack && difficult, combo: before.combo, perfect });
        backToBack = difficult;
        combo = before.combo + 1;
      } else if (hope - GAP_COST * gaps < this.#bar) continue;

      const rating =
        earned +
        trust *
          ratePosition({ stack, spare, backToBack, combo }, weights, now.headroom - now.incoming, tWait);
      if (rating <= this.#bar) continue;

      let hash = (combo << 5) + (spare << 1) + +backToBack + 3;
      for (let i = 0; i < cols; i++) {
        hash = Math.imul(hash, 0x2c1b3c6d);
        hash ^= (hash >>> 15) ^ stack[i];
      }
      if (this.#ratings.get(hash >> 1)! >= rating) continue;
      this.#ratings.set(hash >> 1, rating);
      this.#layer.push({ stack: stack.slice(), spare, backToBack, combo, before, place, earned, rating });
    }
  }
}
