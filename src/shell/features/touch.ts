import { html } from 'lit';
import type { Cell } from '../../engines/cell.js';
import { commandName } from '../chrome/labels.js';
import { icon, type Content } from '../chrome/widgets.js';
import type { Feature, Parts } from '../definition.js';
import type { Gesture } from '../input/pointer.js';

type Begin = (point: Cell, event: PointerEvent) => Gesture | undefined;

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

/** From Play onward, no touch in the frame scrolls the page. */
export function holdPageStill({ session, stage }: Parts): Feature {
  return {
    hear(news): void {
      if (news === 'render')
        stage.surface.frame.classList.toggle('steered', session.steered || session.phase === 'counting');
    },
  };
}

/** Before play, a touch scrolls the page and a tap starts the game. A click only gives it the keyboard. */
export function tapToPlay({ session, commands, presence }: Parts, steer: Begin): Begin {
  return (point, event) => {
    const mouse = event.pointerType === 'mouse';
    if (session.steered) return mouse && !presence.focused ? undefined : steer(point, event);
    if (session.phase === 'counting') return {};
    if (mouse || session.source === 'replay') return;
    return { yieldsToScrolling: true, end: (_, tapped) => tapped && commands.send('confirm') };
  };
}
