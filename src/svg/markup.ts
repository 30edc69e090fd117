export type Attributes = Record<string, string | number | undefined>;

/** A thousandth of a cell is less than a pixel at any size. */
export function round(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** For XML and HTML alike. Characters that XML forbids, and line breaks, become spaces. */
export function escapeText(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** @param content - Markup. Without it, the tag closes itself. */
export function tag(name: string, attributes: Attributes, content?: string): string {
  const spelt = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${typeof value === 'number' ? round(value) : escapeText(value!)}"`);
  return `<${name}${spelt.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}
