import { html } from 'lit';
import { ICONS } from '../chrome/icons.js';
import { keyName } from '../chrome/labels.js';
import type { Content } from '../chrome/widgets.js';
import type { Feature, Parts } from '../definition.js';

export interface Intro {
  /** Each label, with the commands whose keys it explains. */
  legend(): Record<string, string[]>;
  /** Class names that keep cards clear of what the player has to see. */
  place(): string;
  /** The game has begun, but nothing moves until the player does. */
  waiting?(): boolean;
}

/** How to start and which keys to use. */
export function startCard({ session, commands, input, chrome }: Parts, intro: Intro): Feature {
  const { say, widgets } = chrome;
  const shows = (): boolean =>
    (session.phase === 'ready' && session.source === 'player') || (session.steered && !!intro.waiting?.());
  const keycaps = (names: string[]): Content =>
    names
      .flatMap((name) => input.keys[name].slice(0, 1))
      .map((code) => html`<kbd>${keyName(say, code)}</kbd>`);
  let shown = false;

  return {
    hear(news): void {
      if (news === 'render') shown = shows();
      else if (news === 'move' && shown) chrome.invalidate();
    },
    card(): Content {
      if (!shows()) return null;
      const look = { icon: ICONS.play, text: say('play'), primary: true };
      return html`<div class="overlay ${intro.place()}">
        <div class="card" part="intro">
          <div class="keys note">${Object.entries(intro.legend()).map(
            ([name, names]) => html`<div>${keycaps(names)}</div><p>${say(name)}</p>`,
          )}</div>
          <p class="touch note">${say('touch-help')}</p>
          ${session.status === 'ready' ? widgets.button('play', () => commands.send('confirm'), look) : null}
        </div>
      </div>`;
    },
  };
}
