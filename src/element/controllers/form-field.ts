import type { ReactiveController, ReactiveElement } from 'lit';
import { formatRecording } from '../../core/read-recording.js';
import { attempt } from '../attempt.js';
import type { AnyGame, AnyMatch } from '../match-types.js';
import { randomSeed } from '../settings/seeds.js';
import type { Settings } from '../settings/settings.js';
import type { Localize } from '../ui/labels.js';
import { restoreMatch } from './create-match.js';
import type { Session } from './session.js';
import type { Visibility } from './visibility.js';

interface Dependencies {
  settings: Settings;
  session: Session;
  visibility: Visibility;
  localize: Localize;
  /** Whether `required` asks for a win, and not only for the end, in a game without a goal. */
  mustWin(): boolean;
}

/** Makes the element a form field whose value is the player's recording, and tells CSS the game's status. */
export class FormField implements ReactiveController {
  readonly internals: ElementInternals;
  /** By its own attribute or by a `<fieldset>`. */
  disabled = false;

  #host: ReactiveElement;
  #game: AnyGame;
  #dependencies: Dependencies;
  /** The player's latest game that has begun. A replay, autoplay or an unstarted game does not replace it. */
  #run: AnyMatch | null = null;
  #customError = '';
  /** Stands for a running game in the form's data, since writing a line takes as long as the game is long. */
  #token = `running-${randomSeed()}`;

  constructor(host: ReactiveElement, game: AnyGame, dependencies: Dependencies) {
    this.internals = host.attachInternals();
    this.#host = host;
    this.#game = game;
    this.#dependencies = dependencies;
    const { settings, session } = dependencies;
    host.addController(this);
    session.on(['open', 'start', 'pause', 'resume', 'over'], () => {
      const { driver, match, status } = session;
      if (driver.interactive && status !== 'ready') this.#run = match;
      // An unfinished game that the player gave up is gone.
      else if (driver.interactive && !this.#run?.result) this.#run = null;
      this.#update();
    });
    session.on('seek', () => this.#updateStates());
    settings.on('change', ({ changed }) => {
      // A run under other rules, or on another board, is not what the form asks for.
      const reshaped = changed.some((name) => name in game.options && !settings.table[name].live);
      if (reshaped && this.#run !== session.match && this.#host.hasUpdated) this.#run = null;
      this.#update();
    });
  }

  /** The recording as one line. */
  get value(): string {
    const { session } = this.#dependencies;
    session.catchUp();
    const recording = this.#submitted?.recording;
    return recording ? formatRecording(recording) : '';
  }

  get hasRun(): boolean {
    return !!this.#run;
  }

  /** Whether the form holds a finished game. */
  get holdsResult(): boolean {
    return !!this.#dependencies.settings.values.name && !!this.#run?.result;
  }

  get #submitted(): AnyMatch | null {
    const { driver, origin } = this.#dependencies.session;
    return this.#run ?? (driver.interactive && origin !== 'placeholder' ? driver.match : null);
  }

  hostConnected(): void {
    const { visibility } = this.#dependencies;
    visibility.listen(
      this.#host.getRootNode(),
      'formdata',
      (event: FormDataEvent) => this.#replaceToken(event),
      true,
    );
  }

  /** The message follows the language, and the browser needs the canvas to point at. */
  hostUpdated(): void {
    this.#updateValidity();
  }

  forgetRun(): void {
    this.#run = null;
    this.#update();
  }

  /** Takes back the finished game that the browser kept for Back or a reload. */
  restoreState(line: unknown): void {
    this.#run ??= attempt(() => restoreMatch(this.#game, line)) ?? null;
    this.#update();
  }

  setCustomValidity(message: string): void {
    this.#customError = String(message);
    this.#updateValidity();
  }

  #update(): void {
    const match = this.#submitted;
    if (!this.#dependencies.settings.values.name) this.internals.setFormValue(null);
    else if (match?.status === 'playing') this.internals.setFormValue(this.#token, null);
    else {
      const recording = match?.recording;
      const line = recording ? formatRecording(recording) : '';
      this.internals.setFormValue(line, match?.result ? line : null);
    }
    this.#updateValidity();
    this.#updateStates();
  }

  #updateValidity(): void {
    const { settings, localize, mustWin } = this.#dependencies;
    const match = this.#submitted;
    const needsWin = mustWin() || !!match?.goal;
    const valueMissing = !!settings.values.required && !(needsWin ? match?.result?.won : match?.result);
    const message =
      this.#customError || (valueMissing ? localize(needsWin ? 'must-win' : 'must-finish') : '');
    const anchor = this.#host.shadowRoot?.querySelector('canvas') ?? undefined;
    this.internals.setValidity({ valueMissing, customError: !!this.#customError }, message, anchor);
  }

  #updateStates(): void {
    const { status } = this.#dependencies.session;
    try {
      if (this.internals.states.has(status)) return;
      this.internals.states.clear();
      this.internals.states.add(status);
    } catch {
      // Browsers from before 2024 have no custom states, or only those that begin with two dashes.
    }
  }

  /** `FormData` cannot change one entry in place, so all are written again, in their order. */
  #replaceToken({ formData }: FormDataEvent): void {
    const entries = [...formData];
    if (!entries.some(([, value]) => value === this.#token)) return;
    for (const [name] of entries) formData.delete(name);
    for (const [name, value] of entries) formData.append(name, value === this.#token ? this.value : value);
  }
}
