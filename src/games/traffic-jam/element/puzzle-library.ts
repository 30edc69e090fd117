import type { Recording } from '../../../core/recording.js';
import type { TrafficOptions } from '../rules/game.js';
import type { Puzzle } from '../rules/puzzle.js';
import { spellPuzzle } from '../formats/format.js';
import { readCommonText } from '../formats/one-line.js';
import { fingerprint } from '../../../element/storage/keys.js';
import type { Saves } from '../../../element/storage/store.js';

/** So many drawings and packs are kept, and so many games that were left for another puzzle. */
const MOST_KEPT = 40;

/** A game against another clock is another game. */
function keyOf({ board, timeLimit = null }: TrafficOptions): string {
  return fingerprint(`${board} ${timeLimit}`);
}

/** Holds what a player has brought or begun, while something else is on the board. */
export class Locker {
  #saves: Saves;

  constructor(saves: Saves) {
    this.#saves = saves;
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

  /** The game that was left on that board, or else the one that another tab has saved on it. */
  parked(options: TrafficOptions): unknown {
    const key = keyOf(options);
    const saved = Object.values(this.#saves.data.games) as (Recording | null)[];
    return (
      this.#saves.section('parked')[key] ?? saved.findLast((game) => keyOf({ ...game?.options }) === key)
    );
  }

  /** Without a game, it forgets the one on that board. */
  park(options: TrafficOptions, game?: Recording | null): void {
    if (game || this.#saves.section('parked')[keyOf(options)])
      this.#saves.put('parked', { [keyOf(options)]: game ?? undefined }, MOST_KEPT);
  }
}
