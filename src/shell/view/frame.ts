import { html, nothing, type TemplateResult } from 'lit';
import { ICONS } from './icons.js';
import type { Content, Widgets } from './widgets.js';

/** What goes into the frame. */
export interface Filling {
  /** A picture only, with nothing to focus or press. */
  diagram: boolean;
  /** A touch on the board steers, and does not scroll the page. */
  steered: boolean;
  hud: Content;
  overlay: Content;
  controls: Content;
  swatches: Element;
  description: string;
  announcement: string;
  notice: string;
  closeNotice(): void;
  /** Undefined where there is no sound to mute. */
  muted?: boolean;
  toggleMute(): void;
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
export function renderFrame(widgets: Widgets, filling: Filling): TemplateResult {
  const { diagram, notice, muted } = filling;
  const close = diagram ? null : widgets.button('close', filling.closeNotice, { icon: ICONS.close });
  const mute =
    muted === undefined
      ? null
      : widgets.button('mute', filling.toggleMute, {
          icon: muted ? ICONS.muted : ICONS.sound,
          pressed: muted,
        });
  return html`<div class="gauge"></div>
    <div class="frame" part="frame" @mousedown=${keepFocusOnBoard}>
      <div class="stage">
        <canvas
          part="board"
          class=${filling.steered ? 'steered' : ''}
          role=${diagram ? 'img' : 'application'}
          tabindex=${diagram ? nothing : 0}
          aria-label=${widgets.say('name')}
          aria-describedby="description"
        ></canvas>
        ${filling.overlay}
        ${notice && html`<div class="notice row" part="error"><p role="alert">${notice}</p>${close}</div>`}
      </div>
      ${diagram ? null : html`<div class="bar hud" part="hud">${filling.hud}${mute}</div>`}
      ${filling.controls} ${filling.swatches}
      <p class="spoken" id="description">${filling.description}</p>
      <p class="spoken" role="status">${filling.announcement}</p>
    </div>`;
}
