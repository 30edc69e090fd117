import type { MatchLoader } from '../controllers/match-loader.js';
import type { Session } from '../controllers/session.js';
import type { Commands } from './commands.js';
import type { Gesture } from './pointer.js';

interface Dependencies {
  session: Session;
  loader: MatchLoader;
  commands: Commands;
  visibility: { focused: boolean };
}

/** Decides whether a press on the board goes to the game's own gesture, starts the game, or is left to the page. */
export function startGesture(
  event: PointerEvent,
  gameGesture: () => Gesture | undefined,
  { session, loader, commands, visibility }: Dependencies,
): Gesture | undefined {
  const { driver, match } = session;
  if (!match.game.realTime) {
    if (driver.isAutoplay) return { yieldsToScrolling: true, end: () => loader.takeOver() };
    return driver.interactive ? gameGesture() : undefined;
  }
  const mouse = event.pointerType === 'mouse';
  // A first click only gives the game the keyboard.
  if (session.inPlay) return mouse && !visibility.focused ? undefined : gameGesture();
  if (session.phase === 'countdown') return {};
  if (mouse || driver.timeline) return;
  // Before play, a touch scrolls the page and a tap starts the game.
  return { yieldsToScrolling: true, end: (_, tapped) => tapped && commands.send('confirm') };
}
