import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { Match } from '../../../core/match.js';
import type { Command, Commands } from '../../../element/input/commands.js';
import type { Settings } from '../../../element/settings/settings.js';
import type { Content } from '../../../element/ui/widgets.js';
import { tetris, type TetrisOptions } from '../rules/game.js';

const STRIP: TetrisOptions = { rules: 'modern', rows: 4, sequence: 'I' };
/** From left to right across the strip. */
const ACTIONS = ['left', 'soft-drop', 'right'] as const;

/** A strip of field in the menu, in which to try the handling. It is a match of its own, which runs while a key is held. */
export class HandlingTrial {
  #settings: Settings;
  #commands: Commands;
  #button = createRef<HTMLElement>();
  #match = new Match(tetris, STRIP);
  #running = false;

  constructor(settings: Settings, commands: Commands) {
    this.#settings = settings;
    this.#commands = commands;
  }

  handleCommand({ name }: Command): boolean {
    const action = ACTIONS.find((it) => it === name);
    if (!action || !this.#button.value?.matches(':focus')) return false;
    // At once, since a tap may be over before the next frame.
    if (this.#running) this.#match.press(action);
    else this.#run(performance.now());
    return true;
  }

  render(label: string): Content {
    const point = (event: PointerEvent): void => this.#point(event);
    return html`<button class="trial" part="button trial" ${ref(this.#button)} @pointerdown=${point} @pointerup=${point} @pointerleave=${point}>
      <svg viewBox="0 0 10 4" aria-hidden="true"><path d=${this.#outline()}></path></svg>
      <span class="note" .textContent=${label}></span>
    </button>`;
  }

  #outline(): string {
    const cells = this.#match.state.active?.cells ?? [];
    return cells.map(({ x, y }) => `M${x}.05 ${y}.05h.9v.9h-.9`).join('');
  }

  #run(sinceMs: number): void {
    const nowMs = performance.now();
    const held = ACTIONS.filter((action) => this.#commands.held.includes(action));
    const { das, arr, sdf } = this.#settings.values as TetrisOptions;
    this.#match.set({ das, arr, sdf });
    this.#match.advance(nowMs - sinceMs);
    if (this.#match.steps) this.#match = new Match(tetris, STRIP);
    for (const action of ACTIONS) {
      if (held.includes(action)) this.#match.press(action);
      else this.#match.release(action);
    }
    const button = this.#button.value;
    button?.querySelector('path')?.setAttribute('d', this.#outline());
    this.#running = !!button && held.length > 0;
    if (this.#running) button?.ownerDocument.defaultView?.requestAnimationFrame(() => this.#run(nowMs));
  }

  #point({ type, currentTarget, clientX }: PointerEvent): void {
    if (type !== 'pointerdown') return this.#commands.release('trial');
    const button = currentTarget as HTMLElement;
    const { left, width } = button.getBoundingClientRect();
    button.focus();
    this.#commands.hold('trial', { name: ACTIONS[Math.floor((ACTIONS.length * (clientX - left)) / width)] });
  }
}
