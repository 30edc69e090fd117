import type { GameError } from '../../core/errors.js';
import type { Session } from '../controllers/session.js';
import { Dialogs } from './dialogs.js';
import type { Say } from './labels.js';
import { TUNES, type Tune } from './tunes.js';
import { Widgets } from './widgets.js';

/** Clocks and the slider show tenths of a second. */
const TICK_MS = 100;

interface Needs {
  root: ShadowRoot;
  say: Say;
  session: Session;
  view: { realTime?: boolean; showsClock?(): boolean };
  /** Asks Lit to render. */
  invalidate(): void;
}

/** All around the picture that is read, heard or pressed. */
export class Chrome {
  readonly say: Say;
  readonly widgets: Widgets;
  readonly dialogs: Dialogs;
  /** The text or the controls are out of date. */
  readonly invalidate: () => void;
  announcement = '';
  /** An error that stays on show until it is closed or mended. */
  error: GameError | null = null;
  /** Plays a tune. It is silent until the sound feature takes it over. */
  chime: (tune: Tune) => void = () => {};

  #needs: Needs;
  #tick = 0;
  #errorLabel = '';

  constructor(needs: Needs) {
    this.#needs = needs;
    this.say = needs.say;
    this.invalidate = needs.invalidate;
    this.widgets = new Widgets(this.say);
    this.dialogs = new Dialogs(needs.root, this.invalidate);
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
}
