import { html } from 'lit';
import { commandName } from './labels.js';
import { icon, type Content } from './widgets.js';
import type { Parts } from '../definition.js';

/** These go under one thumb, and all others under the other. */
const MOVES = /^(left|right|up|down|soft-drop|select)$/;

/** On-screen buttons. They are held like keys; a click with no pointer behind it is a screen reader's. */
export function touchButtons({ settings, commands, chrome }: Parts, icons: Record<string, string>): Content {
  const button = (name: string): Content => {
    const holder = `button ${name}`;
    const hold = (): boolean => commands.hold(holder, { name });
    const letGo = (): void => commands.letGo(holder);
    return html`<button
      part=${holder}
      tabindex="-1"
      aria-label=${commandName(chrome.say, name)}
      @pointerdown=${hold}
      @pointerup=${letGo}
      @pointerleave=${letGo}
      @contextmenu=${(event: Event): void => event.preventDefault()}
      @click=${({ detail }: MouseEvent): unknown => !detail && hold() && letGo()}
    >${icon(icons[name])}</button>`;
  };
  const thumbs = [true, false].map((moves) => {
    const names = Object.keys(icons).filter((name) => MOVES.test(name) === moves);
    const shape = names.some((name) => name.endsWith('up')) ? 'cross' : '';
    return names.length ? html`<div class="thumb ${shape}">${names.map(button)}</div>` : null;
  });
  return html`<div class="pad ${settings.values.touchControls}" part="controls touch-controls">${thumbs}</div>`;
}
