// What the end cards of all games have in common.
import { html } from 'lit';
import type { Content } from './widgets.js';
import type { Parts } from '../definition.js';

export function note(text: string): Content {
  return html`<p class="note" .textContent=${text}></p>`;
}

export function newBestBadge({ chrome }: Parts): Content {
  return html`<p class="record" part="new-best" .textContent=${chrome.say('new-best')}></p>`;
}

export function replayButton({ settings, session: { match }, dealer, chrome }: Parts): Content {
  const watch = (): void => dealer.replay(match.recording, true);
  const watchable = settings.allows('replay') && match.engine.steps && match.inputCount;
  return watchable ? chrome.widgets.button('replay', watch) : null;
}
