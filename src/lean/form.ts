import type { Feature, Parts } from '../shell/definition.js';
import { refuseOnce } from './refusal.js';

export function formField(parts: Parts): Feature {
  return { hear: refuseOnce(parts, 'name', () => parts.settings.page.name) };
}
