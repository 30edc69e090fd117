import { MAX_LEVEL, recipeFor, type TrafficOptions } from '../rules/game.js';
import type { GenerateOptions } from '../generator/generate.js';
import { PACK } from '../rules/pack.js';
import type { Puzzle } from '../rules/puzzle.js';
import { spellPuzzle } from '../formats/format.js';
import { fixedSeed, isDaily, randomSeed } from '../../../element/settings/seeds.js';
import { readPuzzles } from './read-puzzles.js';

type Settings = Required<TrafficOptions>;

export function isLevel(level: unknown): level is number {
  return Number.isInteger(level) && (level as number) > 0;
}

/**
 * The puzzles that can be played, and which of them is selected. A single puzzle of the player's own wins over a pack
 * that the player has pasted, and that wins over the page's levels. Each remembers its level meanwhile.
 * A `board` here is a line of `spellPuzzle`.
 */
export class Levels {
  pageLevel = 1;
  pasted: { id: string; puzzles: Puzzle[]; level: number } | null = null;
  own: string | null = null;
  /** The seed of the generated series, if the page sets none. */
  randomSeed = '';

  #settings!: Settings;
  #pagePack: Puzzle[] | null = null;
  /** Boards, by their recipe. */
  #generated = new Map<string, string>();

  get seed(): string {
    return fixedSeed(this.#settings.seed) || this.randomSeed;
  }

  /** The number of the open level. */
  get number(): number {
    return this.pasted?.level ?? this.pageLevel;
  }

  /** Whether the puzzles are generated, and so have no end. */
  get endless(): boolean {
    return !!this.recipeAt(1);
  }

  get builtIn(): boolean {
    return this.#pack === PACK && !this.endless;
  }

  get count(): number {
    return this.endless ? MAX_LEVEL : this.#pack.length;
  }

  get pageCount(): number {
    return this.pasted
      ? (this.#pagePack?.length ?? (this.#pageRecipeAt(1) ? MAX_LEVEL : PACK.length))
      : this.count;
  }

  get hasNext(): boolean {
    return this.number < this.count && !this.own;
  }

  /** Whether the puzzle is the player's and not the page's. */
  get showsPlayersPuzzle(): boolean {
    return !!(this.own ?? this.pasted);
  }

  /** Undefined until it has been generated. */
  get board(): string | undefined {
    return this.own ?? this.boardAt(this.number);
  }

  /** What has to be generated before there is a puzzle to play. */
  get missingRecipe(): GenerateOptions | null {
    return this.board ? null : this.recipeAt(this.number);
  }

  boardAt(level: number): string | undefined {
    if (this.endless) return this.#generated.get(JSON.stringify(this.recipeAt(level)));
    const puzzle = this.#pack[level - 1];
    return typeof puzzle === 'object' ? spellPuzzle(puzzle) : puzzle;
  }

  /** A bad board throws, and the last good one stays. */
  setPageBoard(text: string | null): void {
    this.#pagePack = text ? readPuzzles(text) : null;
  }

  configure(settings: Settings): void {
    this.#settings = settings;
    this.randomSeed = randomSeed();
    this.#generated.clear();
    this.pasted = null;
    this.go(settings.level);
  }

  go(level: number): void {
    const number = Math.min(level, this.count);
    if (this.pasted) this.pasted.level = number;
    else this.pageLevel = number;
    this.own = null;
  }

  /** Selects this puzzle as the player's own, unless it is the open level's. */
  adopt(board: string): void {
    this.own = board === this.boardAt(this.number) ? null : board;
  }

  supply(recipe: GenerateOptions, puzzle: Puzzle): void {
    this.#generated.set(JSON.stringify(recipe), spellPuzzle(puzzle));
  }

  get #pack(): readonly (Puzzle | string)[] {
    return this.pasted?.puzzles ?? this.#pagePack ?? PACK;
  }

  /** What to ask the generator for, or null if the level comes from a pack. */
  recipeAt(level: number): GenerateOptions | null {
    return this.#pack === PACK ? this.#pageRecipeAt(level) : null;
  }

  #pageRecipeAt(level: number): GenerateOptions | null {
    const settings = this.#settings;
    // The built-in pack would be the same every day.
    const difficulty = settings.difficulty ?? (isDaily(settings.seed) ? 'medium' : null);
    return recipeFor({ ...settings, board: null, difficulty, seed: this.seed, level });
  }
}
