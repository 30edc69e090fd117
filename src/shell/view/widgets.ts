import { html, nothing, type TemplateResult } from 'lit';
import type { Controls } from '../input/controls.js';
import type { Say } from '../labels.js';
import type { Timeline } from '../timeline.js';
import { ICONS } from './icons.js';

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

const SLIDER_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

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

  /** On-screen buttons. They are held like keys; a click with no pointer behind it is a screen reader's. */
  pad(controls: Controls, icons: Record<string, string>, mode: string): TemplateResult {
    return html`<div class="pad ${mode}" part="controls touch-controls">${Object.entries(icons).map(
      ([name, path]) => {
        const holder = `button ${name}`;
        const letGo = (): void => controls.letGo(holder);
        return html`<button
        part=${holder}
        tabindex="-1"
        aria-label=${this.say(name)}
        @pointerdown=${(): unknown => controls.hold(holder, name)}
        @pointerup=${letGo}
        @pointerleave=${letGo}
        @contextmenu=${(event: Event): void => event.preventDefault()}
        @click=${({ detail }: MouseEvent): void => {
          if (!detail && controls.hold(holder, name)) letGo();
        }}
      >${icon(path)}</button>`;
      },
    )}</div>`;
  }

  /** Back, play, forward, the slider and the speed, for a replay or a solution. */
  transport(
    timeline: Timeline,
    spell: (position: number) => string | number,
    act: { toggle(): void; seek(position: number): void; changeRate(): void; close(): void },
  ): TemplateResult {
    const { playing, rate, reel } = timeline;
    const position = Math.floor(timeline.position);
    const progress = this.say('position-of', { position: spell(position), length: spell(reel.length) });
    // The slider's own step is one millisecond of a replay.
    const stride = (event: KeyboardEvent): void => {
      const way = SLIDER_KEYS[event.key];
      if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      act.seek(Math.floor(timeline.position) + way * reel.stride);
    };
    return html`<div class="bar transport" part="controls transport">
      ${this.button('back', () => act.seek(position - reel.stride), { icon: ICONS.left, disabled: !position })}
      ${this.button(playing ? 'pause' : 'play', act.toggle, { icon: playing ? ICONS.pause : ICONS.play, primary: true })}
      ${this.button('forward', () => act.seek(position + reel.stride), {
        icon: ICONS.right,
        disabled: position >= reel.length,
      })}
      <input
        part="slider"
        type="range"
        max=${reel.length}
        .value=${String(position)}
        aria-label=${this.say('position')}
        aria-valuetext=${progress}
        @keydown=${stride}
        @input=${({ target }: Event): void => act.seek((target as HTMLInputElement).valueAsNumber)}
      />
      ${this.button('rate', act.changeRate, { text: `${rate}×`, label: this.say('rate', { rate }) })}
      ${this.button('close', act.close, { icon: ICONS.close })}
    </div>`;
  }
}
