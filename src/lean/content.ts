import type { Parts } from '../shell/definition.js';
import { refuseOnce } from './refusal.js';

export function followContent(parts: Parts): () => void {
  const asked = (): unknown => parts.settings.page.src ?? parts.presence.host.querySelector('[slot=board]');
  return refuseOnce(parts, 'src or a board as a child', asked);
}
