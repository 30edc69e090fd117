import { html, nothing, type TemplateResult } from 'lit';
import type { Say } from './labels.js';

export type Content = TemplateResult | string | null | undefined | Content[];

export interface ButtonLook {
  /** With an icon and no `text`, the label is the button's name and tooltip. */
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

/**
 * The pieces that every game's frame is made of. A `name` is at once a label and a part.
 * Text is bound as `textContent`, because page translation replaces the text nodes that Lit would write to.
 */
export class Widgets {
  readonly say: Say;

  constructor(say: Say) {
    this.say = say;
  }

  /** A disabled button stays focusable, so that the focus is not lost when Undo runs out. */
  button(name: string, click: () => unknown, look: ButtonLook = {}): TemplateResult {
    const label = look.label ?? (look.icon && !look.text ? this.say(name) : nothing);
    const text = look.text ?? (look.icon ? '' : this.say(name));
    return html`<button
      part="button ${name}"
      class=${look.primary ? 'primary' : ''}
      aria-label=${label}
      title=${label}
      aria-disabled=${look.disabled || nothing}
      aria-pressed=${look.pressed ?? nothing}
      @click=${look.disabled ? nothing : (): unknown => click()}
    >${look.icon && icon(look.icon)}${text && html`<span .textContent=${text}></span>`}</button>`;
  }

  stats(stats: Record<string, string | number>): TemplateResult {
    const { say } = this;
    // The figures get smaller as they get longer, before they need another line.
    let characters = 0;
    const figures = Object.entries(stats).map(([name, value]) => {
      const figure = typeof value === 'number' ? say.number(value) : value;
      characters += 1 + Math.max(3, figure.length);
      return html`<div part="stat ${name}"><dt .textContent=${say(name)}></dt><dd translate="no" .textContent=${figure}></dd></div>`;
    });
    return html`<dl .style=${`--_characters:${characters}`}>${figures}</dl>`;
  }

  /** @param place - Class names, which move the card away from what it should not cover. */
  dialog(title: string, body: Content, buttons: Content, place = ''): TemplateResult {
    return html`<div class="overlay dimmed ${place}">
      <div class="card" part="dialog" role="dialog" aria-labelledby="title">
        <p id="title" class="title" .textContent=${title}></p>
        ${body}
        <div class="row">${buttons}</div>
      </div>
    </div>`;
  }
}
