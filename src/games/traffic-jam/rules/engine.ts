import { shallowCopy } from '../../../core/copy.js';
import type { Ending } from '../../../core/game.js';
import { copyPuzzle, isSolved, roomAhead, slide, type Move, type Puzzle } from './puzzle.js';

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

/** Reads a move from an object or from text, or returns null. It does not check that the move is legal. */
export function readMove(given: unknown): Move | null {
  const { id, by } = (given ?? {}) as Move;
  const text = typeof id === 'string' && Number.isInteger(by) ? spellMove({ id, by }) : given;
  const found = typeof text === 'string' && /^(\S{1,32})([+-]\d{1,6})$/.exec(text);
  return found ? { id: found[1], by: Number(found[2]) } : null;
}

/** An undo is the move that takes the vehicle back. */
export type TrafficEvent = { type: 'move'; move: Move };

/** A stack of moves that is never changed, so clones share it however long it is. */
interface MoveStack {
  top: Move;
  below: MoveStack | null;
  size: number;
}

function push(below: MoveStack | null, top: Move): MoveStack {
  return { top, below, size: (below?.size ?? 0) + 1 };
}

/** One puzzle in play: the position, and the moves that led to it. */
export class TrafficEngine {
  readonly level: number;
  readonly opening: Puzzle;
  /** Replaced by each move and never changed, so it can be kept and compared. */
  puzzle: Puzzle;

  private made: MoveStack | null = null;
  private undone: MoveStack | null = null;

  constructor(puzzle: Puzzle, level: number) {
    this.opening = this.puzzle = puzzle;
    this.level = level;
  }

  get score(): number {
    return this.made?.size ?? 0;
  }

  get canRedo(): boolean {
    return !!this.undone;
  }

  get ending(): Ending | null {
    return isSolved(this.puzzle) ? { won: true, reason: 'solved' } : null;
  }

  /** Returns the slide that it made, or null if the rules refuse the action. */
  perform(action: string): Move | null {
    const move =
      action === 'undo' ? this.undo() : action === 'redo' ? this.redo() : this.add(readMove(action)!);
    if (move) this.puzzle = slide(this.puzzle, move);
    return move;
  }

  snapshot(): TrafficState {
    return { ...copyPuzzle(this.puzzle), level: this.level, moves: this.score };
  }

  clone(): TrafficEngine {
    return shallowCopy(this);
  }

  /** Successive slides of one vehicle are one move, or none if they cancel out. */
  private add({ id, by }: Move): Move | null {
    const vehicle = this.puzzle.vehicles.find((it) => it.id === id);
    if (!vehicle || !by || Math.abs(by) > roomAhead(this.puzzle, vehicle, Math.sign(by)).cells) return null;
    let total = by;
    if (this.made?.top.id === id) {
      total += this.made.top.by;
      this.made = this.made.below;
    }
    if (total) this.made = push(this.made, { id, by: total });
    this.undone = null;
    return { id, by };
  }

  private undo(): Move | null {
    if (!this.made) return null;
    const { top, below } = this.made;
    this.made = below;
    this.undone = push(this.undone, top);
    return { id: top.id, by: -top.by };
  }

  private redo(): Move | null {
    if (!this.undone) return null;
    const { top, below } = this.undone;
    this.undone = below;
    this.made = push(this.made, top);
    return { ...top };
  }
}
