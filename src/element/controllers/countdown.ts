import { html } from 'lit';
import { TUNES } from '../ui/tunes.js';
import type { Feature, Parts } from '../definition.js';
import { playAction } from '../input/game-commands.js';

const BEATS = 3;
const BEAT_MS = 600;

/**
 * Counts a player in, at the start and after each pause.
 * @param repeating - Actions that go on while they are held, and so are worth holding through the count.
 */
export function countdown(parts: Parts, wanted: () => boolean, repeating: string[]): Feature {
  const { session, dealer, commands, chrome } = parts;
  let beatsLeft = 0;

  /** The count has served as the delay before a repeat. Setting it is recorded, so the game still verifies. */
  function pressCharged(action: string): void {
    const { match, options } = session;
    const charges = options.das && /left|right/.test(action);
    if (charges) match.set({ das: 0 } as never);
    playAction(parts, action, true);
    if (charges) session.act(() => match.set({ das: options.das } as never));
  }

  return {
    command({ name }): true | undefined {
      if (
        session.phase === 'counting' &&
        (dealer.knows(name) || ['pause', 'confirm', 'begin'].includes(name))
      ) {
        if (name === 'pause') session.pause('player');
        return true;
      }
      if (!wanted()) return;
      if (dealer.knows(name)) dealer.takeOver();
      if (session.source !== 'player') return;
      if (name !== 'begin' && !(dealer.knows(name) && session.phase === 'ready')) return;
      session.begin(BEATS * BEAT_MS);
      return true;
    },
    hear(news): void {
      if (news === 'count' || news === 'open') beatsLeft = session.phase === 'counting' ? BEATS + 1 : 0;
    },
    frame(): number {
      const counting = session.phase === 'counting';
      const due = counting ? Math.ceil(session.countdownMs / BEAT_MS) : 0;
      if (due < beatsLeft) {
        beatsLeft = due;
        chrome.invalidate();
        if (counting) chrome.chime(TUNES.tick);
        else commands.held.filter((name) => repeating.includes(name.replace('2:', ''))).forEach(pressCharged);
      }
      return counting ? session.countdownMs % BEAT_MS : Infinity;
    },
    card: () =>
      session.phase === 'counting'
        ? html`<div class="overlay countdown">
            <div class="card" part="countdown"><p class="figure" .textContent=${chrome.say.number(Math.min(BEATS, beatsLeft))}></p></div>
          </div>`
        : null,
  };
}
