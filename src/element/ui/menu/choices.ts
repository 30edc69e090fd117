import { defaultOf, readOptions, type Values } from '../../../core/options.js';
import { attempt } from '../../attempt.js';
import type { Parts } from '../../definition.js';
import { PERSONAL } from '../../settings/personal.js';
import { attributeName } from '../../settings/settings.js';

const USUAL = ['rules', 'mode', 'size', 'speed', 'level', 'rival', 'skill', 'wrap', 'apples'];
const SIZE_FACTORS = [0.75, 1, 1.25];
const SPEEDS = [0.5, 0.75, 1, 1.5, 2];

/** What a player may choose of the game. During a game the choices wait, until the player asks for a new one. */
export class Choices {
  #parts: Pick<Parts, 'settings' | 'view'>;
  #waiting: Values = {};

  constructor(parts: Pick<Parts, 'settings' | 'view'>) {
    this.#parts = parts;
  }

  /** The settings that the next game would have. */
  get values(): Values {
    return this.#valuesWith({});
  }

  /** Those choices that differ from what is in force. */
  get waiting(): string[] {
    const { values } = this;
    return Object.keys(this.#waiting).filter((name) => values[name] !== this.#parts.settings.values[name]);
  }

  /** What the page opens: all that suits the game, and whatever it names. */
  get names(): string[] {
    const { settings, view } = this.#parts;
    const words = (settings.page.choices as string).split(' ');
    const known = ['size', ...Object.keys(settings.table)].filter(
      (name) => settings.table.choices.keywords?.includes(attributeName(name)) && !PERSONAL.includes(name),
    );
    const suited = words.includes('all') ? (view.suits?.() ?? USUAL) : [];
    const named = known.filter((name) => words.includes(attributeName(name)));
    return [...new Set([...suited, ...named])].filter((name) => known.includes(name));
  }

  /** The ways to set an option that has only a few, or nothing if it is typed. Those that the engine refuses are left out. */
  alternatives(name: string): Values[] | undefined {
    const { settings, view } = this.#parts;
    const { keywords, fallback } = settings.table[name] ?? {};
    const { values } = this;
    const scaled = (side: string, factor: number): number =>
      Math.round(factor * (defaultOf(settings.table[side], values) as number));
    const sizes =
      view.sizes ?? SIZE_FACTORS.map((factor) => [scaled('cols', factor), scaled('rows', factor)]);
    // A bot always has a skill.
    const words = keywords && (fallback || name === 'skill' ? keywords : [null, ...keywords]);
    // Each rule set has its own size and its own levels.
    const reset = name === 'rules' && { cols: undefined, rows: undefined, level: undefined };
    const all =
      name === 'size'
        ? sizes.map(([cols, rows]) => ({ cols, rows }))
        : (name === 'speed' ? SPEEDS : words)?.map((value) => ({ [name]: value, ...reset }));
    return all?.filter((choice) => this.accepts(choice));
  }

  accepts(choice: Values): boolean {
    // Where the settings themselves have to be corrected, so will the choice be.
    return !!this.resolve(choice) || !this.resolve({});
  }

  /** Whether these make different games. A sprint has no levels, and only a bot has a skill. */
  differ(choices: Values[]): boolean {
    return new Set(choices.map((choice) => JSON.stringify(this.resolve(choice) ?? choice))).size > 1;
  }

  /** The options of the game that a choice would give, unless the engine refuses it. */
  resolve(choice: Values): Values | undefined {
    const { game } = this.#parts.view;
    if (!game) return;
    const values = this.#valuesWith(choice);
    const options = Object.fromEntries(Object.keys(game.options).map((name) => [name, values[name]]));
    if (options.rival === 'best') options.rival = null;
    return attempt(() => game.resolve(readOptions(game.options, options), false) as Values);
  }

  add(choice: Values): void {
    Object.assign(this.#waiting, choice);
  }

  take(): Values {
    const taken = this.#waiting;
    this.#waiting = {};
    return taken;
  }

  #valuesWith(choice: Values): Values {
    const { page, values } = this.#parts.settings;
    const chosen = Object.entries({ ...this.#waiting, ...choice });
    return {
      ...values,
      ...Object.fromEntries(chosen.map(([name, value]) => [name, value === undefined ? page[name] : value])),
    };
  }
}
