/**
 * What is printed on each key, by `KeyboardEvent.code`, as far as it is known. Only Chromium tells a page the whole
 * layout, and not in every frame; elsewhere it is learnt one press at a time.
 */
const printed = new Map<string, string>();
/** Goes up whenever more is known. */
export let layoutVersion = 0;

function placeOf(character: string): string | undefined {
  return [...printed].find(([, known]) => known === character)?.[0];
}

/** Returns whether the key now has another name. Keyboards of other scripts also show QWERTY letters, and keep those. */
export function learnKey(code: string, key: string): boolean {
  const character = key.toUpperCase();
  if (!/^[!-\u024f]$/.test(character) || /^(Digit|Numpad|$)/.test(code)) return false;
  if (printed.get(code) === character) return false;
  const before = printedOn(code);
  layoutVersion++;
  printed.delete(placeOf(character) as string);
  printed.set(code, character);
  return character !== before;
}

export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  for (const [code, key] of (await keyboard?.getLayoutMap()) ?? []) learnKey(code, key);
}

export function printedOn(code: string): string {
  return printed.get(code) ?? code.replace(/^(Key|Digit)|(?<=.)(Left|Right)$/, '');
}

/** The key with the letter that QWERTY has at `code`. If that key has moved and is not yet found, the letter itself. */
export function followLetter(code: string): string {
  const letter = /^Key(.)/.exec(code)?.[1];
  return letter ? (placeOf(letter) ?? (printed.has(code) ? letter : code)) : code;
}
