import type { ReactiveController, ReactiveElement } from 'lit';
import { GameError } from '../../core/errors.js';
import type { Values } from '../../core/options.js';
import { RoomClient } from '../../net/rooms/client.js';
import { attempt } from '../attempt.js';
import type { CallQueue } from '../controllers/call-queue.js';
import type { MatchLoader } from '../controllers/match-loader.js';
import type { Session } from '../controllers/session.js';
import type { Visibility } from '../controllers/visibility.js';
import { NetworkDriver } from '../drivers/network.js';
import { Emitter } from '../emitter.js';
import type { Actions } from '../input/actions.js';
import type { Command, CommandHandler } from '../input/commands.js';
import type { AnyGame } from '../match-types.js';
import { fixedSeed } from '../settings/seeds.js';
import type { Settings } from '../settings/settings.js';
import { KeptSeats, type KeptSeat } from './kept-seats.js';
import { randomRoomName, readRoomLink, writeRoomLink } from './room-link.js';
import { SeatMatch } from './seat-match.js';

interface Dependencies {
  settings: Settings;
  session: Session;
  loader: MatchLoader;
  actions: Actions;
  visibility: Visibility;
  calls: CallQueue;
  reportError(error: GameError): void;
}

/** The session's countdown is only for show. It outlasts the server's by this much, so that the server's ends it. */
const COUNTDOWN_SLACK_MS = 50;

