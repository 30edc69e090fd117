// Back, play, forward, the slider and the speed, for a replay or a solution.
import { html } from 'lit';
import { ICONS } from './icons.js';
import type { Content } from './widgets.js';
import type { Feature, Parts } from '../definition.js';
import type { Session } from '../controllers/session.js';

const COMMAND_WAYS: Record<string, number> = { left: -1, up: -1, right: 1, down: 1 };
const KEY_WAYS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

function step(session: Session, way: number): void {
  session.slide((timeline) => timeline.step(way));
}

/** A replay pauses as a game does, so that the page hears of it. */
function toggle(session: Session): void {
  if (session.source === 'replay' && session.status !== 'over')
    session[session.status === 'playing' ? 'pause' : 'resume']('player');
  else session.slide((timeline) => (timeline.playing ? (timeline.playing = false) : timeline.play()));
}

export function sliderCommands({ session }: Parts): Feature {
  return {
    command({ name }): true | undefined {
      const { timeline, source } = session;
      if (!timeline) return;
      if (name in COMMAND_WAYS) step(session, COMMAND_WAYS[name]);
      else if (name === 'pause' || (name === 'select' && source === 'replay')) toggle(session);
      else if (name === 'cancel') timeline.reel.close();
      else return;
      return true;
    },
  };
}

export function sliderBar({ session, chrome: { say, widgets } }: Parts): Content {
  if (!session.timeline) return null;
  const { playing, rate, reel } = session.timeline;
  const position = Math.floor(session.timeline.position);
  const spell = (value: number): string => (reel.unit === 'ms' ? say.time(value, 1) : say.number(value));
  const drag = ({ target }: Event): void =>
    session.slide((timeline) => timeline.seek((target as HTMLInputElement).valueAsNumber));

  /** The input's own step is one millisecond of a replay. */
  function stride(event: KeyboardEvent): void {
    const way = KEY_WAYS[event.key];
    if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    step(session, way);
  }

  return html`<div class="bar transport" part="controls transport">
    ${widgets.button('back', () => step(session, -1), { icon: ICONS.left, disabled: !position })}
    ${widgets.button(playing ? 'pause' : 'play', () => toggle(session), { icon: playing ? ICONS.pause : ICONS.play, primary: true })}
    ${widgets.button('forward', () => step(session, 1), { icon: ICONS.right, disabled: position >= reel.length })}
    <input
      part="slider"
      type="range"
      max=${reel.length}
      .value=${String(position)}
      aria-label=${say('position')}
      aria-valuetext=${say('position-of', { position: spell(position), length: spell(reel.length) })}
      @keydown=${stride}
      @input=${drag}
    />
    ${widgets.button('rate', () => session.slide((timeline) => timeline.changeRate()), {
      text: `${rate}×`,
      label: say('rate', { rate }),
    })}
    ${widgets.button('close', reel.close, { icon: ICONS.close })}
  </div>`;
}
