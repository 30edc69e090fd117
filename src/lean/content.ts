import type { Parts } from '../shell/definition.js';
import { refusal } from './refusal.js';

export function followContent({ settings, presence, page }: Parts): () => void {
  let timerId = 0;
  return () => {
    if (settings.page.src || presence.host.querySelector('[slot=board]'))
      timerId ||= setTimeout(page.report, 0, refusal('A board from src or a child'));
  };
}
