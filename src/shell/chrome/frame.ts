import { html, nothing, type TemplateResult } from 'lit';
import type { Chrome } from './chrome.js';
import { ICONS } from './icons.js';
import type { Content } from './widgets.js';

/** What a feature puts in the frame, by place. */
export interface Furnishing {
  /** In the score line. */
  hud?(): Content;
  /** Over the board. */
  overlay?(): Content;
  /** Over the board, where only the first in the stack that has a card shows it. */
  card?(): Content;
  /** Under the board. */
  controls?(): Content;
}

interface Filling {
  /** A picture only, with nothing to focus or press. */
  diagram: boolean;
  /** A touch on the board steers, and does not scroll the page. */
  steered: boolean;
  swatches: Element;
  description: string;
}

/** Were a clicked button to keep the focus, the next Space would press it again. */
function keepFocusOnBoard(event: MouseEvent): void {
  const [frame, target] = [event.currentTarget, event.target] as Element[];
  const board = frame.querySelector<HTMLElement>('canvas[tabindex]');
  // What the page has put in a slot is not inside the frame.
  if (!board || !frame.contains(target) || target.matches('input, textarea')) return;
  event.preventDefault();
  board.focus({ preventScroll: true });
}

/** The board comes first so that one Tab reaches it; the score line is put above it by CSS. */
export function renderFrame(
  chrome: Chrome,
  features: readonly Furnishing[],
  filling: Filling,
): TemplateResult {
  const { say, widgets, error } = chrome;
  const { diagram } = filling;
  const fill = (place: keyof Furnishing): Content[] => features.map((feature) => feature[place]?.());
  const card = (): Content => features.reduce<Content>((found, feature) => found ?? feature.card?.(), null);
  const notice = error && say('error', { code: error.code, message: error.message });
  const close = diagram ? null : widgets.button('close', () => chrome.showError(null), { icon: ICONS.close });
  return html`<div class="gauge"></div>
    <div class="frame" part="frame" @mousedown=${keepFocusOnBoard}>
      <div class="stage">
        <canvas
          part="board"
          class=${filling.steered ? 'steered' : ''}
          role=${diagram ? 'img' : 'application'}
          tabindex=${diagram ? nothing : 0}
          aria-label=${say('name')}
          aria-describedby="description"
        ></canvas>
        ${diagram ? null : [fill('overlay'), card()]}
        ${notice && html`<div class="notice row" part="error"><p role="alert">${notice}</p>${close}</div>`}
      </div>
      ${diagram ? null : html`<div class="bar hud" part="hud">${fill('hud')}${chrome.muteButton()}</div>`}
      ${fill('controls')} ${filling.swatches}
      <p class="spoken" id="description">${filling.description}</p>
      <p class="spoken" role="status">${chrome.announcement}</p>
    </div>`;
}
