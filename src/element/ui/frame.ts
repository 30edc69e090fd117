import { html, nothing, type TemplateResult } from 'lit';
import type { Chrome } from './ui.js';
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
  /** Under the board, or beside it in a wide, low box. */
  controls?(): Content;
}

interface Filling {
  /** A picture only, with nothing to focus or press. */
  diagram: boolean;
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
  board.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
}

/** The board comes first so that one Tab reaches it; the score line is put above it by CSS. */
export function renderFrame(
  chrome: Chrome,
  features: readonly Furnishing[],
  filling: Filling,
): TemplateResult {
  const { say, widgets, notice } = chrome;
  const { diagram } = filling;
  const fill = (place: keyof Furnishing): Content[] => features.map((feature) => feature[place]?.());
  const card = (): Content => features.reduce<Content>((found, feature) => found ?? feature.card?.(), null);
  const close = diagram ? null : widgets.button('close', () => chrome.showError(null), { icon: ICONS.close });
  return html`<div class="gauge"></div>
    <div class="frame" ?data-diagram=${diagram} part="frame" lang=${say.language()} dir=${say('dir') === 'rtl' ? 'rtl' : nothing} @mousedown=${keepFocusOnBoard}>
      <div class="stage">
        <canvas
          part="board"
          role=${diagram ? 'img' : 'application'}
          tabindex=${diagram ? nothing : 0}
          aria-label=${say('name')}
          aria-describedby="description"
        ></canvas>
        ${diagram ? null : fill('overlay')}
      </div>
      ${diagram ? null : [card(), html`<div class="bar hud" part="hud">${fill('hud')}</div>`]}
      ${notice ? html`<div class="notice row" part="error"><p role="alert" .textContent=${notice}></p>${close}</div>` : null}
      ${fill('controls')} ${filling.swatches}
      <p class="spoken" id="description" .textContent=${filling.description}></p>
      <p class="spoken" role="status" .textContent=${chrome.announcement}></p>
    </div>`;
}
