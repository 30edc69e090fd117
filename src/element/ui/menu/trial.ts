import { html } from 'lit';
import type { Cell } from '../../../core/cell.js';
import type { Game } from '../../../core/game.js';
import { Match } from '../../../core/match.js';
import type { Parts } from '../../definition.js';
import type { Trial } from './offer.js';

const STRIP: object = { rules: 'modern', rows: 4, sequence: 'I' };
const ACTIONS = ['left', 'soft-drop', 'right'];

/** A strip of field in which to try the handling. It is a match of its own, which runs while something is held. */
export function trial({ settings, commands, presence }: Parts, game: Game): Trial {
  const root = presence.host.shadowRoot as ShadowRoot;
  const deal = (): Match => new Match(game, STRIP);
  let match = deal();
  let running = false;

  const outline = (): string =>
    (match.state as { active: { cells: Cell[] } }).active.cells
      .map(({ x, y }) => `M${x}.05 ${y}.05h.9v.9h-.9`)
      .join('');

  function run(sinceMs: number): void {
    const nowMs = performance.now();
    const held = ACTIONS.filter((action) => commands.held.includes(action));
    const { das, arr, sdf } = settings.values;
    match.set({ das, arr, sdf } as never);
    match.advance(nowMs - sinceMs);
    if (match.engine.steps) match = deal();
    for (const action of ACTIONS) match[held.includes(action) ? 'press' : 'release'](action);
    root.querySelector('.trial path')?.setAttribute('d', outline());
    running = held.length > 0;
    if (running) presence.view.requestAnimationFrame(() => run(nowMs));
  }

  function point({ type, currentTarget, clientX }: PointerEvent): void {
    if (type !== 'pointerdown') return commands.letGo('trial');
    const strip = currentTarget as HTMLElement;
    const { left, width } = strip.getBoundingClientRect();
    strip.focus();
    commands.hold('trial', { name: ACTIONS[Math.floor((3 * (clientX - left)) / width)] });
  }

  return {
    take({ name }): boolean {
      if (!root.activeElement?.matches('.trial') || !ACTIONS.includes(name)) return false;
      // At once, since a tap may be over before the next frame.
      if (running) match.press(name);
      else run(performance.now());
      return true;
    },
    render: (label) =>
      html`<button class="trial" part="button trial" @pointerdown=${point} @pointerup=${point} @pointerleave=${point} @click=${({ currentTarget }: Event): void => (currentTarget as HTMLElement).focus()}>
        <svg viewBox="0 0 10 4" aria-hidden="true"><path d=${outline()}></path></svg>
        <span class="note" .textContent=${label}></span>
      </button>`,
  };
}
