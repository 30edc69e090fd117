import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { spellAction } from '../../core/players.js';
import type { ContestCards } from '../contest/contest-cards.js';
import type { MatchLoader } from '../controllers/match-loader.js';
import type { Session } from '../controllers/session.js';
import type { Commands } from '../input/commands.js';
import type { KeyBindings } from '../input/key-bindings.js';
import type { RoomController } from '../online/room-controller.js';
import type { Settings } from '../settings/settings.js';
import { ICONS } from './icons.js';
import { keyName } from './key-names.js';
import type { Ui } from './ui.js';
import { note, type Content } from './widgets.js';

interface Dependencies {
  contestCards: ContestCards;
  settings: Settings;
  session: Session;
  loader: MatchLoader;
  commands: Commands;
  bindings: KeyBindings;
  ui: Ui;
  room?: RoomController;
  /** Whether the game stands still until the player's first move. */
  waitsForMove(): boolean;
  /** The natural height of the board. */
  boardHeightPx(): number;
}

/** A card would hide most of a lower board. */
const LOW_BOARD_PX = 220;

/** How to start and which keys to use: on a card over the board, or in a bar under it. */
export class StartCard {
  #dependencies: Dependencies;
  #shown = false;

  constructor(dependencies: Dependencies) {
    const { session, ui } = (this.#dependencies = dependencies);
    session.on('move', () => this.#shown && ui.requestUpdate());
  }

  get #applies(): boolean {
    const { session, waitsForMove } = this.#dependencies;
    if (!session.driver.interactive || session.origin === 'placeholder') return false;
    return session.phase === 'ready' || (session.inPlay && waitsForMove());
  }

  /** A game without a clock needs no Play button, and its whole board matters from the start. */
  get #usesBar(): boolean {
    const { session, boardHeightPx } = this.#dependencies;
    return !session.match.game.realTime || boardHeightPx() < LOW_BOARD_PX;
  }

  renderCard(): Content {
    this.#shown = this.#applies;
    if (!this.#shown || this.#usesBar) return null;
    const slim = Object.keys(this.#legend).length < 3 && !this.#forTwo;
    return html`<div class="overlay">
      <div class=${classMap({ card: true, slim })} part="intro">${this.#renderHelp()}</div>
    </div>`;
  }

  /** The bar stays during play, or the page would shift. */
  renderBar(): Content {
    if (!this.#usesBar || !this.#dependencies.session.driver.interactive) return null;
    return html`<div class="bar help" part=${this.#applies ? 'intro' : nothing}>${this.#renderHelp()}</div>`;
  }

  get #forTwo(): boolean {
    return this.#dependencies.session.options.rival === 'human';
  }

  get #legend(): Record<string, string[]> {
    return this.#dependencies.bindings.scheme().legend;
  }

  #renderHelp(): Content {
    const { session, loader, commands, ui, room, waitsForMove } = this.#dependencies;
    const { localize, widgets } = ui;
    const offersPlay = session.status === 'ready' && session.match.game.realTime;
    const buttons = [
      widgets.button('play', () => commands.send('confirm'), {
        icon: ICONS.play,
        text: localize('play'),
        primary: true,
      }),
      room?.isOffered ? widgets.button('play-online', () => commands.send('play-online')) : null,
      loader.previous?.match.status === 'paused' && !session.driver.remote
        ? widgets.button('previous', () => commands.send('previous'))
        : null,
    ];
    // A swipe scrolls the page until Play is pressed, so a game that waits for one asks for it only then.
    const touchHelp = offersPlay && waitsForMove() ? '' : localize('touch-help');
    return html`${this.#renderChallenge()} ${this.renderLegend()}
      ${touchHelp ? html`<p class="touch note" .textContent=${touchHelp}></p>` : null}
      ${offersPlay ? [this.#dependencies.contestCards.renderStartNotes(), html`<div class="row">${buttons}</div>`] : null}`;
  }

  /** Before a race, what there is to beat. */
  #renderChallenge(): Content {
    const { session, loader, ui } = this.#dependencies;
    const { localize } = ui;
    const run = session.status === 'ready' && session.driver.race?.final;
    if (!run) return null;
    const timed = run.goal && run.result?.won;
    const value = timed ? localize.time(run.timeMs, 3) : localize.number(run.goal?.reached ?? run.score);
    return html`<div class="challenge" part="challenge">
      ${note(localize(timed ? 'time-to-beat' : 'score-to-beat'))}
      <p class="figure" .textContent=${value}></p>
      ${loader.hasChallenge ? ui.widgets.button('end-race', () => loader.restart(), { icon: ICONS.close }) : null}
    </div>`;
  }

  renderLegend(): Content {
    const { settings, bindings, ui } = this.#dependencies;
    const two = this.#forTwo;
    const label = (name: string): Content => html`<p .textContent=${ui.localize(name)}></p>`;
    const keycaps = (player: number, actions: string[]): Content => {
      const codes = actions.flatMap(
        (action) => bindings.keys[spellAction(player, action)]?.slice(0, 1) ?? [],
      );
      return html`<div>${codes.map((code) => html`<kbd translate="no" .textContent=${keyName(ui.localize, code)}></kbd>`)}</div>`;
    };
    const rows = Object.entries(this.#legend)
      .filter(([, actions]) =>
        actions.some((action) => bindings.keys[action]?.length && settings.allows(action)),
      )
      .map(([name, actions]) => [keycaps(1, actions), label(name), two ? keycaps(2, actions) : null]);
    return html`<div class=${classMap({ keys: true, note: true, two })}>${two ? ['player-1', '', 'player-2'].map(label) : null}${rows}</div>`;
  }
}
