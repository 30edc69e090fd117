import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Session } from '../controllers/session.js';
import type { Command, CommandHandler } from '../input/commands.js';
import { ICONS } from './icons.js';
import type { Ui } from './ui.js';
import type { Content } from './widgets.js';

const STEP_BY_COMMAND: Record<string, number> = { left: -1, up: -1, right: 1, down: 1 };
const STEP_BY_KEY: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** Back, play, forward, the slider and the speed, for a replay, a solution or the pages of a diagram. */
export class Slider implements CommandHandler {
  #session: Session;
  #ui: Ui;

  constructor(session: Session, ui: Ui) {
    this.#session = session;
    this.#ui = ui;
  }

  handleCommand({ name }: Command): true | undefined {
    const { timeline, driver } = this.#session;
    if (!timeline) return;
    if (name in STEP_BY_COMMAND) this.#step(STEP_BY_COMMAND[name]);
    else if (name === 'pause' || (name === 'select' && driver.timeline)) this.#toggle();
    else if (name === 'cancel') timeline.content.close();
    else return;
    return true;
  }

  render(): Content {
    const session = this.#session;
    if (!session.timeline) return null;
    const { localize, widgets } = this.#ui;
    const { playing, rate, content } = session.timeline;
    const position = Math.floor(session.timeline.position);
    // Pages are counted from 1, and moves from none.
    const first = content.unit === 'pages' ? 1 : 0;
    const format = (value: number): string =>
      content.unit === 'ms' ? localize.time(value, 1) : localize.number(value + first);
    const drag = ({ target }: Event): void =>
      session.withTimeline((timeline) => timeline.seek((target as HTMLInputElement).valueAsNumber - first));
    return html`<div class="bar transport" part="controls transport">
      ${widgets.button('back', () => this.#step(-1), { icon: ICONS.left, disabled: !position })}
      ${widgets.button(playing ? 'pause' : 'play', () => this.#toggle(), { icon: playing ? ICONS.pause : ICONS.play, primary: true })}
      ${widgets.button('forward', () => this.#step(1), { icon: ICONS.right, disabled: position >= content.length })}
      <input
        part="slider"
        type="range"
        min=${first}
        max=${content.length + first}
        .value=${live(String(position + first))}
        aria-label=${localize('position')}
        aria-valuetext=${localize('position-of', { position: format(position), length: format(content.length) })}
        @keydown=${(event: KeyboardEvent): void => this.#stepByKey(event)}
        @input=${drag}
      />
      ${widgets.button('rate', () => session.withTimeline((timeline) => timeline.changeRate()), {
        text: `${rate}×`,
        label: localize('rate', { rate }),
      })}
      ${widgets.button('close', content.close, { icon: ICONS.close })}
    </div>`;
  }

  #step(direction: number): void {
    this.#session.withTimeline((timeline) => timeline.step(direction));
  }

  /** The input's own step would be one millisecond of a replay. */
  #stepByKey(event: KeyboardEvent): void {
    const direction = STEP_BY_KEY[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#step(direction);
  }

  /** A replay pauses as a game does, so that the page gets the events. */
  #toggle(): void {
    const session = this.#session;
    if (!session.driver.timeline || session.status === 'over') {
      session.withTimeline((timeline) => (timeline.playing ? (timeline.playing = false) : timeline.play()));
    } else if (session.status === 'playing') session.pause('player');
    else session.resume('player');
  }
}
