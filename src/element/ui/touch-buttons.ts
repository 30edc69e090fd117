import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { splitAction } from '../../core/players.js';
import type { Commands } from '../input/commands.js';
import { commandName } from './key-names.js';
import type { Localize } from './labels.js';
import { icon, type Content } from './widgets.js';

/** These go under one thumb, and all others under the other. */
const MOVES = /^(left|right|up|down|soft-drop|select)$/;

/** On-screen buttons. They are held like keys. A click with no pointer behind it comes from a screen reader. */
export function renderTouchButtons(
  icons: Record<string, string>,
  mode: unknown,
  commands: Commands,
  localize: Localize,
): Content {
  const button = (name: string): Content => {
    const holder = `button ${name}`;
    const hold = (): boolean => commands.hold(holder, { name });
    const release = (): void => commands.release(holder);
    const label = commandName(localize, name);
    return html`<button
      part=${holder}
      tabindex="-1"
      aria-label=${label}
      @pointerdown=${hold}
      @pointerup=${release}
      @pointerleave=${release}
      @contextmenu=${(event: Event): void => event.preventDefault()}
      @click=${({ detail }: MouseEvent): unknown => !detail && hold() && release()}
    >${icons[name] ? icon(icons[name]) : html`<span .textContent=${label}></span>`}</button>`;
  };
  const thumbs = [true, false].map((moves) => {
    const names = Object.keys(icons).filter((name) => MOVES.test(name) === moves);
    const cross = names.some((name) => splitAction(name).action === 'up');
    return names.length
      ? html`<div class=${classMap({ thumb: true, cross })}>${repeat(names, (name) => name, button)}</div>`
      : null;
  });
  return html`<div class="pad ${mode}" part="controls touch-controls">${thumbs}</div>`;
}
