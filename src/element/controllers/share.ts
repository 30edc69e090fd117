import type { ReactiveController, ReactiveElement } from 'lit';
import { GameError } from '../../core/errors.js';
import { formatRecording } from '../../core/read-recording.js';
import { verify } from '../../core/verify.js';
import { parseUrl } from '../../net/parse-url.js';
import { attempt } from '../attempt.js';
import type { AnyGame } from '../match-types.js';
import type { Settings } from '../settings/settings.js';
import type { Ui } from '../ui/ui.js';
import type { CallQueue } from './call-queue.js';
import { readChallengeLink, writeChallengeLink } from './challenge-link.js';
import type { MatchLoader } from './match-loader.js';
import type { Session } from './session.js';
import type { Visibility } from './visibility.js';

interface Dependencies {
  settings: Settings;
  session: Session;
  loader: MatchLoader;
  visibility: Visibility;
  calls: CallQueue;
  ui: Ui;
  reportError(error: GameError): void;
}

/** With `share`: sends a finished game as a challenge link, and opens a race for a link that the page was opened by. */
export class ShareController implements ReactiveController {
  #host: ReactiveElement;
  #game: AnyGame;
  #dependencies: Dependencies;
  /** The recording of the last link that was opened. */
  #opened?: string;

  constructor(host: ReactiveElement, game: AnyGame, dependencies: Dependencies) {
    this.#host = host;
    this.#game = game;
    this.#dependencies = dependencies;
    host.addController(this);
  }

  get enabled(): boolean {
    return this.#dependencies.settings.values.share !== null;
  }

  hostConnected(): void {
    const { visibility } = this.#dependencies;
    visibility.listen(visibility.view, 'hashchange', () => this.#host.requestUpdate());
  }

  hostUpdated(): void {
    const { visibility, calls } = this.#dependencies;
    if (!this.enabled || !visibility.connected) return;
    const line = readChallengeLink(visibility.view.location.hash, this.#game.name);
    if (line === undefined || line === this.#opened) return;
    this.#opened = line;
    calls.run(() => this.#openChallenge(line));
  }

  /** The link to the game on the board. Only a finished game for one that had no help can be raced. */
  link(): string {
    const { settings, session, visibility } = this.#dependencies;
    const { recording, players, result } = session.match;
    const given = (settings.values.share as string).trim();
    const own = given ? parseUrl(given, this.#host.baseURI) : null;
    const line = recording && players === 1 && !result?.assisted ? formatRecording(recording) : undefined;
    return writeChallengeLink(own ?? new URL(visibility.view.location.href), !!own, this.#game.name, line);
  }

  /** Returns how the text went out. With `failed`, the caller has to show it for the player to copy. */
  async send(text: string): Promise<'shared' | 'copied' | 'failed'> {
    const { navigator } = this.#dependencies.visibility.view;
    try {
      await navigator.share({ text });
      return 'shared';
    } catch (error) {
      // The player closed the share sheet.
      if ((error as Error).name === 'AbortError') return 'shared';
    }
    try {
      await navigator.clipboard.writeText(text);
      return 'copied';
    } catch {
      return 'failed';
    }
  }

  #openChallenge(line: string): void {
    const { session, loader, ui, reportError } = this.#dependencies;
    // After a reload, the race may be under way already.
    if (session.driver.race?.line === line) return;
    const race = (): void => {
      // `verify` limits the work that a stranger's few bytes can cause.
      if (!verify(line, { game: this.#game }).result)
        throw new GameError('bad-recording', 'The game in the link is not finished');
      loader.race(line);
    };
    attempt(race, (error) => {
      ui.showError(error, 'error-link');
      reportError(error);
    });
    this.#host.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }
}
