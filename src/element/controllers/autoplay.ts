import type { Feature, Parts } from '../definition.js';

/** How long autoplay shows its result, and how long a player may idle before it returns. */
const ENCORE_MS = 2500;
const IDLE_MS = 30_000;

/** Deals autoplay its next game, but never over one that has not ended, or whose result a form has yet to send. */
export function autoplay({ settings, session, dealer, input, presence, chrome }: Parts): Feature {
  let newsAtMs = 0;

  return {
    hear(news): void {
      if (news === 'open' || news === 'over') newsAtMs = performance.now();
    },
    frame(): number {
      const { source, phase, timeline, race } = session;
      if (!dealer.autoplays || !presence.seen || phase === 'paused') return Infinity;
      const own = source === 'autoplay';
      const dueMs = own ? newsAtMs + ENCORE_MS : Math.max(newsAtMs, input.pressedAtMs) + IDLE_MS;
      if (dueMs > performance.now()) return dueMs - performance.now();
      const free = phase === 'over' ? own || !settings.values.name : phase === 'ready' && !timeline && !race;
      if (!free || chrome.dialogs.open) return Infinity;
      dealer.encore();
      return ENCORE_MS;
    },
  };
}
