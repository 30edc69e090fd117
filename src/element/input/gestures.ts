// Whether a touch scrolls the page or plays a game against the clock.
import type { Cell } from '../../core/cell.js';
import type { Feature, Parts } from '../definition.js';
import type { Gesture } from './pointer.js';

type Begin = (point: Cell, event: PointerEvent) => Gesture | undefined;

/** From Play onward, no touch in the frame scrolls the page. */
export function holdPageStill({ session, stage }: Parts): Feature {
  return {
    hear(news): void {
      if (news === 'render')
        stage.surface.frame.classList.toggle('steered', session.steered || session.phase === 'counting');
    },
  };
}

/** Before play, a touch scrolls the page and a tap starts the game. A click only gives it the keyboard. */
export function tapToPlay({ session, commands, presence }: Parts, steer: Begin): Begin {
  return (point, event) => {
    const mouse = event.pointerType === 'mouse';
    if (session.steered) return mouse && !presence.focused ? undefined : steer(point, event);
    if (session.phase === 'counting') return {};
    if (mouse || session.source === 'replay') return;
    return { yieldsToScrolling: true, end: (_, tapped) => tapped && commands.send('confirm') };
  };
}
