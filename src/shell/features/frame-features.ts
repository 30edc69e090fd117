import type { Feature, Parts } from '../definition.js';

/** What the frame of every game has. */
export function frameFeatures(_parts: Parts): Feature[] {
  return [];
}
