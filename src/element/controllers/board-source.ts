import { GameError } from '../../core/errors.js';
import { looksLikeRecording } from '../../core/read-recording.js';
import { attempt } from '../attempt.js';
import { readText } from '../read-text.js';
import type { Settings } from '../settings/settings.js';
import type { MatchLoader } from './match-loader.js';
import type { Session } from './session.js';

interface Dependencies {
  settings: Settings;
  session: Session;
  loader: MatchLoader;
  /** Called when a download has ended, with its error if it failed. */
  finished(error?: GameError): void;
}

async function download(url: string, base: string, signal: AbortSignal): Promise<string | GameError> {
  try {
    const response = await fetch(new URL(url, base), { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const text = await readText(await response.blob());
    if (!text.trim()) throw new Error('the answer is empty');
    return text;
  } catch (error) {
    const cause = (error as Error).message;
    return new GameError('load-failed', `src could not be loaded from ${url.slice(0, 200)}: ${cause}`);
  }
}

/** Supplies the board that a page gives by `src` or as a child with `slot="board"`. A `src` may also be a recording. */
export class BoardSource {
  /** The last download failed, or did not hold a board. */
  failed = false;

  #host: HTMLElement;
  #dependencies: Dependencies;
  #url: string | null = null;
  /** The board of the last download that had one. It stays until the next has arrived. */
  #downloaded: string | null = null;
  #request?: AbortController;

  constructor(host: HTMLElement, dependencies: Dependencies) {
    this.#host = host;
    this.#dependencies = dependencies;
    new MutationObserver(() => {
      this.#supplyBoard();
      dependencies.settings.applyNow();
    }).observe(host, { childList: true, characterData: true, subtree: true });
  }

  get loading(): boolean {
    return !!this.#request;
  }

  /** Follows `src`. It runs before the other settings are applied, so that the first game has its board or waits for it. */
  applySettings(): void {
    const { settings, session, loader } = this.#dependencies;
    const url = settings.page.board ? null : (settings.page.src as string | null);
    if (!session.hasMatch) this.#supplyBoard();
    if (url === this.#url) return;
    this.#url = url;
    if (url) {
      loader.boardMissing ||= !session.hasMatch;
      return void this.load();
    }
    this.#request?.abort();
    this.#request = undefined;
    this.#downloaded = null;
    this.failed = false;
    this.#setMissing(false);
    this.#supplyBoard();
  }

  /** Downloads `src`, in place of any download that is under way. */
  async load(): Promise<void> {
    this.#request?.abort();
    const { signal } = (this.#request = new AbortController());
    this.failed = false;
    const answer = await download(this.#url as string, this.#host.baseURI, signal);
    if (signal.aborted) return;
    let error: GameError | undefined;
    if (answer instanceof GameError) error = answer;
    else
      attempt(
        () => this.#use(answer),
        (refusal) => (error = refusal),
      );
    // A handler of `game-ready` may have set another `src`.
    if (signal.aborted) return;
    this.#request = undefined;
    this.failed = !!error;
    if (error) this.#hideDefaultBoard();
    this.#dependencies.finished(error);
  }

  #use(text: string): void {
    const { settings, loader } = this.#dependencies;
    const isRecording = looksLikeRecording(text);
    if (isRecording) loader.checkRecording(text);
    else loader.checkBoard(text);
    this.#downloaded = isRecording ? this.#downloaded : text;
    this.#setMissing(false);
    this.#supplyBoard();
    settings.applyNow();
    if (isRecording) loader.replay(text);
  }

  /** The game's own board must not pass for the page's. A game in progress is left alone. */
  #hideDefaultBoard(): void {
    const { settings, session } = this.#dependencies;
    if (settings.values.board || session.status !== 'ready') return;
    this.#setMissing(true);
    settings.applyNow();
  }

  #setMissing(missing: boolean): void {
    const { settings, loader } = this.#dependencies;
    if (loader.boardMissing === missing) return;
    loader.boardMissing = missing;
    // Every game has a seed, and a change to it opens another game.
    settings.markChanged('seed');
  }

  #supplyBoard(): void {
    const child = this.#host.querySelector(':scope > [slot=board]')?.textContent;
    this.#dependencies.settings.setFallback('board', this.#downloaded ?? (child?.trim() ? child : null));
  }
}
