import { html, nothing } from 'lit';
import { ICONS } from './icons.js';
import { keyName } from './labels.js';
import type { Content } from './widgets.js';
import type { Feature, Parts } from '../definition.js';

export interface Intro {
  /** Each label, with the commands whose keys it explains. */
  legend(): Record<string, string[]>;
  /** The game has begun, but nothing moves until the player does. */
  waiting?(): boolean;
}

/** A card would hide most of a lower board. */
const LOW_BOARD_PX = 220;

/** How to start and which keys to use: on a card over the board, or in a bar under a low one. */
export function startCard(parts: Parts, intro: Intro): Feature {
  const { session, settings, dealer, commands, input, chrome, view } = parts;
  const { say, widgets } = chrome;
  const shows = (): boolean =>
    (session.phase === 'ready' && session.source === 'player') || (session.steered && !!intro.waiting?.());
  const isLow = (): boolean => view.picture().height * (settings.values.cellSize as number) < LOW_BOARD_PX;
  const keycaps = (names: string[]): Content =>
    names
      .flatMap((name) => input.keys[name]?.slice(0, 1) ?? [])
      .map((code) => html`<kbd translate="no" .textContent=${keyName(say, code)}></kbd>`);
  const forTwo = (): boolean => '2:left' in input.keys;
  const line = (name: string): Content => html`<p .textContent=${say(name)}></p>`;
  let shown = false;

  function help(): Content {
    const ready = session.status === 'ready';
    const play = { icon: ICONS.play, text: say('play'), primary: true };
    const buttons = [
      widgets.button('play', () => commands.send('confirm'), play),
      dealer.previous?.status === 'paused'
        ? widgets.button('previous', () => commands.send('previous'))
        : null,
    ];
    const two = forTwo();
    const legend = Object.entries(intro.legend()).map(([name, names]) => [
      html`<div>${keycaps(names)}</div>`,
      line(name),
      two ? html`<div>${keycaps(names.map((it) => `2:${it}`))}</div>` : null,
    ]);
    // A swipe scrolls the page until Play is pressed, so a game that then waits for one asks for it only then.
    return html`<div class="keys note ${two ? 'two' : ''}">${two ? ['player-1', '', 'player-2'].map(line) : null}${legend}</div>
      ${ready && intro.waiting?.() ? null : html`<p class="touch note" .textContent=${say('touch-help')}></p>`}
      ${ready ? html`<div class="row">${buttons}</div>` : null}`;
  }

  return {
    hear(news): void {
      if (news === 'render') shown = shows();
      else if (news === 'move' && shown) chrome.invalidate();
    },
    card: () =>
      shows() && !isLow()
        ? html`<div class="overlay">
            <div class="card ${Object.keys(intro.legend()).length < 3 && !forTwo() ? 'slim' : ''}" part="intro">${help()}</div>
          </div>`
        : null,
    // The bar stays during play, or the page would shift.
    controls: () =>
      isLow() && session.source === 'player' && !view.diagram?.()
        ? html`<div class="bar help" part=${shows() ? 'intro' : nothing}>${help()}</div>`
        : null,
  };
}
