import type { GameError } from '../../engines/errors.js';
import type { Saves } from '../saves/saves.js';
import type { Session } from '../session/session.js';
import type { Settings } from '../settings/settings.js';
import { Dialogs } from './dialogs.js';
import { ICONS } from './icons.js';
import type { Say } from './labels.js';
import { Slider } from './slider.js';
import { Sound, TUNES, type Tune } from './sound.js';
import { Widgets, type Content } from './widgets.js';

/** Clocks and the slider show tenths of a second. */
const TICK_MS = 100;

interface Needs {
  root: ShadowRoot;
  say: Say;
  settings: Settings;
  session: Session;
  saves: Saves;
  view: { realTime?: boolean; showsClock?(): boolean };
  /** Asks Lit to render. */
  invalidate(): void;
}

/** All around the picture that is read, heard or pressed. */
export class Chrome {
  readonly say: Say;
  readonly widgets: Widgets;
  readonly dialogs: Dialogs;
  readonly slider: Slider;
  /** The text or the controls are out of date. */
  readonly invalidate: () => void;
  announcement = '';
  /** An error that stays on show until it is closed or mended. */
  error: GameError | null = null;

  #needs: Needs;
  #sound = new Sound();
  #tick = 0;
  #errorLabel = '';

  constructor(needs: Needs) {
    this.#needs = needs;
    this.say = needs.say;
    this.invalidate = needs.invalidate;
    this.widgets = new Widgets(this.say);
    this.dialogs = new Dialogs(needs.root, this.invalidate);
    this.slider = new Slider(needs.session, this.widgets);
  }

  /** The text of the error on show. */
  get notice(): string | null {
    const { say, error } = this;
    return (
      error && say('error', { code: error.code, message: say(this.#errorLabel, { message: error.message }) })
    );
  }

  /** Speaks to screen readers. Only a player's own game does. */
  announce = (text: string): void => {
    if (this.#needs.session.source !== 'player') return;
    // The same text again would be no change, and go unspoken.
    this.announcement = text === this.announcement ? `${text}\u00a0` : text;
    this.invalidate();
  };

  chime(tune: Tune): void {
    const { settings, saves, session } = this.#needs;
    if (settings.values.sound && !saves.data.muted && session.source !== 'autoplay') this.#sound.play(tune);
  }

  /** @param label - The error in a player's words, where a player caused it. */
  showError(error: GameError | null, label?: string): void {
    this.error = error;
    this.#errorLabel =
      label ?? (/^(bad-board|load-failed)$/.test(`${error?.code}`) ? `error-${error?.code}` : 'error-other');
    this.invalidate();
  }

  hear(event: string): void {
    const { session, view } = this.#needs;
    if (event === 'over') {
      const outcome = session.match.result?.won ? 'won' : 'lost';
      this.chime(TUNES[outcome]);
      this.announce(this.say(outcome, { count: session.match.score }));
    } else if (event === 'start' && view.realTime) this.announce(this.say('started'));
    else if (event === 'pause' || event === 'resume') this.announce(this.say(`${event}d`));
    else if (event === 'sight' || event === 'disconnect') this.#sound.close();
  }

  /** Keeps a running clock and the slider up to date. */
  frame(): number {
    const { session, view } = this.#needs;
    const { timeline, match } = session;
    const ticking = match.status === 'playing' && view.showsClock?.();
    const ms = timeline ? timeline.position : ticking ? match.timeMs : 0;
    const tick = Math.floor(ms / TICK_MS) + Number(!!timeline?.playing) / 2;
    if (tick !== this.#tick) this.invalidate();
    this.#tick = tick;
    return ticking && !timeline ? TICK_MS - (ms % TICK_MS) : Infinity;
  }

  muteButton(): Content {
    const { settings, saves } = this.#needs;
    const { muted } = saves.data;
    const toggle = (): void => {
      saves.change((data) => (data.muted = !muted));
      this.invalidate();
    };
    const look = { icon: muted ? ICONS.muted : ICONS.sound, pressed: muted };
    return settings.values.sound ? this.widgets.button('mute', toggle, look) : null;
  }
}
