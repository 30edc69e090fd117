import { splitAction } from '../../core/players.js';
import type { Keys } from '../input/controls.js';
import { printedOn } from '../input/keyboard-layout.js';
import type { Localize } from './labels.js';

/** What is printed on a key. */
export function keyName(localize: Localize, code: string): string {
  const name = localize(code);
  return name === code ? printedOn(code) : name;
}

export function commandName(localize: Localize, command: string): string {
  const { player, action } = splitAction(command);
  return player > 1 ? localize('second-player', { command: localize(action) }) : localize(action);
}

/** Every command with its keys, as sentences for screen readers. */
export function describeKeys(localize: Localize, keys: Keys): string {
  return Object.entries(keys)
    .filter(([, codes]) => codes.length)
    .map(([command, codes]) =>
      localize('keys-of', {
        command: commandName(localize, command),
        // Both Shift keys have one name.
        keys: [...new Set(codes.map((code) => keyName(localize, code)))].join(', '),
      }),
    )
    .join(' ');
}
