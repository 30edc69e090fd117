import type { Settings } from '../settings/settings.js';
import type { Keys, Scheme } from './controls.js';
import { followLetter, layoutVersion } from './keyboard-layout.js';

/** Players remember the keys of these commands by their letters, and the keys that steer by where they lie. */
const BY_LETTER = ['pause', 'restart', 'undo', 'redo', 'hint', 'levels'];

export function commandOf(keys: Keys, code: string): string | undefined {
  return Object.keys(keys).find((command) => keys[command].includes(code));
}

/** Own keys replace the defaults of their command, and take a key away from any other command that has it by default. */
function mergeKeys(defaults: Keys, own: Record<string, string | string[]> = {}): Keys {
  const taken = Object.keys(defaults).flatMap((command) => own[command]);
  return Object.fromEntries(
    Object.entries(defaults).map(([command, codes]) => [
      command,
      own[command] ? [own[command]].flat() : codes.filter((code) => !taken.includes(code)),
    ]),
  );
}

/** A game's default keys on the player's keyboard. Where a letter lies on a key that steers, steering wins. */
function fitLayout(defaults: Keys): Keys {
  const entries = Object.entries(defaults);
  return mergeKeys(
    Object.fromEntries(entries.map(([command, codes]) => [command, codes.map(followLetter)])),
    Object.fromEntries(entries.filter(([command]) => !BY_LETTER.includes(command))),
  );
}

/** The keys in force: the player's, over the page's, over the game's defaults. */
export class KeyBindings {
  readonly scheme: () => Scheme;

  #settings: Settings;
  #merged?: { sources: unknown[]; keys: Keys };

  constructor(settings: Settings, scheme: () => Scheme) {
    this.#settings = settings;
    this.scheme = scheme;
  }

  get keys(): Keys {
    const { keys, bindings } = this.#settings.values as { keys: Keys; bindings: Record<string, Keys> };
    const { name, keys: defaults } = this.scheme();
    const sources = [defaults, keys, bindings[name], layoutVersion];
    if (this.#merged?.sources.every((source, i) => source === sources[i])) return this.#merged.keys;
    this.#merged = { sources, keys: mergeKeys(mergeKeys(fitLayout(defaults), keys), bindings[name]) };
    return this.#merged.keys;
  }

  /** The player's keys over the page's, as the `keys` property takes them. Null if the player has changed none. */
  get chosen(): Keys | null {
    const { keys, bindings } = this.#settings.values as { keys: Keys; bindings: Record<string, Keys> };
    const own = bindings[this.scheme().name] ?? {};
    return Object.keys(own).length ? { ...keys, ...own } : null;
  }

  /** The command that a key press is bound to. */
  commandFor({ code, key }: KeyboardEvent): string | undefined {
    const { keys } = this;
    // Until the layout is known, a default key is shown by its QWERTY letter, so that letter works too.
    const shownCode = `Key${key.toUpperCase()}`;
    const byLetter = commandOf(keys, shownCode);
    return (
      commandOf(keys, code) ?? (byLetter === commandOf(this.scheme().keys, shownCode) ? byLetter : undefined)
    );
  }
}
