import type { Localize } from './labels.js';

/** The time left in its two largest units, such as "3 hr 5 min". It is rounded up, and is at least a minute. */
export function timeUntil(endMs: number, localize: Localize): string {
  const minutes = Math.max(1, Math.ceil((endMs - Date.now()) / 60_000));
  const parts = Object.entries({
    day: Math.floor(minutes / 1440),
    hour: Math.floor(minutes / 60) % 24,
    minute: minutes % 60,
  });
  const first = parts.findIndex(([, count]) => count);
  return parts
    .slice(first, first + 2)
    .filter(([, count]) => count)
    .map(([unit, count]) => count.toLocaleString(localize.textLanguage(), { style: 'unit', unit }))
    .join(' ');
}
