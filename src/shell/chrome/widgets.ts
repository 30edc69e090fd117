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

/** The pieces that every game's frame is made of. A `name` is at once a label and a part. */
export class Widgets {
  readonly say: Say;

  constructor(say: Say) {
    this.say = say;
  }

  /** A disabled button stays focusable, so that the focus is not lost when Undo runs out. */
  button(name: string, click: () => unknown, look: ButtonLook = {}): TemplateResult {
    const label = look.label ?? (look.icon && !look.text ? this.say(name) : nothing);
    return html`<button
      part="button ${name}"
      class=${look.primary ? 'primary' : ''}
      aria-label=${label}
      title=${label}
      aria-disabled=${look.disabled || nothing}
      aria-pressed=${look.pressed ?? nothing}
      @click=${look.disabled ? nothing : (): unknown => click()}
    >${look.icon && icon(look.icon)}${look.text ?? (look.icon ? '' : this.say(name))}</button>`;
  }

  stats(stats: Record<string, string | number>): TemplateResult {
    return html`<dl>${Object.entries(stats).map(
      ([name, value]) => html`<div part="stat ${name}"><dt>${this.say(name)}</dt><dd>${value}</dd></div>`,
    )}</dl>`;
  }

  /** @param place - Class names, which move the card away from what it should not cover. */
  dialog(title: string, body: Content, buttons: Content, place = ''): TemplateResult {
    return html`<div class="overlay dimmed ${place}">
      <div class="card" part="dialog" role="dialog" aria-labelledby="title">
        <p id="title" class="title">${title}</p>
        ${body}
        <div class="row">${buttons}</div>
      </div>
    </div>`;
  }
}
