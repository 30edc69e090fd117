import { html } from 'lit';
import { ICONS } from '../../shell/view/icons.js';
import type { Content } from '../../shell/view/widgets.js';
import type { Arrow } from './controls.js';
import type { TrafficJam } from './traffic-jam.js';

/** So many levels fit one page of the picker. */
const PAGE_LEVELS = 60;

/** The dialogs that a player opens: the level picker, and the box of puzzle text. */
export class Dialogs {
  #game: TrafficJam;
  #render: (() => Content) | null = null;

  constructor(game: TrafficJam) {
    this.#game = game;
  }

  get open(): boolean {
    return this.#render !== null;
  }

  render(): Content {
    return this.#render?.();
  }

  close = (): void => {
    this.#render = null;
    this.#game.requestUpdate();
  };

  /** Opens the picker at the page that has this level. */
  showLevels(level: number): void {
    const first = level - ((level - 1) % PAGE_LEVELS);
    void this.#show(() => this.#renderPicker(first), '.picker .primary');
  }

  showText(text: string): void {
    void this.#show(() => this.#renderText(text), 'textarea').then(() => this.#box?.select());
  }

  /** Arrows go from level to level in the picker. */
  step([axis, way]: Arrow): void {
    const picker = this.#find('.picker');
    if (!picker) return;
    const buttons = [...picker.children] as HTMLElement[];
    const { direction, gridTemplateColumns } = getComputedStyle(picker);
    const stride = axis === 'y' ? gridTemplateColumns.split(' ').length : direction === 'rtl' ? -1 : 1;
    const at = buttons.indexOf(this.#game.shadowRoot?.activeElement as HTMLElement);
    buttons[at < 0 ? 0 : at + way * stride]?.focus();
  }

  get #box(): HTMLTextAreaElement | null {
    return this.#find('textarea') as HTMLTextAreaElement | null;
  }

  async #show(render: () => Content, focusOn: string): Promise<void> {
    this.#render = render;
    this.#game.requestUpdate();
    await this.#game.updateComplete;
    this.#find(focusOn)?.focus({ preventScroll: true });
  }

  #renderPicker(first: number): Content {
    const game = this.#game;
    const { say, widgets, levels } = game;
    const buttons = Array.from({ length: Math.min(PAGE_LEVELS, levels.count - first + 1) }, (_, i) => {
      const level = first + i;
      const current = level === levels.number;
      const stars = game.starsAt(level);
      return html`<button
        part="button level-choice"
        class=${current ? 'primary' : ''}
        aria-current=${current}
        aria-label=${stars ? say('level-stars', { level, count: stars }) : say('level-reached', { count: level })}
        @click=${(): void => game.goToLevel(level)}
      >${level}<span class="stars" aria-hidden="true">${'★'.repeat(stars)}</span></button>`;
    });
    const turn = (name: string, icon: string, to: number): Content =>
      levels.count > PAGE_LEVELS
        ? widgets.button(name, () => this.showLevels(to), { icon, disabled: to < 1 || to > levels.count })
        : null;
    const footer = [
      turn('back', ICONS.left, first - PAGE_LEVELS),
      widgets.button('close', this.close),
      turn('forward', ICONS.right, first + PAGE_LEVELS),
    ];
    return widgets.dialog(say('levels'), html`<div class="picker">${buttons}</div>`, footer, 'wide');
  }

  #renderText(text: string): Content {
    const { say, widgets } = this.#game;
    const title = say('puzzle-text');
    const box = html`<textarea part="puzzle-text" aria-label=${title} spellcheck="false" .value=${text}></textarea>`;
    const load = (): unknown => this.#game.load(this.#box?.value ?? '') && this.close();
    const footer = [widgets.button('close', this.close), widgets.button('ok', load, { primary: true })];
    return widgets.dialog(title, box, footer, 'wide');
  }

  #find(selector: string): HTMLElement | null {
    return this.#game.renderRoot.querySelector(selector);
  }
}
