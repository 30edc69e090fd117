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

/** Says whether that is news. Keyboards of other scripts have QWERTY's letters on them too, and so keep those names. */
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

/** The key that has the letter which QWERTY has at `code`. While it is known only to be elsewhere, the bare letter. */
export function followLetter(code: string): string {
  const letter = /^Key(.)/.exec(code)?.[1];
  return letter ? (placeOf(letter) ?? (printed.has(code) ? letter : code)) : code;
}
