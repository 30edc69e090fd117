import { ENGLISH } from '../element/ui/english.js';
import type { Labels, Localize } from '../element/ui/labels.js';

/**
 * A game's labels in English, for the code that describes boards. Unlike an element's `localize`, it reads nothing
 * that a page has set, so a picture is the same wherever it is drawn. It has no members for numbers and times.
 */
export function inEnglish(gameLabels: Labels): Localize {
  const labels: Labels = { ...ENGLISH, ...gameLabels };
  const localize = (name: string, values: Record<string, string | number> = {}): string =>
    String(labels[name]).replace(/\{(\w+)\}/g, (_, key: string) => String(values[key]));
  return localize as Localize;
}
