import { html, LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import { GameError } from '../../core/errors.js';
import { LanguageController } from '../../element/controllers/language.js';
import { createOptionProperties } from '../../element/settings/properties.js';
import { Settings } from '../../element/settings/settings.js';
import { adoptStyles } from '../../element/ui/adopt-styles.js';
import { ENGLISH } from '../../element/ui/english.js';
import { ICONS } from '../../element/ui/icons.js';
import type { Label } from '../../element/ui/labels.js';
import { createLocalize } from '../../element/ui/localize.js';
import { timeUntil } from '../../element/ui/time-until.js';
import { note, Widgets, type Content } from '../../element/ui/widgets.js';
import { VERSION } from '../../element/version.js';
import { ContestClient, type ServerError } from '../contests/client.js';
import type { Standing } from '../contests/messages.js';
import { LEADERBOARD_ATTRIBUTES } from './attributes.js';
import { BoardFeed, type BoardQuery } from './board-feed.js';
import { canReplay, showReplay } from './replay-viewer.js';
import { leaderboardStyles } from './styles.js';
import { nameOf, renderTable } from './table.js';

const TAG = 'arcade-leaderboard';

/**
 * The board of a contest: the top entries, the player's own place, and a replay of each run.
 *
 * @tagname arcade-leaderboard
 *
 * @fires game-error - A bad attribute, or a server that refuses or does not answer. `detail` has `code` and `message`.
 *
 * @csspart frame - The whole board: its background, corners and shadow.
 * @csspart heading - The title.
 * @csspart next-period - The time until the next period.
 * @csspart table - The table.
 * @csspart row - Each entry. The player's own is also `own`.
 * @csspart rank - The rank in each row.
 * @csspart name - The name in each row.
 * @csspart result - The score, the moves or the time in each row.
 * @csspart message - What is said while the board is loading, empty or out of reach.
 * @csspart dialog - The replay of a run, or the question before an entry is removed.
 * @csspart button - Every button. It also has its name as a part: `watch`, `remove-entry`, `retry` or `close`.
 *
 * @cssprop --arcade-surface - The background.
 * @cssprop --arcade-text - Text and icons.
 * @cssprop --arcade-accent - The player's own row, and the focus ring.
 * @cssprop --arcade-on-accent - Text on the accent colour.
 * @cssprop --arcade-font - The font family.
 * @cssprop --arcade-radius - The radius of the frame's corners.
 */
export class ArcadeLeaderboard extends LitElement {
  /** The version of the package that defined the element. */
  static readonly version: string = VERSION;

  /** @ignore */
  static override styles: CSSResultGroup = leaderboardStyles;

  static {
    createOptionProperties<ArcadeLeaderboard>(this, LEADERBOARD_ATTRIBUTES, (element) => element.#settings);
  }

  /** The URL of an `arcade-elements-server`. The element talks to no other. */
  declare server: string | null;
  /** The id of a contest in the server's configuration. */
  declare contest: string | null;
  /** How many of the top entries are shown. */
  declare limit: number;
  /** A past period, such as `previous`, `2030-01-31` or `2030-W05`. Without it, the one that is running. */
  declare period: string | null;
  /** Texts by name, merged over the defaults. The attribute takes JSON. */
  declare labels: Record<string, Label>;

  #settings = new Settings(
    { requestUpdate: () => this.requestUpdate(), updateNow: () => this.performUpdate() },
    LEADERBOARD_ATTRIBUTES,
  );
  #language = new LanguageController(this, (error) => this.#report(error));
  #localize = createLocalize({
    game: TAG,
    language: () => this.#language.language,
    own: () => this.labels,
    english: ENGLISH,
  });
  #widgets = new Widgets(this.#localize);
  #feed = new BoardFeed(this, (error) => this.#reportFailure(error));
  /** What the modal dialog is open for. */
  #dialog: { kind: 'watch' | 'remove'; entry: Standing } | null = null;
  /** The last press on Watch or Remove came to nothing. */
  #actionFailed = false;
  #awaitedTag?: string;

  /** Fetches the board now. It does so by itself after an entry from this page, and twice a minute. */
  refresh(): Promise<void> {
    this.#actionFailed = false;
    return this.#feed.refresh();
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    this.adoptedCallback();
    return root;
  }

  /** An element that moves to another document loses its style sheets. @internal */
  adoptedCallback(): void {
    if (this.shadowRoot) adoptStyles(this.shadowRoot, leaderboardStyles);
  }

  /** @internal */
  protected override willUpdate(): void {
    // It loops, because the page's event handlers may change more.
    while (this.#settings.pending) {
      const problems = this.#settings.takeChanges((changed, found) => {
        if (changed.every((name) => name === 'labels')) return;
        if (this.contest && !this.server) found.push(new GameError('bad-option', 'contest needs a server'));
        this.#feed.follow(this.#query);
      });
      for (const problem of problems) this.#report(problem);
    }
    // The game's own script may come after this one.
    const tag = this.#feed.view?.info.game;
    if (tag?.includes('-') && tag !== this.#awaitedTag) {
      this.#awaitedTag = tag;
      void customElements.whenDefined(tag).then(() => this.requestUpdate());
    }
  }

  /** @internal */
  protected override render(): TemplateResult {
    const localize = this.#localize;
    const { view } = this.#feed;
    const endsAt = !this.period && view?.info.period.endsAt;
    const next = endsAt && localize('next-period', { time: timeUntil(Date.parse(endsAt), localize) });
    return html`<div class="frame" part="frame" lang=${localize.textLanguage()} dir=${localize('dir') === 'rtl' ? 'rtl' : 'ltr'}>
      <div class="top">
        <p class="title" id="heading" part="heading" .textContent=${localize('leaderboard')}></p>
        ${next ? html`<p class="note" part="next-period" .textContent=${next}></p>` : null}
      </div>
      ${this.#renderEntries()}
      <div class="message" part="message" role="status">${this.#renderMessage()}</div>
      <dialog part="dialog" aria-labelledby="title" @close=${(): void => this.#closed()}>${this.#renderDialog()}</dialog>
    </div>`;
  }

  get #query(): BoardQuery | undefined {
    const { server, contest, limit, period } = this;
    if (server && contest) return { client: new ContestClient(server, contest, this.baseURI), limit, period };
  }

  #renderEntries(): Content {
    const localize = this.#localize;
    const { view } = this.#feed;
    if (!view?.entries.length) return null;
    const { game } = view.info;
    const table = renderTable(view, {
      localize,
      widgets: this.#widgets,
      watch: canReplay(game) ? (entry): void => void this.#watch(entry, game) : undefined,
      remove: (entry) => void this.#open('remove', entry),
    });
    return [table, html`<div class="bottom">${note(localize('player-count', { count: view.total }))}</div>`];
  }

  #renderMessage(): Content {
    const { view, error, client } = this.#feed;
    const message = (name: string): Content => html`<p .textContent=${this.#localize(name)}></p>`;
    if (!client) return message('server-away');
    if (error || this.#actionFailed)
      return [message('server-away'), this.#widgets.button('retry', () => this.refresh())];
    if (!view) return message('connecting');
    return view.entries.length ? null : message('no-entries');
  }

  #renderDialog(): Content {
    if (!this.#dialog) return null;
    const localize = this.#localize;
    const widgets = this.#widgets;
    const { kind, entry } = this.#dialog;
    const close = (): void => this.#close(false);
    if (kind === 'remove') {
      return html`<div class="question">
        <p id="title" .textContent=${localize('remove-question')}></p>
        <div class="row">
          ${widgets.button('close', close)} ${widgets.button('ok', () => this.#remove(entry), { primary: true })}
        </div>
      </div>`;
    }
    return html`<div class="row">
        <p class="title" id="title"><bdi translate="no" .textContent=${nameOf(entry, localize)}></bdi></p>
        ${widgets.button('close', close, { icon: ICONS.close })}
      </div>
      <div class="viewer"></div>`;
  }

  async #open(kind: 'watch' | 'remove', entry: Standing): Promise<void> {
    this.#dialog = { kind, entry };
    this.#actionFailed = false;
    this.requestUpdate();
    await this.updateComplete;
    if (this.isConnected) this.renderRoot.querySelector('dialog')?.showModal();
  }

  #close(failed: boolean): void {
    this.#actionFailed = failed;
    this.renderRoot.querySelector('dialog')?.close();
    this.requestUpdate();
  }

  #closed(): void {
    this.#dialog = null;
    this.requestUpdate();
  }

  /** An entry that has gone meanwhile is no failure: the board is only out of date. */
  #refused(error: ServerError): void {
    this.#close(error.temporary);
    if (!error.temporary) void this.#feed.refresh();
  }

  async #watch(entry: Standing, tag: string): Promise<void> {
    const line = await this.#feed.client
      ?.recording(entry.id)
      .catch((error: ServerError) => this.#refused(error));
    if (!line) return;
    await this.#open('watch', entry);
    const viewer = this.renderRoot.querySelector('.viewer');
    if (viewer) await showReplay(viewer, tag, line, (failed) => this.#close(failed));
  }

  async #remove(entry: Standing): Promise<void> {
    this.#close(false);
    await this.#feed.client?.remove(entry.id).catch((error: ServerError) => this.#refused(error));
  }

  #reportFailure({ message, temporary }: ServerError): void {
    this.#report(new GameError(temporary ? 'load-failed' : 'bad-option', message));
  }

  #report({ code, message }: GameError): void {
    console.warn(`<${TAG}> ${message}`);
    const detail = { game: TAG, code, message };
    this.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true }));
  }
}
