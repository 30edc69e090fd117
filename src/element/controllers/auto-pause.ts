import type { Autosave } from '../storage/autosave.js';
import type { Session } from './session.js';
import type { Visibility } from './visibility.js';

interface Dependencies {
  session: Session;
  visibility: Visibility;
  autosave: Autosave;
}

/**
 * Pauses what nobody can see or steer, and runs autoplay while it is in sight. It has to be set up after the event
 * queue, so that the page gets `game-start` before a `game-pause` that follows from it.
 */
export function pauseAutomatically(realTime: boolean, { session, visibility, autosave }: Dependencies): void {
  function stop(): void {
    if (realTime || !session.driver.interactive) return session.pause('hidden');
    // A game without a clock need not pause, but a solution on its slider stops.
    session.withTimeline((timeline) => (timeline.playing = false));
    autosave.release();
  }

  function runAutoplay(): void {
    if (!visibility.visible || !session.driver.isAutoplay) return;
    if (session.pauseCause === 'hidden') session.resume('hidden');
    session.start();
  }

  session.on('settled', ({ changes: [{ type }] }) => {
    if (type === 'start' || type === 'resume' || (type === 'open' && session.driver.timeline)) {
      visibility.recheck();
      if (visibility.connected && !visibility.visible) stop();
    } else if (type === 'open') runAutoplay();
  });
  visibility.on('visibility', () => (visibility.visible ? runAutoplay() : stop()));
  visibility.on('focus', () => {
    if (!visibility.focused && realTime && session.driver.interactive) session.pause('blur');
  });
}
