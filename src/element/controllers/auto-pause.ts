import type { News, Parts } from '../definition.js';

/**
 * Stops what nobody can see or steer, and sets autoplay going where it is seen. It acts after the page has heard
 * the news, so that the page hears of a start before the pause that follows it.
 */
export function attend({ session, keeper, presence }: Parts, realTime: boolean, news: News): void {
  const { source } = session;
  if (news === 'start' || news === 'resume' || (news === 'open' && source === 'replay')) {
    presence.lookAgain();
    if (presence.connected && !presence.seen) halt();
  } else if (news === 'focus') {
    if (!presence.focused && realTime && source === 'player') session.pause('blur');
  } else if (news === 'sight' && !presence.seen) halt();
  else if ((news === 'sight' || news === 'open') && presence.seen && source === 'autoplay') {
    if (session.pauseCause === 'hidden') session.resume('hidden');
    session.start();
  }

  function halt(): void {
    if (realTime || session.source !== 'player') return session.pause('hidden');
    session.slide((timeline) => (timeline.playing = false));
    // A paused game is saved already, and another tab may have played it further since.
    if (session.status === 'playing') keeper.save();
  }
}
