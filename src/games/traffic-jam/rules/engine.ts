import type { Ending, Engine } from '../../../core/game.js';
import { countMove, copyPuzzle, isSolved, roomAhead, slide, type Move, type Puzzle } from './puzzle.js';

/** A move, as an object or spelt like `B+2`, or `undo` or `redo`. */
export type TrafficAction = Move | `${string}${'+' | '-'}${number}` | 'undo' | 'redo';

export interface TrafficState extends Puzzle {
  level: number;
  /** Moves made. Successive slides of one vehicle count as one. */
  moves: number;
}

/** The time that a move is on show, by autoplay or on the slider, at speed 1. */
export const MOVE_MS = 700;

export function spellMove({ id, by }: Move): `${string}${'+' | '-'}${number}` {
  return `${id}${by < 0 ? '-' : '+'}${Math.abs(by)}`;
}

/** Null for what is no move. Whether the rules allow it is another matter. */
export function readMove(given: unknown): Move | null {
  const { id, by } = (given ?? {}) as Move;
  const text = typeof id === 'string' && Number.isInteger(by) ? spellMove({ id, by }) : given;
  const found = typeof text === 'string' && /^(\S{1,32})([+-]\d{1,6})$/.exec(text);
  return found ? { id: found[1], by: Number(found[2]) } : null;
}

/** One puzzle in play: the position, and the moves that led to it. */
export class TrafficEngine implements Engine<{ speed?: number }, TrafficState, TrafficAction> {
  readonly level: number;
  readonly opening: Puzzle;
  readonly dueMs = Infinity;
  /** Replaced by each move and never changed, so it can be kept and compared. */
  puzzle: Puzzle;
  steps = 0;
  /** Only the autopilot's pace depends on it. */
  speed: number;

  #made: Move[] = [];
  #undone: Move[] = [];

  constructor(puzzle: Puzzle, level: number, speed: number) {
    this.opening = this.puzzle = puzzle;
    this.level = level;
    this.speed = speed;
  }

  get score(): number {
    return this.#made.length;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  get ending(): Ending | null {
    return isSolved(this.puzzle) ? { won: true, reason: 'solved' } : null;
  }

  runTimers(): void {
    // Nothing moves by itself.
  }

  tap(action: TrafficAction): boolean {
    if (action === 'undo' || action === 'redo') {
      const [from, to, way] =
        action === 'undo' ? [this.#made, this.#undone, -1] : [this.#undone, this.#made, 1];
      const move = from.pop();
      if (!move) return false;
      to.push(move);
      return this.#slide({ id: move.id, by: way * move.by });
    }
    const { id, by } = readMove(action) as Move;
    const vehicle = this.puzzle.vehicles.find((it) => it.id === id);
    if (!vehicle || !by || Math.abs(by) > roomAhead(this.puzzle, vehicle, Math.sign(by)).cells) return false;
    countMove(this.#made, { id, by });
    this.#undone = [];
    return this.#slide({ id, by });
  }

  tune({ speed }: { speed: number }): void {
    this.speed = speed;
  }

  snapshot(): TrafficState {
    return { ...copyPuzzle(this.puzzle), level: this.level, moves: this.score };
  }

  #slide(move: Move): true {
    this.puzzle = slide(this.puzzle, move);
    this.steps++;
    return true;
  }
}
