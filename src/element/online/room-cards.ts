import { html } from 'lit';
import type { RoomClient, RoomFailure } from '../../net/rooms/client.js';
import type { Presence, Seat } from '../../net/rooms/protocol.js';
import type { Session } from '../controllers/session.js';
import type { Commands } from '../input/commands.js';
import type { EndCard } from '../ui/end-card.js';
import type { StartCard } from '../ui/start-card.js';
import type { Summary } from '../ui/summary.js';
import type { Ui } from '../ui/ui.js';
import { note, type Content } from '../ui/widgets.js';
import { Invitation } from './invitation.js';
import type { RoomController } from './room-controller.js';

interface Dependencies {
  session: Session;
  room: RoomController;
  commands: Commands;
  ui: Ui;
  startCard: StartCard;
  endCard: EndCard;
  summary(): Summary;
}

const FAILURE_LABELS: Partial<Record<RoomFailure['code'], string>> = {
  unreachable: 'room-unreachable',
  version: 'room-version',
  full: 'room-full',
  replaced: 'room-replaced',
};

const SEAT_LABELS = { free: 'room-free', here: 'room-not-ready', ready: 'room-ready', away: 'room-away' };

/** The member's own seat comes first. */
function seatsInOrder({ seat }: RoomClient): Seat[] {
  return seat === 2 ? [2, 1] : [1, 2];
}

function hasFreeSeat({ presence }: RoomClient): boolean {
  return !!presence?.seats.some(({ status }) => status === 'free');
}

/** What a room shows: who is there before a game, a line of news during it, and the result after it. */
export class RoomCards {
  #dependencies: Dependencies;
  #invitation: Invitation;
  /** What is on screen, so that a message that changes none of it causes no update. */
  #shown: unknown[] = [];
  #spoken = '';

  constructor(host: HTMLElement, dependencies: Dependencies) {
    const { room, ui } = (this.#dependencies = dependencies);
    this.#invitation = new Invitation(host, ui);
    room.on('change', () => this.#refresh());
  }

  /** Counts down a missing player's seconds. Returns how long the next frame may wait. */
  frame(): number {
    const { client } = this.#dependencies.room;
    const awayMs = client && this.#absence(client)?.ms;
    if (!awayMs) return Infinity;
    this.#refresh();
    return awayMs % 1000;
  }

  renderCard(): Content {
    const { client } = this.#dependencies.room;
    if (!client || client.inGame) return null;
    if (client.failure) return this.#renderFailure(client.failure);
    return client.round ? this.#renderResult(client) : this.#renderLobby(client);
  }

  /** A line over the board, which leaves the game to go on. */
  renderNews(): Content {
    const { client } = this.#dependencies.room;
    const text = client?.inGame && this.#news(client);
    return text ? html`<p class="room-news" part="room-news" .textContent=${text}></p>` : null;
  }

  #refresh(): void {
    const { room, ui } = this.#dependencies;
    const client = room.client;
    if (!client) return;
    const shown = [client.status, client.presence, client.isReady, this.#news(client)];
    if (shown.every((part, i) => part === this.#shown[i])) return;
    this.#shown = shown;
    ui.requestUpdate();
    const spoken = this.#describe(client);
    if (spoken && spoken !== this.#spoken) ui.announce(spoken);
    this.#spoken = spoken;
  }

  /** What a screen reader says: the state of the connection, or else of the rival. */
  #describe(client: RoomClient): string {
    const { localize } = this.#dependencies.ui;
    const rival = seatsInOrder(client)[1];
    const status = client.presence?.seats[rival - 1].status;
    if (client.failure) return this.#failureText(client.failure);
    if (client.status === 'reconnecting') return localize('room-reconnecting');
    // After a game, the result is being spoken.
    if (!status || (status === 'here' && client.round)) return '';
    return `${this.#nameOf(rival, client)}: ${localize(SEAT_LABELS[status])}`;
  }

  #absence({ presence, serverMs, inGame }: RoomClient): { seat: Seat; ms: number } | undefined {
    for (const [index, state] of inGame ? presence!.seats.entries() : []) {
      if (state.status === 'away')
        return { seat: (index + 1) as Seat, ms: Math.max(0, state.untilMs - serverMs) };
    }
  }

  #news(client: RoomClient): string {
    const { localize } = this.#dependencies.ui;
    const absence = this.#absence(client);
    if (client.status === 'reconnecting') return localize('room-reconnecting');
    if (!absence) return client.seat ? '' : localize('room-watching');
    const name = this.#nameOf(absence.seat, client);
    return localize('room-forfeit-in', { name, count: Math.ceil(absence.ms / 1000) });
  }

  #nameOf(seat: Seat, { seat: own }: RoomClient): string {
    return this.#dependencies.ui.localize(own ? (seat === own ? 'you' : 'rival') : `player-${seat}`);
  }

  #failureText({ code }: RoomFailure): string {
    return this.#dependencies.ui.localize(FAILURE_LABELS[code] ?? 'room-dropped');
  }

