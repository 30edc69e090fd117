import type { Feature, Parts } from '../definition.js';

/** What every game has of the menu. */
export function menuFeatures(_parts: Parts): Feature[] {
  return [];
}
