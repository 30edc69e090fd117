import type { Feature, Parts } from '../definition.js';

/** How long autoplay shows its result, and how long a player may idle before it returns. */
const ENCORE_MS = 2500;
const IDLE_MS = 30_000;

/** Deals autoplay its next game, but never over one that has not ended. */
export function autoplay({ session, dealer, input, presence }: Parts): Feature {
  let newsAtMs = 0;

  function waitMs(): number {
    const { source, phase } = session;
    if (!dealer.autoplays || !presence.seen) return Infinity;
    if (source === 'autoplay') return phase === 'over' ? newsAtMs + ENCORE_MS - performance.now() : Infinity;
    if (phase !== 'over' && (phase !== 'ready' || session.timeline)) return Infinity;
    return Math.max(newsAtMs, input.pressedAtMs) + IDLE_MS - performance.now();
  }

  return {
    hear(news): void {
      if (news === 'open' || news === 'over') newsAtMs = performance.now();
    },
    frame(): number {
      if (waitMs() <= 0) dealer.encore();
      return waitMs();
    },
  };
}
