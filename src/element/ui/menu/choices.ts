import { defaultOf, readOptions, type Values } from '../../../core/options.js';
import { attempt } from '../../attempt.js';
import type { AnyGame } from '../../match-types.js';
import { attributeName, type Settings } from '../../settings/settings.js';
import type { MenuConfig } from './config.js';

const SIZE_FACTORS = [0.75, 1, 1.25];
const SPEEDS = [0.5, 0.75, 1, 1.5, 2];
/** `choices="all"` leaves these out by default. They set up a particular game. */
const PAGE_OPTIONS = ['seed', 'board', 'timeLimit', 'goal'];

/** What a player may choose of the game. During a game the choices are pending, until the player starts a new one. */
export class Choices {
  #game: AnyGame;
  #settings: Settings;
  #config: () => MenuConfig;
  #pending: Values = {};

  constructor(game: AnyGame, settings: Settings, config: () => MenuConfig) {
    this.#game = game;
    this.#settings = settings;
    this.#config = config;
  }

  /** The settings that the next game would have. */
  get values(): Values {
    return this.#valuesWith({});
  }

  /** The names of the pending choices that differ from what is in force. */
  get pending(): string[] {
    const { values } = this;
    return Object.keys(this.#pending).filter((name) => values[name] !== this.#settings.values[name]);
  }

  /** A choice that takes back all others, or null if the next game has the page's settings already. */
  get reset(): Values | null {
    const { values } = this;
    const { page } = this.#settings;
    const names = Object.keys({ ...this.#settings.gameChoices, ...this.#pending });
    const differs = names.some((name) => values[name] !== page[name]);
    return differs ? Object.fromEntries(names.map((name) => [name, undefined])) : null;
  }

  /** The rows of the menu: what `all` offers, and whatever else the page names. */
  get names(): string[] {
    const options = Object.keys(this.#game.options).filter((name) => name in this.#settings.table);
    const hasSize = this.isBoardSize('size');
    const known = [...(hasSize ? ['size'] : []), ...options].filter(
      (name) => !this.#settings.isPreference(name),
    );
    // `size` covers both sides of the board, and a game of turns has no pace.
    const leftOut = [
      ...PAGE_OPTIONS,
      ...(hasSize ? ['cols', 'rows'] : []),
      ...(this.#game.realTime ? [] : ['speed']),
    ];
    const usual = this.#config().choices ?? known.filter((name) => !leftOut.includes(name));
    const named = known.filter((name) => this.#pageNames(attributeName(name)));
    return [...new Set([...(this.#pageNames('all') ? usual : []), ...named])].filter(
      (name) => known.includes(name) && !Object.keys(this.#settings.imposed).length,
    );
  }

  /** Whether this row sets `cols` and `rows` together. A game's own option called `size` keeps its name. */
  isBoardSize(name: string): boolean {
    const { options } = this.#game;
    return name === 'size' && !('size' in options) && 'cols' in options && 'rows' in options;
  }

  /** The ways to set an option that has only a few, or undefined for one that is typed. */
  alternatives(name: string): Values[] | undefined {
    if (this.isBoardSize(name)) return this.#sizes().map(([cols, rows]) => ({ cols, rows }));
    // The element may know values that the rules do not, such as a mode that only shows a picture.
    const { fallback, keywords } = name === 'rival' ? this.#settings.table.rival : this.#game.options[name];
    // A bot always has a skill.
    const words = keywords && (fallback || name === 'skill' ? keywords : [null, ...keywords]);
    // Each rule set has its own size and its own levels.
    const resets = name === 'rules' && { cols: undefined, rows: undefined, level: undefined };
    const choices = (name === 'speed' ? SPEEDS : words)?.map((value) => ({ [name]: value, ...resets }));
    return choices?.map((choice) => this.#adjust(name, choice)).filter((choice) => choice !== null);
  }

  accepts(choice: Values): boolean {
    // If the rules refuse the settings as they are, the element corrects them, and will correct the choice too.
    return !!this.resolve(choice) || !this.resolve({});
  }

  /** Whether these choices give different games. A sprint has no levels, for example, and only a bot has a skill. */
  differ(choices: Values[]): boolean {
    const accepted = choices.filter((choice) => this.accepts(choice));
    return new Set(accepted.map((choice) => JSON.stringify(this.resolve(choice) ?? choice))).size > 1;
  }

  /** The options of the game that a choice would give, unless the rules refuse it. */
  resolve(choice: Values): Values | undefined {
    const game = this.#game;
    const values = this.#valuesWith(choice);
    const options = Object.fromEntries(Object.keys(game.options).map((name) => [name, values[name]]));
    if (options.rival === 'best') options.rival = null;
    return attempt(() => game.resolve(readOptions(game.options, options), false));
  }

  add(choice: Values): void {
    Object.assign(this.#pending, choice);
  }

  /** Returns the pending choices, and forgets them. */
  take(): Values {
    const taken = this.#pending;
    this.#pending = {};
    return taken;
  }

  #pageNames(word: string): boolean {
    return (this.#settings.page.choices as string).split(' ').includes(word);
  }

  /** A value that the game leaves out is still offered if the page names its option, or has set that value. */
  #adjust(name: string, choice: Values): Values | null {
    const { adjustChoice } = this.#config();
    const wanted =
      this.#pageNames(attributeName(name)) ||
      [this.values[name], this.#settings.page[name]].includes(choice[name]);
    return adjustChoice ? (adjustChoice(choice, this.values) ?? (wanted ? choice : null)) : choice;
  }

  #sizes(): number[][] {
    const { table } = this.#settings;
    const scaled = (side: string, factor: number): number =>
      Math.round(factor * (defaultOf(table[side], this.values) as number));
    return (
      this.#config().sizes ?? SIZE_FACTORS.map((factor) => [scaled('cols', factor), scaled('rows', factor)])
    );
  }

  #valuesWith(choice: Values): Values {
    const { page, values } = this.#settings;
    const chosen = Object.entries({ ...this.#pending, ...choice });
    return {
      ...values,
      ...Object.fromEntries(chosen.map(([name, value]) => [name, value === undefined ? page[name] : value])),
    };
  }
}
