import { defaultOf, isRecord, type Option, type OptionTable, type Values } from '../../core/options.js';
import { hashText } from '../../core/random.js';

/** A short, stable name for a long text. */
export function fingerprint(text: string): string {
  return hashText(text).toString(36);
}

/** Spells options like `?mode=sprint&rules=modern`. Defaults are left out, so that a new option changes no key. */
function keyOf(table: OptionTable, values: Values, counts: (option: Option) => boolean): string {
  const parts = Object.entries(table)
    .filter(
      ([name, option]) => name in values && counts(option) && values[name] !== defaultOf(option, values),
    )
    .map(([name]) => {
      const value = values[name];
      const text = isRecord(value) ? JSON.stringify(value) : String(value);
      return `${name}=${/^[\w.-]{1,40}$/.test(text) ? text : `#${fingerprint(text)}`}`;
    });
  return `?${parts.sort().join('&')}`;
}

/** Results with the same key are ranked against each other. */
export function bestKey(table: OptionTable, options: Values): string {
  return keyOf(table, options, (option) => !option.personal && !option.transient);
}

/** A saved game comes back in an element whose settings have the same key. */
export function saveKey(table: OptionTable, settings: Values): string {
  return keyOf(table, settings, (option) => !(option.personal && option.live));
}

/** Games with the same key are counted together. Unlike a best's key, it comes from the settings and not from one match. */
export function statisticsKey(table: OptionTable, settings: Values): string {
  return keyOf(table, settings, (option) => !option.personal);
}
