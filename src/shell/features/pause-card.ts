import type { Feature, Parts } from '../definition.js';

/** @param place - Class names that keep the card clear of what the player has to see. */
export function pauseCard({ session, commands, chrome }: Parts, place = (): string => ''): Feature {
  const { say, widgets } = chrome;
  const ok = (): unknown => commands.send('confirm');
  return {
    card: () =>
      session.phase === 'paused' && !session.timeline
        ? widgets.dialog(say('pause-question'), null, widgets.button('ok', ok, { primary: true }), place())
        : null,
  };
}
