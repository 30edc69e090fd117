import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { reducedMotion } from '../canvas/motion.js';
import type { Session } from '../controllers/session.js';
import { TUNES } from './sound.js';
import type { Ui } from './ui.js';
import type { Content } from './widgets.js';

/** Flashes a few words over the board, such as a new level. */
export class CallOuts {
  #line = createRef<HTMLElement>();
  #animation?: Animation;
  /** What the present step has to say, from the game and from here. */
  #pending: string[] = [];
  #level = 0;

  constructor(session: Session, ui: Ui) {
    session.on(['open', 'seek'], () => {
      this.#animation?.finish();
      this.#level = session.match.level;
    });
    session.on('step', () => {
      const { level } = session.match;
      if (level > this.#level) {
        const text = ui.localize('level-reached', { count: level });
        this.show(text);
        ui.announce(text);
        ui.sound.play(TUNES.level);
      }
      this.#level = level;
    });
    session.on('settled', () => (this.#pending = []));
  }

  /** Texts that follow from one change are shown together. */
  show(text: string, scale = 1): void {
    const line = this.#line.value;
    if (!line || reducedMotion()) return;
    this.#pending.push(text);
    line.textContent = this.#pending.join('\n');
    if (this.#pending.length === 1) line.style.scale = String(scale);
    this.#animation?.cancel();
    this.#animation = line.animate({ opacity: [0, 1, 1, 1, 1, 0], translate: ['0 8px', '0 -8px'] }, 1100);
    this.#animation.onfinish = (): void => line.replaceChildren();
  }

  render(): Content {
    return html`<div class="decor" aria-hidden="true"><p class="call-out" part="call-out" ${ref(this.#line)}></p></div>`;
  }
}
