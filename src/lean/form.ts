import type { Feature, Parts } from '../shell/definition.js';
import { refusal } from './refusal.js';

export function formField({ settings, page }: Parts): Feature {
  let timerId = 0;
  return {
    hear(): void {
      if (settings.page.name) timerId ||= setTimeout(page.report, 0, refusal('A form field'));
    },
  };
}
