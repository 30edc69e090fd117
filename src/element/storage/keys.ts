import { defaultOf, type Option, type OptionTable, type Values } from '../../core/options.js';
import { hashText } from '../../core/random.js';

export function fingerprint(text: string): string {
  return hashText(text).toString(36);
}

/** Defaults are left out, so that an option added in a later version changes no key. */
function keyOf(table: OptionTable, values: Values, counts: (option: Option) => boolean): string {
  const parts = Object.entries(table)
    .filter(
      ([name, option]) => name in values && counts(option) && values[name] !== defaultOf(option, values),
    )
    .map(([name]) => {
      const text = String(values[name]);
      return `${name}=${/^[\w.-]{1,40}$/.test(text) ? text : `#${fingerprint(text)}`}`;
    });
  return `?${parts.sort().join('&')}`;
}

/** Names the options that rank results together. */
export function bestKey(table: OptionTable, options: Values): string {
  return keyOf(table, options, (option) => !option.personal && !option.transient);
}

/** Names the settings under which a saved game comes back. */
export function saveKey(table: OptionTable, settings: Values): string {
  return keyOf(table, settings, (option) => !(option.personal && option.live));
}
