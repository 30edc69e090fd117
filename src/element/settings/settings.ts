import type { GameError } from '../../core/errors.js';
import { defaultOf, optionError, type OptionTable, type Values } from '../../core/options.js';
import { Emitter } from '../emitter.js';
import { SHARED_PREFERENCES } from './preferences.js';

/** The element that the settings belong to. Its `willUpdate` takes the changes and applies them. */
export interface SettingsHost {
  requestUpdate(): void;
  /** Runs the pending update now. */
  updateNow(): void;
}

export function attributeName(property: string): string {
  return property.replace(/[A-Z]/g, '-$&').toLowerCase();
}

function hasWord(words: unknown, word: string): boolean {
  return (words as string).split(' ').includes(word);
}

/** The settings of an element in three layers: the defaults, the page's, and the player's. Nothing here throws. */
export class Settings extends Emitter<{ type: 'change'; changed: string[] }> {
  /** What the page has set, or else the default. The element's properties read these. */
  page: Values = {};
  /** What is in force. */
  values: Values = {};
  /** A contest's options, which win over the page's and the player's. Null stands for the default. */
  imposed: Values = {};
  readonly table: OptionTable;
  /** Something has changed since the last `takeChanges`. */
  pending = true;
  /** Words of `disallow` that apply for now whatever the page says, as `pause` does in a room. */
  withheld: string[] = [];

  #host: SettingsHost;
  #preferences: string[];
  /** What the page set, before it was checked. */
  #given: Values = {};
  /** The same after checking. */
  #accepted: Values = {};
  #fallbacks: Values = {};
  #chosen: Values = {};
  #imposedDisallow: string[] = [];
  #applied: Values | null = null;
  #problems = new Map<string, GameError>();

  /** @param preferences - What a player may set on any page, besides the shared preferences. */
  constructor(host: SettingsHost, attributes: OptionTable, preferences: OptionTable = {}) {
    super();
    this.#host = host;
    this.table = { ...attributes, ...SHARED_PREFERENCES, ...preferences };
    this.#preferences = ['touchControls', ...Object.keys({ ...SHARED_PREFERENCES, ...preferences })];
    this.#combine();
  }

  /** The player's choices that shape the game. */
  get gameChoices(): Values {
    return Object.fromEntries(Object.entries(this.#chosen).filter(([name]) => !this.isPreference(name)));
  }

  /** The player's choices that are in force, preferences included. */
  get chosen(): Values {
    const made = Object.entries(this.#chosen).filter(([, value]) => value !== undefined);
    return Object.fromEntries(made.filter(([name]) => this.isChoosable(name)));
  }

  /** A preference is the player's own on any page, and never changes whether a score verifies. */
  isPreference(name: string): boolean {
    return this.#preferences.includes(name);
  }

  preferencesIn(values: Values): Values {
    return Object.fromEntries(Object.entries(values).filter(([name]) => this.isPreference(name)));
  }

  /** Whether `disallow` lets a player do this. */
  allows(action: string): boolean {
    return (
      !hasWord(this.page.disallow, action) && ![...this.withheld, ...this.#imposedDisallow].includes(action)
    );
  }

  /** Whether `choices` lets a player change this setting. */
  isChoosable(name: string): boolean {
    if (name in this.imposed) return false;
    const words = ['all', attributeName(name), ...(name === 'cols' || name === 'rows' ? ['size'] : [])];
    return this.isPreference(name) || words.some((word) => hasWord(this.page.choices, word));
  }

  /** Sets the page's value. As in HTML, the text "false" turns a flag on. An empty text resets a setting. */
  set(name: string, given: unknown): void {
    const option = this.table[name];
    if (option.fallback === false) given = !!given;
    else if ('keepsEmpty' in option) given = typeof given === 'boolean' ? (given ? '' : null) : given;
    // A number counts as its text, so that reflecting it to the attribute is no change.
    else if (typeof given === 'number') given = String(given);
    else if (given === '') given = null;
    if (Object.is(given, this.#given[name])) return;
    this.#given[name] = given;

    const { value, problem } = given == null ? {} : option.read(given);
    this.#problems.delete(name);
    if (problem) this.#problems.set(name, optionError(attributeName(name), problem, given));
    // A new value from the page overrules what the player chose before.
    if (!this.isPreference(name) && value !== this.#accepted[name]) delete this.#chosen[name];
    if (!problem || name !== 'board') this.#accepted[name] = value;
    this.#combine();
  }

  /** Sets a value that applies while the attribute is absent, such as the board from `src`. */
  setFallback(name: string, value: unknown): void {
    this.#fallbacks[name] = value;
    this.#combine();
  }

  /** Sets a contest's options, and what it adds to `disallow`. */
  impose(values: Values, disallow: string[]): void {
    this.imposed = values;
    this.#imposedDisallow = disallow;
    this.#combine();
  }

  /** Sets the player's choices. `undefined` takes one back, and bad values are ignored. */
  choose(choices: Values): void {
    for (const [name, given] of Object.entries(choices)) {
      if (!Object.hasOwn(this.table, name)) continue;
      const { value, problem } = given == null ? { value: given } : this.table[name].read(given);
      if (!problem) this.#chosen[name] = value;
    }
    this.#combine();
  }

  /** Counts a setting as changed because its value has a new meaning, as `daily` has at midnight. */
  markChanged(name: string): void {
    this.#applied &&= { ...this.#applied, [name]: undefined };
    this.#requestUpdate();
  }

  /** Applies pending changes without waiting for the element's next update. */
  applyNow(): void {
    if (this.pending) this.#host.updateNow();
  }

  /** Hands `apply` what has changed and what was wrong since the last call, and then emits `change`. Returns the problems. */
  takeChanges(apply: (changed: string[], problems: GameError[]) => void): GameError[] {
    const changed = Object.keys(this.values).filter((name) => this.values[name] !== this.#applied?.[name]);
    const problems = [...this.#problems.values()];
    this.#applied = this.values;
    this.#problems.clear();
    this.pending = false;
    apply(changed, problems);
    this.emit({ type: 'change', changed });
    return problems;
  }

  #combine(): void {
    const page: Values = (this.page = {});
    const values: Values = (this.values = {});
    for (const [name, option] of Object.entries(this.table)) {
      page[name] = this.#accepted[name] ?? defaultOf(option, page);
    }
    for (const [name, option] of Object.entries(this.table)) {
      const chosen = this.#chosen[name] !== undefined && this.isChoosable(name);
      const value = chosen ? this.#chosen[name] : (this.#accepted[name] ?? this.#fallbacks[name]);
      values[name] = (name in this.imposed ? this.imposed[name] : value) ?? defaultOf(option, values);
    }
    this.#requestUpdate();
  }

  #requestUpdate(): void {
    this.pending = true;
    this.#host.requestUpdate();
  }
}
