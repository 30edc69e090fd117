import { html } from 'lit';
import type { Content } from '../chrome/widgets.js';
import type { Feature, Parts } from '../definition.js';

/** What the card says of a finished game. */
export interface Outcome {
  /** The label that heads the card, if it is not the usual one for a win or a loss. */
  question?: string;
  /** The label and the value of the figure that counts. */
  figure: [string, string | number];
}

export function endCard(parts: Parts, outcome: () => Outcome, place: () => string): Feature {
  const { session, keeper, commands, chrome } = parts;
  const { say, widgets } = chrome;
  return {
    card(): Content {
      const { result, score } = session.match;
      if (!result || session.source !== 'player') return null;
      const { question = result.won ? 'won-question' : 'lost-question', figure } = outcome();
      const body = html`<div><p class="note">${say(figure[0])}</p><p class="figure">${figure[1]}</p></div>
        ${keeper.newBest && score ? html`<p class="note">${say('new-best')}</p>` : null}
        <slot name="game-over"></slot>`;
      const ok = widgets.button('ok', () => commands.send('confirm'), { primary: true });
      return widgets.dialog(say(question), body, ok, `late ${place()}`);
    },
  };
}
