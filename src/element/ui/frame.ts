import { html, nothing, type TemplateResult } from 'lit';
import { classMap, type ClassInfo } from 'lit/directives/class-map.js';
import { ICONS } from './icons.js';
import type { Ui } from './ui.js';
import type { Content } from './widgets.js';

export interface FrameContent {
  /** The element is only a picture, with nothing to focus or press. */
  diagram: boolean;
  disabled: boolean;
  classes: ClassInfo;
  /** What a screen reader says of the board after its name. */
  description: string;
  /** The palette's hidden elements. */
  swatches: Element;
  /** On the board. */
  overlay: Content;
  /** The dialog or card that covers the board. */
  card: Content;
  scoreLine: Content;
  /** Under the board, or beside it in a wide, low box. */
  controls: Content;
  /** Tries again what the error on screen is about. */
  retry?: () => void;
}

/** If a clicked button kept the focus, the next Space would press it again. */
function keepFocusOnBoard(event: MouseEvent): void {
  const [frame, target] = [event.currentTarget, event.target] as Element[];
  const board = frame.querySelector<HTMLElement>('canvas[tabindex]');
  // What the page has put in a slot is not inside the frame.
  if (!board || !frame.contains(target) || target.matches('input, textarea')) return;
  event.preventDefault();
  // While a dialog makes the board inert, the focus stays in the dialog.
  const inDialog =
    target.closest<HTMLElement>('button, summary') ??
    frame.querySelector<HTMLElement>('dialog :focus, dialog button');
  (board.closest('[inert]') ? inDialog : board)?.focus({
    preventScroll: true,
    focusVisible: false,
  } as FocusOptions);
}

/** A long message scrolls, so it takes the focus. */
function renderError(ui: Ui, { diagram, retry }: FrameContent): Content {
  const { widgets, errorText } = ui;
  if (!errorText) return null;
  const close = diagram ? null : widgets.button('close', () => ui.showError(null), { icon: ICONS.close });
  return html`<div class="notice row" part="error">
    <p role="alert" tabindex="0" .textContent=${errorText}></p>
    ${retry ? widgets.button('retry', retry, { primary: true }) : close}
  </div>`;
}

/** The board comes first so that one Tab reaches it. CSS puts the score line above it. */
export function renderFrame(ui: Ui, content: FrameContent): TemplateResult {
  const { localize } = ui;
  const { diagram } = content;
  return html`<div class="gauge"></div>
    <div
      class=${classMap({ frame: true, ...content.classes })}
      part="frame"
      lang=${localize.textLanguage()}
      dir=${localize('dir') === 'rtl' ? 'rtl' : 'ltr'}
      ?data-diagram=${diagram}
      ?inert=${content.disabled}
      @mousedown=${keepFocusOnBoard}
    >
      <div class="stage">
        <canvas
          part="board"
          role=${diagram ? 'img' : 'application'}
          tabindex=${diagram ? nothing : 0}
          aria-label=${localize('name')}
          aria-describedby="description"
        ></canvas>
        ${diagram ? null : content.overlay}
      </div>
      ${diagram ? null : [content.card, html`<div class="bar hud" part="hud">${content.scoreLine}</div>`]}
      ${renderError(ui, content)} ${content.controls} ${content.swatches}
      <p class="spoken" id="description" .textContent=${content.description}></p>
      <p class="spoken" role="status" .textContent=${ui.announcement}></p>
    </div>`;
}
