import { MAX_LEVEL, recipeFor, type TrafficOptions } from '../rules/game.js';
import type { GenerateOptions } from '../generator/generate.js';
import { PACK } from '../rules/pack.js';
import type { Puzzle } from '../rules/puzzle.js';
import { spellPuzzle } from '../formats/format.js';
import { readCommonText } from '../formats/one-line.js';
import { fixedSeed, isDaily, randomSeed } from '../../../element/settings/seeds.js';
import { READERS } from './late.js';

type Settings = Required<TrafficOptions>;

export function isLevel(level: unknown): level is number {
  return Number.isInteger(level) && (level as number) > 0;
}

/**
 * Which puzzle is on. The page's series, a pack or generated, lies under a pack that the player has pasted, and
 * that under a single puzzle of their own. Each keeps its place. A `board` here is a line of `spellPuzzle`.
 */
export class Levels {
  pageLevel = 1;
  pasted: { id: string; puzzles: Puzzle[]; level: number } | null = null;
  own: string | null = null;
  /** The page's board is in a format whose reader has yet to come. */
  unread = false;
  /** The series of a page that fixes no seed. */
  randomSeed = '';

  #settings!: Settings;
  #pagePack: Puzzle[] | null = null;
  /** Boards, by their recipe. */
  #generated = new Map<string, string>();

  get seed(): string {
    return fixedSeed(this.#settings.seed) || this.randomSeed;
  }

  /** The place in the series that is open. */
  get number(): number {
    return this.pasted?.level ?? this.pageLevel;
  }

  /** Whether the puzzles are generated, and so have no end. */
  get endless(): boolean {
    return !!this.#recipeAt(1);
  }

  get builtIn(): boolean {
    return this.#pack === PACK && !this.endless;
  }

  get count(): number {
    return this.endless ? MAX_LEVEL : this.#pack.length;
  }

  get hasNext(): boolean {
    return this.number < this.count && !this.own;
  }

  /** Whether the puzzle is the player's and not the page's. */
  get foreign(): boolean {
    return !!(this.own ?? this.pasted);
  }

  /** Undefined until it has been read or generated. */
  get board(): string | undefined {
    return this.own ?? this.boardAt(this.number);
  }

  /** What has to be generated before there is a puzzle to play. */
  get wanted(): GenerateOptions | null {
    return this.board ? null : this.#recipeAt(this.number);
  }

  boardAt(level: number): string | undefined {
    if (this.unread && !this.pasted) return;
    if (this.endless) return this.#generated.get(JSON.stringify(this.#recipeAt(level)));
    const puzzle = this.#pack[level - 1];
    return typeof puzzle === 'object' ? spellPuzzle(puzzle) : puzzle;
  }

  /** Says whether it could be read now. A bad one throws, and the last good one stays. */
  readBoard(text: string | null): boolean {
    this.unread = false;
    const pack = text ? (readCommonText(text) ?? READERS.now?.readPuzzles(text)) : null;
    if (pack === undefined) this.unread = true;
    else this.#pagePack = pack;
    return !this.unread;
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

  /** Plays this puzzle from now on. It still counts as the level's if it is the same. */
  adopt(board: string): void {
    this.own = board === this.boardAt(this.number) ? null : board;
  }

  supply(recipe: GenerateOptions, puzzle: Puzzle): void {
    this.#generated.set(JSON.stringify(recipe), spellPuzzle(puzzle));
  }

  get #pack(): readonly (Puzzle | string)[] {
    return this.pasted?.puzzles ?? this.#pagePack ?? PACK;
  }

  #recipeAt(level: number): GenerateOptions | null {
    if (this.#pack !== PACK || this.unread) return null;
    const settings = this.#settings;
    // The built-in pack is the same every day.
    const difficulty = settings.difficulty ?? (isDaily(settings.seed) ? 'medium' : null);
    return recipeFor({ ...settings, board: null, difficulty, seed: this.seed, level });
  }
}
