import type { Recording } from '../../engines/recording.js';
import type { Draft } from '../../engines/traffic/draft.js';
import type { Puzzle } from '../../engines/traffic/puzzle.js';
import { spellPuzzle } from '../../engines/traffic/text/format.js';
import { readCommonText } from '../../engines/traffic/text/one-line.js';
import { fingerprint } from '../../shell/saves/keys.js';
import type { Saves } from '../../shell/saves/saves.js';
import { Shelf } from '../../shell/saves/shelf.js';

/** Where the player was. docs/formats.md describes it. */
export interface Place {
  level: number;
  editing: boolean;
  draft: Draft | null;
  mode?: string;
  own?: string | null;
  pack?: string;
  packLevel?: number;
  midGame?: boolean;
}

/** So many drawings and packs are kept, and so many games that were left for another puzzle. */
const MOST_KEPT = 40;

/** Holds what a player has brought or begun, while something else is on the board. */
export class Locker {
  readonly places: Shelf;

  #saves: Saves;

  constructor(saves: Saves) {
    this.#saves = saves;
    this.places = new Shelf(saves, 'drafts');
  }

  /** The player's drawings and pasted packs by their ids, one puzzle a line, with the oldest first. */
  get packs(): Record<string, unknown> {
    return this.#saves.section('puzzles');
  }

  /** Gives its id. */
  keepPack(puzzles: Puzzle[]): string {
    const text = puzzles.map(spellPuzzle).join('\n');
    const id = fingerprint(text);
    if (!this.packs[id]) this.#saves.put('puzzles', { [id]: text }, MOST_KEPT);
    return id;
  }

  /** Null if it is gone or spoilt. */
  pack(id: string): Puzzle[] | null {
    return readCommonText(String(this.packs[id]));
  }

  parked(board: string): unknown {
    return this.#saves.section('parked')[fingerprint(board)];
  }

  /** Without a game, it forgets the one on that board. */
  park(board: string, game?: Recording | null): void {
    if (game || this.parked(board))
      this.#saves.put('parked', { [fingerprint(board)]: game ?? undefined }, MOST_KEPT);
  }
}
