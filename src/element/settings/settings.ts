import type { GameError } from '../../core/errors.js';
import { defaultOf, optionError, type OptionTable, type Values } from '../../core/options.js';
import { PERSONAL, PLAYER_OPTIONS } from './personal.js';

export function attributeName(property: string): string {
  return property.replace(/[A-Z]/g, '-$&').toLowerCase();
}

function lists(words: unknown, word: string): boolean {
  return (words as string).split(' ').includes(word);
}

/** The settings of an element in three layers: defaults, the page's, and the player's. Nothing here throws. */
export class Settings {
  /** What the page has set, or else the default. Properties read these. */
  page: Values = {};
  /** What is in force. */
  values: Values = {};
  readonly table: OptionTable;
  /** Something was set since the last `takeChanges`. */
  pending = true;

  #given: Values = {};
  #accepted: Values = {};
  #supplied: Values = {};
  #chosen: Values = {};
  #applied: Values | null = null;
  #problems = new Map<string, GameError>();

  constructor(attributes: OptionTable) {
    this.table = { ...attributes, ...PLAYER_OPTIONS };
    this.#combine();
  }

  /** Whether the page lets a player do this. */
  allows(name: string): boolean {
    return !lists(this.page.disallow, name);
  }

  /** Whether the player may choose this setting. */
  opens(name: string): boolean {
    const words = ['all', attributeName(name), name === 'cols' || name === 'rows' ? 'size' : 'all'];
    return PERSONAL.includes(name) || words.some((word) => lists(this.page.choices, word));
  }

  /** As in HTML, any text turns a flag on, even "false". Any other setting goes back to its default on ''. */
  set(name: string, given: unknown): void {
    const option = this.table[name];
    if (option.fallback === false) given = given === '' || !!given;
    // As its attribute spells it, so that setting a value again is no change.
    else if (typeof given === 'number') given = String(given);
    else if (given === '') given = null;
    if (Object.is(given, this.#given[name])) return;
    this.#given[name] = given;

    const { value, problem } = given == null ? {} : option.read(given);
    this.#problems.delete(name);
    if (problem) this.#problems.set(name, optionError(attributeName(name), problem, given));
    // A page that changes its mind overrules what the player chose before.
    if (!PERSONAL.includes(name) && value !== this.#accepted[name]) delete this.#chosen[name];
    if (!problem || name !== 'board') this.#accepted[name] = value;
    this.#combine();
  }

  /** A value of the page's that is no attribute's, as the board from `src` is. The attribute wins over it. */
  supply(name: string, value: unknown): void {
    this.#supplied[name] = value;
    this.#combine();
  }

  /** The player's choices, which count while the page opens them. `undefined` takes one back, and bad ones are ignored. */
  choose(choices: Values): void {
    for (const [name, given] of Object.entries(choices)) {
      if (!Object.hasOwn(this.table, name)) continue;
      const { value, problem } = given == null ? { value: given } : this.table[name].read(given);
      if (!problem) this.#chosen[name] = value;
    }
    this.#combine();
  }

  /** Counts a setting as changed, because its value has come to mean something else. */
  renew(name: string): void {
    this.#applied &&= { ...this.#applied, [name]: undefined };
    this.pending = true;
  }

  /** What has changed, and what was wrong, since the last call. */
  takeChanges(): { changed: string[]; problems: GameError[] } {
    const changed = Object.keys(this.values).filter((name) => this.values[name] !== this.#applied?.[name]);
    const problems = [...this.#problems.values()];
    this.#applied = this.values;
    this.#problems.clear();
    this.pending = false;
    return { changed, problems };
  }

  #combine(): void {
    const page: Values = (this.page = {});
    const values: Values = (this.values = {});
    for (const [name, option] of Object.entries(this.table))
      page[name] = this.#accepted[name] ?? defaultOf(option, page);
    for (const [name, option] of Object.entries(this.table)) {
      const chosen = this.#chosen[name] !== undefined && this.opens(name);
      const value = chosen ? this.#chosen[name] : (this.#accepted[name] ?? this.#supplied[name]);
      values[name] = value ?? defaultOf(option, values);
    }
    this.pending = true;
  }
}
