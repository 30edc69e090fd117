import type { Feature, Parts } from '../shell/definition.js';
import { refuseOnce } from './refusal.js';

export const menuButton = (): null => null;

export function menuFeatures(parts: Parts): Feature[] {
  return [{ hear: refuseOnce(parts, 'choices', () => parts.settings.page.choices) }];
}
