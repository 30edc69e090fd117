import type { GameError } from '../../engines/errors.js';
import { defaultOf, optionError, type OptionTable, type Values } from '../../engines/options.js';

export function attributeName(property: string): string {
  return property.replace(/[A-Z]/g, '-$&').toLowerCase();
}

/** What a page has set on an element, by attribute or by property, in any order and never with a throw. */
export class Settings {
  /** Every setting: what was set, or else its default. */
  values: Values = {};
  readonly table: OptionTable;
  /** Something was set since the last `takeChanges`. */
  pending = true;

  #given: Values = {};
  #accepted: Values = {};
  #applied: Values = {};
  #problems = new Map<string, GameError>();

  constructor(table: OptionTable) {
    this.table = table;
    this.#fillDefaults();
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
    this.pending = true;

    const { value, problem } = given == null ? {} : option.read(given);
    this.#problems.delete(name);
    if (problem) this.#problems.set(name, optionError(attributeName(name), problem, given));
    if (!problem || name !== 'board') this.#accepted[name] = value;
    this.#fillDefaults();
  }

  /** What has changed, and what was wrong, since the last call. */
  takeChanges(): { changed: string[]; problems: GameError[] } {
    const changed = Object.keys(this.values).filter((name) => this.values[name] !== this.#applied[name]);
    const problems = [...this.#problems.values()];
    this.#applied = this.values;
    this.#problems.clear();
    this.pending = false;
    return { changed, problems };
  }

  #fillDefaults(): void {
    const values: Values = {};
    for (const name in this.table) values[name] = this.#accepted[name] ?? defaultOf(this.table[name], values);
    this.values = values;
  }
}
