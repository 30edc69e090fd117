import { attackFor } from '../rules/attack.js';
import { isDifficult } from '../rules/scoring.js';
import { PlaceFinder, type Place } from './places.js';
import { ratePosition, rateSpare, type Position } from './rating.js';
import type { Situation } from './situation.js';
import { clearRows, countBits, fullRowsOf } from './stack.js';

/** One piece of a line of play: where it goes, and the position that it leaves. */
interface Move extends Pick<Position, 'stack' | 'spare'> {
  place: Place;
}

/** A line of play, with the position at its end. */
interface Line extends Position {
  /** Oldest first. The first few may have been played already. */
  moves: readonly Move[];
  /** What its locks have earned, and that plus the promise of its stack. */
  earned: number;
  rating: number;
}

/** The state of a beam search. It never changes, so clones of a bot can share it. */
export interface Beam {
  /** The position that all lines start from. */
  readonly root: Pick<Position, 'stack' | 'spare'>;
  /** The best lines, best first, each `depth` pieces past the root. */
  readonly lines: readonly Line[];
  readonly depth: number;
}

/** The lines that go one piece further than a beam of this `depth`, while they are collected. */
interface Layer {
  depth: number;
  lines: Line[];
  /** The rating that a line must beat to join. */
  bar: number;
  /** A transposition table: each position's best rating, by its hash. */
  ratings: Map<number, number>;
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

/** It keeps nothing between two calls, so all searches share one. */
const finder = new PlaceFinder();

function startBeam({ stack, spare, backToBack, combo }: Situation): Beam {
  const line = { stack, spare, backToBack, combo, moves: [], earned: 0, rating: 0 };
  return { root: line, lines: [line], depth: 0 };
}

/**
 * A beam search that rolls on from piece to piece. While the game goes as foreseen, it goes on from the last
 * piece's beam, so all of a piece's work goes into one more layer, for the newest preview.
 * It extends at most `work` lines, give or take one a layer, and pauses after each.
 */
export function* think(last: Beam | null, now: Situation, work: number): Generator<void, Beam> {
  const { queue } = now;
  const isForeseen = last?.root.spare === now.spare && `${last.root.stack}` === `${now.stack}`;
  let beam = isForeseen ? last : startBeam(now);
  while (beam.depth < queue.length) {
    const { root, depth } = beam;
    const lines = beam.lines.slice(0, Math.ceil(work / (queue.length - depth)) || 1);
    const piece = queue[depth];
    const keep = RESERVE * Math.max(work, 2);
    const layer: Layer = { depth, lines: [], bar: -Infinity, ratings: new Map() };
    work -= lines.length;
    for (const line of lines) {
      extend(layer, line, piece, line.spare, now);
      if (line.spare >= 0 && line.spare !== piece) extend(layer, line, line.spare, piece, now);
      if (layer.lines.length > 1.5 * keep) {
        layer.lines.sort(byRating).length = keep;
        layer.bar = layer.lines[keep - 1].rating;
      }
      yield;
    }
    // Every line tops out, so the longest will have to do.
    if (!layer.lines.length) break;
    beam = { root, lines: layer.lines.sort(byRating), depth: depth + 1 };
  }
  return beam;
}

/**
 * Settles on the first place of the best line, or of a lesser one, and keeps the lines that begin with it.
 * Both are null if no piece can be placed.
 */
export function choose({ lines, depth }: Beam, rank: number): { place: Place | null; rest: Beam | null } {
  if (!depth) return { place: null, rest: null };
  const first = (lines[rank] ?? lines[0]).moves.at(-depth)!;
  const kept = lines.filter(({ moves }) => moves.at(-depth) === first);
  return { place: first.place, rest: { root: first, lines: kept, depth: depth - 1 } };
}

/** Adds to the layer the lines that go on from one with a piece. */
function extend(layer: Layer, before: Line, piece: number, spare: number, now: Situation): void {
  const { weights } = now;
  const stack = before.stack.slice();
  const cols = stack.length;
  const trust = Math.min(1, (now.piecesLeft - layer.depth) / CLOSING_PIECES);
  const tWait = now.tWaits[layer.depth];
  const earlierMoves = before.moves.slice(before.moves.length - layer.depth);
  const hope =
    before.rating + HOPE + rateSpare(spare, weights, tWait) - rateSpare(before.spare, weights, tWait);
  for (const place of finder.find(before.stack, piece, now)) {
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
    } else if (hope - GAP_COST * gaps < layer.bar) continue;

    const rating =
      earned +
      trust * ratePosition({ stack, spare, backToBack, combo }, weights, now.headroom - now.incoming, tWait);
    if (rating <= layer.bar) continue;

    let hash = (combo << 5) + (spare << 1) + +backToBack + 3;
    for (let i = 0; i < cols; i++) {
      hash = Math.imul(hash, 0x2c1b3c6d);
      hash ^= (hash >>> 15) ^ stack[i];
    }
    if (layer.ratings.get(hash >> 1)! >= rating) continue;
    layer.ratings.set(hash >> 1, rating);
    const move = { place, stack: stack.slice(), spare };
    layer.lines.push({
      stack: move.stack,
      spare,
      backToBack,
      combo,
      moves: [...earlierMoves, move],
      earned,
      rating,
    });
  }
}