  #renderFailure(failure: RoomFailure): Content {
    const { commands, ui } = this.#dependencies;
    return ui.widgets.card(
      ui.localize('play-online'),
      html`<p class="room-text" .textContent=${this.#failureText(failure)}></p>`,
      [ui.widgets.button('retry', () => commands.send('confirm'), { primary: true }), this.#renderLeave()],
    );
  }

  #renderLobby(client: RoomClient): Content {
    const { room, ui, startCard } = this.#dependencies;
    const { localize } = ui;
    const invites = !!client.seat && hasFreeSeat(client);
    const touchHelp = html`<p class="touch note" .textContent=${localize('touch-help')}></p>`;
    const body = [
      client.restarted ? html`<p class="room-text" .textContent=${localize('room-restarted')}></p>` : null,
      this.#renderPresence(client),
      invites
        ? this.#invitation.render(room.link)
        : client.seat
          ? [startCard.renderLegend(), touchHelp]
          : null,
    ];
    return ui.widgets.card(
      localize('play-online'),
      body,
      this.#renderButtons(client, 'room-ready', !invites),
    );
  }

  #renderResult(client: RoomClient): Content {
    const { ui, room, endCard, summary } = this.#dependencies;
    const { localize, widgets } = ui;
    const { winner, forfeit } = client.round!.outcome!;
    const { figures } = summary();
    const won = !!winner && winner === client.seat;
    let heading = localize(won ? 'won-title' : 'rival-wins');
    if (!winner || !client.seat)
      heading = winner ? localize('player-wins', { count: winner }) : localize('nobody-wins');
    const invites = !!client.seat && hasFreeSeat(client);
    const body = [
      forfeit ? html`<p part="reason" .textContent=${localize('room-forfeit')}></p>` : null,
      this.#renderPresence(client),
      invites ? this.#invitation.render(room.link) : figures && widgets.figures(figures),
      client.seat ? endCard.renderFooter() : null,
    ];
    const buttons = [this.#renderButtons(client, 'rematch', true), endCard.renderOtherButtons()];
    return widgets.card(heading, body, buttons, { delayed: true, celebrates: won });
  }

  /** Each seat's player, with their wins once a game has been played. */
  #renderPresence(client: RoomClient): Content {
    const { localize } = this.#dependencies.ui;
    if (client.status !== 'joined')
      return note(localize(client.status === 'connecting' ? 'room-connecting' : 'room-reconnecting'));
    const { seats, wins, watchers } = client.presence as Presence;
    const players = seatsInOrder(client).map((seat) => {
      const status = seat === client.seat && client.isReady ? 'ready' : seats[seat - 1].status;
      // The line stays, or the buttons would move under the pointer when the rival asks for a rematch.
      const text = client.round && status === 'here' ? '\u00a0' : localize(SEAT_LABELS[status]);
      return html`<div class=${status}>
        <p class="name" .textContent=${this.#nameOf(seat, client)}></p>
        ${client.round ? html`<p class="figure" .textContent=${localize.number(wins[seat - 1])}></p>` : null}
        ${note(text)}
      </div>`;
    });
    return html`<div class="room-players" part="room-players">${players}</div>
      ${watchers ? note(client.seat ? localize('room-watchers', { count: watchers }) : localize('room-watching')) : null}`;
  }

  #renderButtons(client: RoomClient, label: string, primary: boolean): Content {
    const { session, ui } = this.#dependencies;
    const say = (name: string): Content =>
      ui.widgets.button(name, () => session.start(), { primary, disabled: client.isReady });
    return [client.seat ? say(label) : hasFreeSeat(client) ? say('play') : null, this.#renderLeave()];
  }

  #renderLeave(): Content {
    const { room, commands, ui } = this.#dependencies;
    return room.canLeave ? ui.widgets.button('room-leave', () => commands.send('room-leave')) : null;
  }
}
