import { html } from 'lit';
import type { Command } from '../input/commands.js';
import type { Session } from '../session/session.js';
import { ICONS } from './icons.js';
import type { Content, Widgets } from './widgets.js';

const COMMAND_WAYS: Record<string, number> = { left: -1, up: -1, right: 1, down: 1 };
const KEY_WAYS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** Back, play, forward, the slider and the speed, for a replay or a solution. */
export class Slider {
  #session: Session;
  #widgets: Widgets;

  constructor(session: Session, widgets: Widgets) {
    this.#session = session;
    this.#widgets = widgets;
  }

  command({ name }: Command): true | undefined {
    const { timeline, source } = this.#session;
    if (!timeline) return;
    if (name in COMMAND_WAYS) this.#step(COMMAND_WAYS[name]);
    else if (name === 'pause' || (name === 'select' && source === 'replay')) this.#toggle();
    else if (name === 'cancel') timeline.reel.close();
    else return;
    return true;
  }

  render(): Content {
    const [session, widgets] = [this.#session, this.#widgets];
    if (!session.timeline) return null;
    const { say } = widgets;
    const { playing, rate, reel } = session.timeline;
    const position = Math.floor(session.timeline.position);
    const spell = (value: number): string => (reel.unit === 'ms' ? say.time(value, 1) : say.number(value));
    const drag = ({ target }: Event): void =>
      session.slide((timeline) => timeline.seek((target as HTMLInputElement).valueAsNumber));
    return html`<div class="bar transport" part="controls transport">
      ${widgets.button('back', () => this.#step(-1), { icon: ICONS.left, disabled: !position })}
      ${widgets.button(playing ? 'pause' : 'play', this.#toggle, { icon: playing ? ICONS.pause : ICONS.play, primary: true })}
      ${widgets.button('forward', () => this.#step(1), { icon: ICONS.right, disabled: position >= reel.length })}
      <input
        part="slider"
        type="range"
        max=${reel.length}
        .value=${String(position)}
        aria-label=${say('position')}
        aria-valuetext=${say('position-of', { position: spell(position), length: spell(reel.length) })}
        @keydown=${this.#stride}
        @input=${drag}
      />
      ${widgets.button('rate', () => session.slide((timeline) => timeline.changeRate()), {
        text: `${rate}×`,
        label: say('rate', { rate }),
      })}
      ${widgets.button('close', reel.close, { icon: ICONS.close })}
    </div>`;
  }

  #step(way: number): void {
    this.#session.slide((timeline) => timeline.step(way));
  }

  /** The input's own step is one millisecond of a replay. */
  #stride = (event: KeyboardEvent): void => {
    const way = KEY_WAYS[event.key];
    if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#step(way);
  };

  /** A replay pauses as a game does, so that the page hears of it. */
  #toggle = (): void => {
    const session = this.#session;
    if (session.source === 'replay' && session.status !== 'over')
      session[session.status === 'playing' ? 'pause' : 'resume']('player');
    else session.slide((timeline) => (timeline.playing ? (timeline.playing = false) : timeline.play()));
  };
}
