import { printedOn } from '../input/keyboard-layout.js';

/** A text with `{name}` placeholders, or its plural forms, which are chosen by `{count}`. */
export type Label = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type Labels = Record<string, Label>;

export interface Say {
  /** The text of a label, with its placeholders filled in. */
  (name: string, values?: Record<string, string | number>): string;
  /** The page's language where the element is. */
  language(): string;
  number(value: number, decimals?: number): string;
  /** As a stopwatch shows it, such as 1:07.4. */
  time(ms: number, decimals?: number): string;
}

/** What is printed on a key. */
export function keyName(say: Say, code: string): string {
  const name = say(code);
  return name === code ? printedOn(code) : name;
}

/** Also names a second player's command, such as `2:left`. */
export function commandName(say: Say, name: string): string {
  return name.startsWith('2:') ? say('second-player', { command: say(name.slice(2)) }) : say(name);
}

/** Every command with its keys, as a sentence for screen readers. */
export function describeKeys(say: Say, keys: Record<string, string[]>): string {
  return Object.entries(keys)
    .filter(([, codes]) => codes.length)
    .map(([command, codes]) =>
      say('keys-of', {
        command: commandName(say, command),
        // Both Shift keys have one name.
        keys: [...new Set(codes.map((code) => keyName(say, code)))].join(', '),
      }),
    )
    .join(' ');
}
