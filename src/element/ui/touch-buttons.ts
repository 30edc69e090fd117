import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { splitAction } from '../../core/players.js';
import type { Commands } from '../input/commands.js';
import { DIRECTIONS } from '../input/controls.js';
import { commandName } from './key-names.js';
import type { Localize } from './labels.js';
import { icon, type Content } from './widgets.js';

/** A thumb can slide from one of these to the next. Sliding onto a drop or a turn would be an accident. */
const MOVES = [...DIRECTIONS, 'soft-drop'];

/** The buttons that move go under one thumb. The others, or the second player's, go under the other. */
function isUnderFirstThumb(name: string): boolean {
  return MOVES.includes(name) || name === 'select';
}

/** It is held like a key. A click with no pointer behind it comes from a screen reader. */
function renderButton(name: string, path: string, commands: Commands, localize: Localize): Content {
  const holder = `button ${name}`;
  const label = commandName(localize, name);
  const hold = (): boolean => commands.hold(holder, { name });
  const release = (): void => commands.release(holder);
  const press = ({ target, pointerId }: PointerEvent): void => {
    // A browser ties a finger to the element that it first touched, and would not report the next button.
    if ((target as Element).hasPointerCapture(pointerId))
      (target as Element).releasePointerCapture(pointerId);
    // A finger enters a button before it goes down there.
    if (!commands.isHeldBy(holder)) hold();
  };
  const enter = ({ buttons }: PointerEvent): void => {
    if (buttons && MOVES.includes(splitAction(name).action) && !commands.isHeldBy(holder)) hold();
  };
  return html`<button
    part=${holder}
    tabindex="-1"
    aria-label=${label}
    @pointerdown=${press}
    @pointerenter=${enter}
    @pointerup=${release}
    @pointerleave=${release}
    @contextmenu=${(event: Event): void => event.preventDefault()}
    @click=${({ detail }: MouseEvent): unknown => !detail && hold() && release()}
  >${path ? icon(path) : html`<span .textContent=${label}></span>`}</button>`;
}

/** @param icons - The path of each command's icon. A command without one shows its label. */
export function renderTouchButtons(
  icons: Record<string, string>,
  mode: unknown,
  commands: Commands,
  localize: Localize,
): Content {
  const forTwo = Object.keys(icons).some((name) => splitAction(name).player === 2);
  const thumbs = [true, false].map((first) => {
    const names = Object.keys(icons).filter((name) => isUnderFirstThumb(name) === first);
    if (!names.length) return null;
    const cross = names.some((name) => splitAction(name).action === 'up');
    const player = first ? 1 : 2;
    return html`<div class=${classMap({ thumb: true, cross, [`player-${player}`]: forTwo })}>
      ${repeat(
        names,
        (name) => name,
        (name) => renderButton(name, icons[name], commands, localize),
      )}
      ${forTwo ? html`<span class="player" aria-hidden="true" .textContent=${localize.number(player)}></span>` : null}
    </div>`;
  });
  return html`<div class="pad ${mode}" part="controls touch-controls">${thumbs}</div>`;
}
