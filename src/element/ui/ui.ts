import type { ReactiveElement } from 'lit';
import type { GameError } from '../../core/errors.js';
import type { Session } from '../controllers/session.js';
import { Dialogs } from './dialogs.js';
import type { Localize } from './labels.js';
import { TUNES, type Sound } from './sound.js';
import { Widgets } from './widgets.js';

/** What the element tells the player outside the canvas: texts, dialogs, announcements, errors and sounds. */
export class Ui {
  readonly localize: Localize;
  readonly sound: Sound;
  readonly widgets: Widgets;
  readonly dialogs: Dialogs;
  /** The text of the live region. */
  announcement = '';

  #host: ReactiveElement;
  #session: Session;
  #error: { error: GameError; label: string } | null = null;

  constructor(host: ReactiveElement, session: Session, localize: Localize, sound: Sound) {
    this.#host = host;
    this.#session = session;
    this.localize = localize;
    this.sound = sound;
    this.widgets = new Widgets(localize);
    this.dialogs = new Dialogs(host, session);
    session.on(['open', 'start', 'score', 'pause', 'resume', 'over', 'seek', 'countdown'], () =>
      host.requestUpdate(),
    );
    session.on('start', () => session.match.game.realTime && this.announce(localize('started')));
    session.on('pause', () => this.announce(localize('paused')));
    session.on('resume', () => this.announce(localize('resumed')));
    session.on('over', () => {
      const outcome = session.match.result?.won ? 'won' : 'lost';
      sound.play(TUNES[outcome]);
      this.announce(localize(outcome, { count: session.match.score }));
    });
  }

  /** The text of the error on screen. It stays until it is closed or its cause is fixed. */
  get errorText(): string | null {
    if (!this.#error) return null;
    const { error, label } = this.#error;
    return this.localize('error', {
      code: error.code,
      message: this.localize(label, { message: error.message }),
    });
  }

  requestUpdate(): void {
    this.#host.requestUpdate();
  }

  /** Speaks to screen readers. Autoplay and replays stay quiet. */
  announce(text: string): void {
    if (!this.#session.driver.interactive) return;
    // The same text again would be no change, and would not be spoken.
    this.announcement = text === this.announcement ? `${text}\u00a0` : text;
    this.requestUpdate();
  }

  /** @param label - The label that explains the error to a player, if the usual one for its code does not fit. */
  showError(error: GameError | null, label?: string): void {
    const usual =
      error?.code === 'bad-board' || error?.code === 'load-failed' ? `error-${error.code}` : 'error-other';
    this.#error = error && { error, label: label ?? usual };
    this.requestUpdate();
  }
}
