import { formatRecording } from '../../../core/read-recording.js';
import type { Recording } from '../../../core/recording.js';
import { attempt } from '../../../element/attempt.js';
import { randomSeed } from '../../../element/settings/seeds.js';
import { fingerprint } from '../../../element/storage/keys.js';
import type { SavedGames } from '../../../element/storage/saved-games.js';
import type { Store } from '../../../element/storage/store.js';
import { draftOf, readDraft, type Draft } from '../editor/draft.js';
import { spellPuzzle } from '../formats/format.js';
import { readSpelt } from '../formats/one-line.js';
import type { TrafficOptions } from '../rules/game.js';
import type { Puzzle } from '../rules/puzzle.js';

/** A drawing keeps its id while it changes. A pasted pack never changes, and its id is a hash of its text. */
const DRAWING_PREFIX = 'drawing-';

export interface LibraryEntry {
  id: string;
  name: string;
  /** Only a drawing can lack a red car. */
  first: Draft;
  count: number;
}

/** A drawing is stored as a line like any puzzle, or as JSON while it has no red car. */
function spellDraft(draft: Draft): string {
  return draft.hasRed ? spellPuzzle(draft) : JSON.stringify(draft);
}

function readLine(line: string): Draft | undefined {
  try {
    return line.startsWith('{') ? readDraft(JSON.parse(line)) : draftOf(readSpelt(line));
  } catch {
    // A damaged entry stays in the storage, and is not shown.
    return undefined;
  }
}

/** A game with another time limit is another game. */
function gameKey({ board, timeLimit = null }: TrafficOptions): string {
  return fingerprint(`${board} ${timeLimit}`);
}

/** "Your puzzles", and the games that a player left unfinished for another puzzle. Nothing is dropped to make room. */
export class PuzzleLibrary {
  #store: Store;
  #savedGames: SavedGames;

  constructor(store: Store, savedGames: SavedGames) {
    this.#store = store;
    this.#savedGames = savedGames;
  }

  /** The text of each drawing and pack by its id, one puzzle a line, with the oldest first. */
  get texts(): Record<string, unknown> {
    return this.#store.section('puzzles');
  }

  /** The newest comes first. */
  get entries(): LibraryEntry[] {
    const names = this.#store.section('puzzleNames');
    return Object.entries(this.texts)
      .reverse()
      .flatMap(([id, text]) => {
        const lines = String(text).split('\n');
        const first = readLine(lines[0]);
        return first ? { id, name: String(names[id] ?? ''), first, count: lines.length } : [];
      });
  }

  /** Returns the pack's id. */
  addPack(puzzles: Puzzle[]): string {
    const text = puzzles.map(spellPuzzle).join('\n');
    const id = this.#idOf(text) ?? fingerprint(text);
    if (!this.texts[id]) this.#store.put('puzzles', { [id]: text });
    return id;
  }

  /** Null if it is gone or damaged. */
  pack(id: string): Puzzle[] | null {
    const text = this.texts[id];
    return (typeof text === 'string' && attempt(() => text.split('\n').map(readSpelt))) || null;
  }

  /** Stores a drawing in the entry of its earlier version, or else in a new one. An empty board gets no new entry. */
  saveDrawing(draft: Draft, earlier: Draft | null): void {
    this.#store.refresh();
    const text = spellDraft(draft);
    const earlierId = earlier && this.#idOf(spellDraft(earlier));
    const id = earlierId?.startsWith(DRAWING_PREFIX) ? earlierId : null;
    const isEmpty = draft.vehicles.length + draft.walls.length <= Number(draft.hasRed);
    if (!this.#idOf(text) && (id || !isEmpty))
      this.#store.put('puzzles', { [id ?? DRAWING_PREFIX + randomSeed()]: text });
  }

  rename(id: string, name: string): void {
    this.#store.put('puzzleNames', { [id]: name.trim() || undefined });
  }

  remove(id: string): void {
    this.#store.put('puzzles', { [id]: undefined });
    this.rename(id, '');
  }

  /** The game that was left on that board, or else the one that another tab has saved on it. */
  parkedGame(options: TrafficOptions): unknown {
    const key = gameKey(options);
    const parked = this.#store.section('parked')[key];
    if (parked) return parked;
    const saved = this.#savedGames.list().map((game) => attempt(() => game.read()));
    return saved.findLast((recording) => recording && gameKey(recording.options) === key);
  }

  /** Without a recording, it forgets the game on that board. */
  park(options: TrafficOptions, recording?: Recording | null): void {
    const key = gameKey(options);
    if (recording) this.#store.put('parked', { [key]: formatRecording(recording) });
    else if (this.#store.section('parked')[key]) this.#store.put('parked', { [key]: undefined });
  }

  #idOf(text: string): string | undefined {
    return Object.keys(this.texts).find((id) => this.texts[id] === text);
  }
}
