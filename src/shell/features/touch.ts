import { html } from 'lit';
import type { Cell } from '../../engines/cell.js';
import { icon, type Content } from '../chrome/widgets.js';
import type { Parts } from '../definition.js';
import type { Gesture } from '../input/pointer.js';

type Begin = (point: Cell, event: PointerEvent) => Gesture | undefined;

/** On-screen buttons. They are held like keys; a click with no pointer behind it is a screen reader's. */
export function touchButtons({ settings, commands, chrome }: Parts, icons: Record<string, string>): Content {
  const buttons = Object.entries(icons).map(([name, path]) => {
    const holder = `button ${name}`;
    const hold = (): boolean => commands.hold(holder, { name });
    const letGo = (): void => commands.letGo(holder);
    return html`<button
      part=${holder}
      tabindex="-1"
      aria-label=${chrome.say(name)}
      @pointerdown=${hold}
      @pointerup=${letGo}
      @pointerleave=${letGo}
      @contextmenu=${(event: Event): void => event.preventDefault()}
      @click=${({ detail }: MouseEvent): unknown => !detail && hold() && letGo()}
    >${icon(path)}</button>`;
  });
  return html`<div class="pad ${settings.values.touchControls}" part="controls touch-controls">${buttons}</div>`;
}

/** Before play, a touch scrolls the page and a tap starts the game. A click only gives it the keyboard. */
export function tapToPlay({ session, commands, presence }: Parts, steer: Begin): Begin {
  return (point, event) => {
    const mouse = event.pointerType === 'mouse';
    if (session.steered) return mouse && !presence.focused ? undefined : steer(point, event);
    if (mouse || session.source === 'replay') return;
    return { yieldsToScrolling: true, end: (_, tapped) => tapped && commands.send('confirm') };
  };
}