/** Keeps the element in the room that `room` names, and puts that room's games on the board. */
export class RoomController
  extends Emitter<{ type: 'change' }>
  implements ReactiveController, CommandHandler
{
  client: RoomClient | null = null;

  #host: ReactiveElement;
  #game: AnyGame;
  #dependencies: Dependencies;
  #keptSeats = new KeptSeats();
  /** The server and the room that were last asked for. */
  #wanted: string | null = null;
  /** False while the element is in no page, and once its page is closing. */
  #inPage = false;
  #driver: NetworkDriver | null = null;
  /** Tells what `#driver` shows from the room's next game. */
  #shown = '';
  /** The room that the player chose, and so may leave. */
  #chosen: string | null = null;
  /** A kept seat that has been taken out, and is about to be used. */
  #seat?: KeptSeat;
  /** The room in the page's address when it was last read. */
  #lastLink?: string | null;

  constructor(host: ReactiveElement, game: AnyGame, dependencies: Dependencies) {
    super();
    const { settings, visibility } = (this.#dependencies = dependencies);
    this.#host = host;
    this.#game = game;
    host.addController(this);
    settings.on('change', ({ changed }) => {
      this.#follow();
      this.#sendHandling(changed);
    });
    visibility.on('leave', () => this.#suspend());
  }

  /** Whether to offer Play online. A contest's game is there for the contest. */
  get isOffered(): boolean {
    return this.#hasServer && !this.#name && !this.#dependencies.settings.values.contest;
  }

  get canLeave(): boolean {
    return !!this.#chosen && this.#chosen === this.#name;
  }

  /** The board shows the game of two others. */
  get isWatching(): boolean {
    const { remote, interactive } = this.#dependencies.session.driver;
    return !!remote && !interactive;
  }

  get link(): string {
    return writeRoomLink(this.#host, this.#name ?? '');
  }

  get #name(): string | null {
    return (this.#dependencies.settings.values.room as string | undefined) ?? null;
  }

  get #hasServer(): boolean {
    const { table, values } = this.#dependencies.settings;
    return 'room' in table && !!values.server;
  }

  /** A seat belongs to the link that the tab had, so that another link in the same tab leads to its own room. */
  get #place(): string {
    const { settings, visibility } = this.#dependencies;
    const { pathname } = visibility.view.location;
    return JSON.stringify([this.#game.name, settings.values.server, pathname, this.#lastLink]);
  }

  hostConnected(): void {
    const { visibility } = this.#dependencies;
    const arrive = (): void => {
      this.#inPage = true;
      this.#host.requestUpdate();
    };
    for (const type of ['hashchange', 'pageshow']) visibility.listen(visibility.view, type, arrive);
    arrive();
  }

  hostUpdated(): void {
    this.#follow();
  }

  /** Between games, Enter and Space say "ready", or try again after a failure. In the lobby, any action says "ready". */
  handleCommand({ name, nav, pad }: Command): boolean | undefined {
    const { session, actions } = this.#dependencies;
    if (name === 'play-online' || name === 'room-leave') {
      this.#choose(name === 'play-online' ? randomRoomName() : null);
      return true;
    }
    if (!session.driver.remote) return;
    if (this.isWatching && actions.has(name)) return false;
    if (session.phase === 'countdown') return;
    if (session.status === 'playing') return name === 'begin' || undefined;
    const answers = name === 'confirm' || name === 'begin' || (nav === 'confirm' && (pad || !!name));
    if (answers && this.client?.failure) this.#join(this.client.token);
    else if (answers || (session.status === 'ready' && actions.has(name))) session.start();
    else return;
    return true;
  }

  /** For the loader: puts the room's game back on the board, in place of any other. */
  reclaimBoard(): void {
    const { session, loader } = this.#dependencies;
    if (this.#driver && session.driver !== this.#driver) loader.openRemote(this.#driver);
  }

  #choose(name: string | null): void {
    this.#chosen = name;
    if (name) this.#host.setAttribute('room', name);
    else this.#host.removeAttribute('room');
  }

  /** Joins and leaves as the attributes and the page's address say. */
  #follow(): void {
    const { settings, visibility, calls } = this.#dependencies;
    if (!this.#inPage || !visibility.connected) return;
    if (this.#hasServer) this.#followLink();
    const name = this.#name;
    const wanted = JSON.stringify([settings.values.server, name]);
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.client?.leave();
    if (!name) return this.#closeRoom();
    if (this.#seat?.room !== name) this.#seat = this.#keptSeats.take(this.#place, name);
    const token = this.#seat?.token;
    this.#seat = undefined;
    // The board of `src` is one of the options.
    calls.run(() => wanted === this.#wanted && this.#join(token));
  }

  /** After a reload, the room that the player was in comes before the one in the link. */
  #followLink(): void {
    const link = readRoomLink(this.#host) ?? null;
    if (link === this.#lastLink) return;
    this.#lastLink = link;
    if (!this.isOffered && !this.canLeave) return;
    this.#seat = this.#keptSeats.take(this.#place, null);
    const name = this.#seat?.room ?? link;
    if (!name) return;
    this.#choose(name);
    const host = this.#host;
    void host.updateComplete.then(() => host.scrollIntoView({ block: 'nearest', behavior: 'instant' }));
  }

  #join(token?: string): void {
    const { settings, loader, reportError } = this.#dependencies;
    const { server, seed } = settings.values;
    const create = (): RoomClient => {
      if (!server) throw new GameError('bad-option', 'room needs a server');
      return new RoomClient({
        server: new URL(server as string, this.#host.baseURI).href,
        room: this.#name as string,
        game: this.#game,
        options: { ...loader.ownOptions, seed: fixedSeed(seed) },
        token,
        onChange: () => this.#update(),
      });
    };
    this.client?.close();
    this.client = attempt(create, reportError) ?? null;
    if (!this.client) return this.#closeRoom();
    loader.room = this;
    settings.withheld = ['pause', 'restart'];
    this.#shown = '';
    this.#update();
  }

  #closeRoom(): void {
    const { settings, loader } = this.#dependencies;
    this.client = this.#driver = null;
    if (!loader.room) return;
    loader.room = null;
    settings.withheld = [];
    loader.reopen();
  }

  /** The page is closing, or the element was removed. The seat waits for it for a while. */
  #suspend(): void {
    const { client } = this;
    const room = this.#name;
    if (!this.#inPage) return;
    this.#inPage = false;
    this.#wanted = null;
    if (!client || !room) return;
    client.close();
    this.#keptSeats.keep(this.#place, { room, token: client.token, chosen: this.canLeave });
  }

  #update(): void {
    const { session, reportError } = this.#dependencies;
    const client = this.client as RoomClient;
    const { round, seat, presence, options, failure } = client;
    const shown = JSON.stringify([seat, !presence, round ? round.startMs : options]);
    if (shown !== this.#shown) this.#openGame(client, shown);
    else if (this.#driver) this.#driver.match.round = round;
    // A hidden tab gets no frames, so messages move its game on.
    if (session.driver.remote) session.act(() => {});
    this.emit({ type: 'change' });
    if (failure) reportError(new GameError('room-failed', failure.message));
  }

  #openGame(client: RoomClient, shown: string): void {
    const { session, settings } = this.#dependencies;
    const handling = (): Values => client.rules.handlingIn(settings.values);
    this.#shown = shown;
    this.#driver = new NetworkDriver(client, new SeatMatch(client, handling));
    this.reclaimBoard();
    const nowMs = client.inGame ? client.round!.nowMs : 0;
    if (nowMs < 0) session.begin(COUNTDOWN_SLACK_MS - nowMs);
  }

  #sendHandling(changed: string[]): void {
    const { client } = this;
    const { settings, session } = this.#dependencies;
    const handling = client?.rules.handlingIn(settings.values) ?? {};
    if (!client || !changed.some((name) => name in handling)) return;
    if (client.isReady) client.ready(handling);
    else if (client.inGame) session.act((match) => match.set(handling));
  }
}
