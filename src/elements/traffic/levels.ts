import type { GameError } from '../../engines/errors.js';
import { emptyDraft } from '../../engines/traffic/draft.js';
import { levelError, MAX_LEVEL, recipeFor, type TrafficOptions } from '../../engines/traffic/game.js';
import type { GenerateOptions } from '../../engines/traffic/generate.js';
import { PACK } from '../../engines/traffic/pack.js';
import type { Puzzle } from '../../engines/traffic/puzzle.js';
import { parsePuzzle, parsePuzzles, spellPuzzle } from '../../engines/traffic/text/index.js';
import { fixedSeed, isDaily, randomSeed } from '../../shell/settings/seeds.js';

type Settings = Required<TrafficOptions>;

/** Which puzzle is on: one of a pack, one of a generated series, or the player's own. */
export class Levels {
  number = 1;
  /** An edited, pasted or resumed puzzle, which stands in for that of the level. */
  own: Puzzle | null = null;

  #settings!: Settings;
  #randomSeed = '';
  #board: Puzzle[] | null = null;
  #pasted: Puzzle[] | null = null;
  #generated = { recipe: '', puzzle: parsePuzzle(PACK[0]) };

  get seed(): string {
    return fixedSeed(this.#settings.seed) || this.#randomSeed;
  }

  /** Whether the puzzles are generated, and so have no end. */
  get endless(): boolean {
    return this.#recipe !== null;
  }

  get count(): number {
    return this.endless ? MAX_LEVEL : this.#pack.length;
  }

  get hasNext(): boolean {
    return this.number < this.count && (!this.own || this.endless);
  }

  /** Whether the settings alone would not lead to this puzzle again. */
  get foreign(): boolean {
    return !!(this.own ?? this.#pasted);
  }

  /** What has to be generated before there is a puzzle to play. */
  get wanted(): GenerateOptions | null {
    const recipe = this.#recipe;
    return recipe && !this.own && JSON.stringify(recipe) !== this.#generated.recipe ? recipe : null;
  }

  /** While one is `wanted`, an empty lot of its size. */
  get puzzle(): Puzzle {
    if (this.own) return this.own;
    if (this.wanted) return emptyDraft(this.#settings.cols, this.#settings.rows);
    return this.endless ? this.#generated.puzzle : this.puzzleAt(this.number);
  }

  puzzleAt(number: number): Puzzle {
    const puzzle = this.#pack[number - 1];
    return typeof puzzle === 'string' ? parsePuzzle(puzzle) : puzzle;
  }

  /** A bad one throws, and changes nothing. */
  readBoard(text: string | null): true {
    this.#board = text ? parsePuzzles(text) : null;
    return true;
  }

  configure(settings: Settings, problems: GameError[]): void {
    this.#settings = settings;
    this.#randomSeed = randomSeed();
    this.#pasted = null;
    this.go(settings.level);
    if (settings.level > this.count && this.count > 1) problems.push(levelError(settings.level, this.count));
  }

  go(number: number): void {
    this.number = Math.min(number, this.count);
    this.own = null;
  }

  paste(puzzles: Puzzle[] | null): void {
    this.#pasted = puzzles;
    this.go(1);
  }

  /** Plays this puzzle from now on. It still counts as the level's if it is the same. */
  adopt(puzzle: Puzzle): void {
    this.own = null;
    if (this.wanted || spellPuzzle(puzzle) !== spellPuzzle(this.puzzle)) this.own = puzzle;
  }

  /** Without a puzzle, because the generator failed or was cancelled, the last one stays. */
  supply(recipe: GenerateOptions, puzzle = this.#generated.puzzle): void {
    this.#generated = { recipe: JSON.stringify(recipe), puzzle };
  }

  get #pack(): readonly (Puzzle | string)[] {
    return this.#pasted ?? this.#board ?? PACK;
  }

  get #recipe(): GenerateOptions | null {
    if (this.#pasted ?? this.#board) return null;
    const settings = this.#settings;
    // The built-in pack is the same every day.
    const difficulty = settings.difficulty ?? (isDaily(settings.seed) ? 'medium' : null);
    return recipeFor({ ...settings, board: null, difficulty, seed: this.seed, level: this.number });
  }
}
