import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Localize } from './labels.js';

/** Anything that a template can show. */
export type Content = TemplateResult | string | null | undefined | Content[];

/** Figures to show, by the name of their label. */
export type Figures = Record<string, string | number>;

export interface ButtonOptions {
  /** With an icon and no `text`, the label is the button's accessible name and tooltip. */
  icon?: string;
  text?: string;
  label?: string;
  primary?: boolean;
  disabled?: boolean;
  pressed?: boolean;
}

export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}

export function note(text: string): TemplateResult {
  return html`<p class="note" .textContent=${text}></p>`;
}

const CONFETTI_PIECES = 24;

/** The golden ratio scatters the pieces evenly. */
function confetti(): TemplateResult {
  const pieces = Array.from(
    { length: CONFETTI_PIECES },
    (_, n) => html`<i .style=${`--_n:${n};--_left:${(n * 61.8) % 100}%`}></i>`,
  );
  return html`<div class="confetti" part="confetti">${pieces}</div>`;
}

function cardContent(title: string, body: Content, buttons: Content): TemplateResult {
  return html`<p id="title" class="title" .textContent=${title}></p>
    ${body}
    <div class="row">${buttons}</div>`;
}

/**
 * The templates that every game's frame is made of. A `name` is both a label and a CSS part.
 * Text is bound as `textContent`, because page translators replace the text nodes that Lit would write to.
 */
export class Widgets {
  #localize: Localize;

  constructor(localize: Localize) {
    this.#localize = localize;
  }

  /** A disabled button stays focusable, so that the focus is not lost when Undo runs out. */
  button(name: string, click: () => unknown, options: ButtonOptions = {}): TemplateResult {
    const iconOnly = options.icon && !options.text;
    const label = options.label ?? (iconOnly ? this.#localize(name) : undefined);
    const text = options.text ?? (iconOnly ? '' : this.#localize(name));
    return html`<button
      part="button ${name}"
      class=${classMap({ primary: !!options.primary })}
      aria-label=${ifDefined(label)}
      title=${ifDefined(label)}
      aria-disabled=${options.disabled || nothing}
      aria-pressed=${ifDefined(options.pressed)}
      @click=${options.disabled ? nothing : (): unknown => click()}
    >${options.icon && icon(options.icon)}${text && html`<span .textContent=${text}></span>`}</button>`;
  }

  figures(figures: Figures): TemplateResult {
    const localize = this.#localize;
    // The stylesheet makes long figures smaller before it wraps them, and needs their length for that.
    let characters = 0;
    const items = Object.entries(figures).map(([name, value]) => {
      const text = typeof value === 'number' ? localize.number(value) : value;
      characters += 1 + Math.max(3, text.length);
      return html`<div part="stat ${name}"><dt .textContent=${localize(name)}></dt><dd translate="no" .textContent=${text}></dd></div>`;
    });
    // Unlike `styleMap`, the `style` property works under a strict content security policy.
    return html`<dl .style=${`--_characters:${characters}`}>${items}</dl>`;
  }

  /** A dialog that the player has opened. It covers the whole frame, and `Dialogs` makes the rest inert. */
  dialog(title: string, body: Content, buttons: Content, classes = ''): TemplateResult {
    return html`<div class="overlay dimmed wide ${classes}">
      <dialog open class="card" part="dialog" aria-labelledby="title">${cardContent(title, body, buttons)}</dialog>
    </div>`;
  }

  /**
   * The card for a pause or a result. It covers only the board, and the bars still work. It is no `<dialog>`, since in
   * Chromium an open one stops Escape from closing the page's own dialogs. A `delayed` card fades in after a moment.
   */
  card(
    title: string,
    body: Content,
    buttons: Content,
    { delayed = false, celebrates = false } = {},
  ): TemplateResult {
    return html`<div class=${classMap({ overlay: true, dimmed: true, delayed })}>
      <div class="card" part="dialog" role="dialog" aria-labelledby="title">${cardContent(title, body, buttons)}</div>
      ${celebrates ? confetti() : null}
    </div>`;
  }
}
