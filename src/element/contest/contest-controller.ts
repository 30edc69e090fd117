import type { ReactiveController, ReactiveElement } from 'lit';
import type { Cell } from '../../core/cell.js';
import { GameError, quote } from '../../core/errors.js';
import { Match } from '../../core/match.js';
import { pickOptions, readOptions, type Values } from '../../core/options.js';
import { ContestClient, type ServerError } from '../../net/contests/client.js';
import type { Submission } from '../../net/contests/submission.js';
import { attempt } from '../attempt.js';
import type { CallQueue } from '../controllers/call-queue.js';
import type { MatchLoader } from '../controllers/match-loader.js';
import type { Session } from '../controllers/session.js';
import type { Visibility } from '../controllers/visibility.js';
import { Emitter } from '../emitter.js';
import type { Actions } from '../input/actions.js';
import type { Command, CommandHandler, Commands } from '../input/commands.js';
import type { AnyGame, AnyMatch } from '../match-types.js';
import type { Settings } from '../settings/settings.js';
import { Participation, type Obstacle } from './participation.js';

/** Each of these would cost a player the run's rank, or lead away from the contest's game. */
const DISALLOWED = ['pause', 'hint', 'solve', 'edit', 'import', 'levels'];
/** These work as usual before Play. In a game without a clock, any other command would act on the covered board. */
const HARMLESS_COMMANDS = ['', 'menu', 'fullscreen', 'statistics', 'previous', 'cancel', 'pause'];

interface Dependencies {
  settings: Settings;
  session: Session;
  loader: MatchLoader;
  visibility: Visibility;
  commands: Commands;
  actions: Actions;
  calls: CallQueue;
  /** The cells that a player looks at before the first move. */
  keepClear(): Cell[];
  reportError(error: GameError): void;
}

/**
 * With `contest`: takes the options from the server, takes a ticket on Play, and sends the run when it ends.
 * Only the match that was opened for a ticket is entered. Any other, such as a restored one or a race, is practice.
 */
export class ContestController
  extends Emitter<{ type: 'submitted'; submission: Submission }>
  implements ReactiveController, CommandHandler
{
  /** Null without a contest. */
  participation: Participation | null = null;
  /** A ticket is on its way, and a script's calls wait for it. */
  busy = false;

  #host: ReactiveElement;
  #game: AnyGame;
  #dependencies: Dependencies;
  /** The unstarted match on the board may be played without taking a ticket. */
  #cleared = false;
  #opening = false;
  /** This element cannot play the contest's game, or its options. */
  #mismatched = false;
  /** The JSON of the options that were last imposed. */
  #imposed = '';

  constructor(host: ReactiveElement, game: AnyGame, dependencies: Dependencies) {
    super();
    this.#host = host;
    this.#game = game;
    const { settings, session, visibility } = (this.#dependencies = dependencies);
    host.addController(this);
    settings.on('change', ({ changed }) => {
      if (['server', 'contest', 'room'].some((name) => changed.includes(name))) this.#join();
    });
    session.on('open', () => this.#matchOpened());
    session.on('start', () => session.driver.interactive && !this.isRun && this.participation?.abandon());
    session.on('over', () => this.participation?.submit(session.match));
    visibility.on('visibility', () => visibility.visible && this.obstacle && this.#retry());
  }

  /** The match on the board only stands in for the contest's, which comes with the ticket. */
  get awaitsPlay(): boolean {
    const { driver, phase, origin, timeline } = this.#dependencies.session;
    const unstarted = driver.interactive && phase === 'ready' && origin !== 'placeholder';
    return !!this.participation && unstarted && !driver.race && !timeline && !this.#cleared;
  }

  /** The match on the board has a ticket. */
  get isRun(): boolean {
    return !!this.participation?.hasTicket(this.#dependencies.session.match);
  }

  get obstacle(): Obstacle | null {
    return this.#mismatched ? 'unreachable' : (this.participation?.obstacle ?? null);
  }

  hostConnected(): void {
    const { visibility } = this.#dependencies;
    visibility.listen(visibility.view, 'online', () => this.#retry());
    this.participation?.sendUnanswered();
  }

  hostDisconnected(): void {
    this.participation?.stopSending();
  }

  handleCommand({ name, nav }: Command): boolean | undefined {
    const { loader, actions } = this.#dependencies;
    if (!this.participation) return;
    const isAction = actions.has(name);
    if (isAction) loader.takeOver();
    if (!this.awaitsPlay) return;
    const confirms = nav === 'confirm' || name === 'confirm' || name === 'begin';
    if (!confirms && !isAction)
      return this.#game.realTime || HARMLESS_COMMANDS.includes(name) ? undefined : false;
    // The key that starts a game against the clock is also its first move.
    const firstMove = !confirms && this.#game.realTime ? name : undefined;
    if (this.obstacle && !this.busy) this.practise(firstMove);
    else void this.play(firstMove);
    return true;
  }

  /** A script is about to play. Its call waits for a ticket, and if none comes it plays a practice game. */
  beforeScriptPlays(action?: unknown): void {
    const { loader, actions } = this.#dependencies;
    if (!this.participation) return;
    if (action !== undefined && !actions.has(action)) return;
    if (action !== undefined) loader.takeOver();
    if (this.awaitsPlay) void this.play();
  }

  /** Takes a ticket, and starts its game at once, since the server's clock runs from then on. */
  async play(firstMove?: string): Promise<void> {
    const { session, commands, calls, keepClear } = this.#dependencies;
    const { participation } = this;
    if (!participation || this.busy || this.#mismatched) return;
    const seen = JSON.stringify(keepClear());
    this.busy = true;
    this.#host.requestUpdate();
    if (!participation.info) await participation.refresh();
    const ticket = participation.info && !this.#mismatched ? await participation.takeTicket() : undefined;
    const stillWanted =
      participation === this.participation && (this.awaitsPlay || session.driver.isAutoplay);
    const match = ticket && stillWanted ? this.#open(ticket.options) : undefined;
    if (ticket && match) {
      participation.begin(match, ticket);
      // A move that suited the stand-in could be fatal where the ticket's seed puts the player.
      if (firstMove && JSON.stringify(keepClear()) === seen) commands.send(firstMove);
      if (session.phase === 'ready') commands.send('begin');
      // The element may have been disabled meanwhile, or have a dialog open.
      if (session.phase === 'ready') session.start();
    }
    this.busy = false;
    // If no ticket came, the waiting calls must not each ask again.
    if (!match && calls.waiting) this.#cleared = true;
    calls.resumeSoon();
    this.#host.requestUpdate();
  }

  /** Plays the match on the board, which is not entered. */
  practise(firstMove?: string): void {
    const { session, commands } = this.#dependencies;
    this.#cleared = true;
    if (firstMove) commands.send(firstMove);
    if (session.phase === 'ready' && this.#game.realTime) commands.send('begin');
    this.#host.requestUpdate();
  }

  #join(): void {
    const { settings, session, reportError } = this.#dependencies;
    const { server, contest, room } = settings.values as Record<string, string | null>;
    const client = server && contest && !room ? new ContestClient(server, contest, this.#host.baseURI) : null;
    if (contest && !server) reportError(new GameError('bad-option', 'contest needs a server'));
    if (client?.key === this.participation?.client.key) return;
    this.participation?.stopSending();
    this.#mismatched = false;
    this.#imposed = '';
    settings.impose({}, []);
    const ifCurrent =
      <Given extends unknown[]>(listener: (...given: Given) => void) =>
      (...given: Given): void => {
        if (client === this.participation?.client) listener(...given);
      };
    this.participation =
      client &&
      new Participation(client, {
        changed: ifCurrent(() => this.#takeOptions()),
        submitted: ifCurrent((submission) => this.emit({ type: 'submitted', submission })),
        failed: ifCurrent((error) => this.#report(error)),
      });
    if (session.origin === 'saved') this.participation?.resume(session.match);
    this.#retry();
  }

  #retry(): void {
    void this.participation?.refresh();
    this.participation?.sendUnanswered();
  }

  #report({ code, message }: ServerError): void {
    const { settings, reportError } = this.#dependencies;
    const cause = `contest ${quote(settings.values.contest)}: ${message}`;
    reportError(new GameError(code === 'not-found' ? 'bad-option' : 'load-failed', cause));
  }

  #matchOpened(): void {
    const { session } = this.#dependencies;
    this.#cleared = this.#opening;
    if (session.origin === 'saved') this.participation?.resume(session.match);
    // The period and the attempts may have changed since the last game.
    if (this.awaitsPlay) void this.participation?.refresh();
  }

  /** The contest's options shape the games before Play and for practice. They never replace one that has begun. */
  #takeOptions(): void {
    const { settings, session } = this.#dependencies;
    const game = this.#game;
    const info = this.participation?.info;
    this.#host.requestUpdate();
    if (!info || this.#mismatched) return;
    const options = this.#refusing(() => {
      if (info.game !== game.name) throw new GameError('bad-option', `it is for ${quote(info.game)}`);
      return readOptions(game.options, info.options);
    });
    if (!options) return;
    const mayReplace = this.awaitsPlay || session.driver.isAutoplay || session.origin === 'placeholder';
    const json = JSON.stringify(options);
    if (mayReplace && json !== this.#imposed) {
      this.#imposed = json;
      // A ticket brings its own puzzle, so none is generated to stand in for it.
      const shaping = Object.entries(pickOptions(game.options, options, (option) => !option.personal));
      const imposed = shaping.map(([name, value]) => [name, game.options[name].transient ? null : value]);
      settings.impose(Object.fromEntries(imposed), DISALLOWED);
      settings.applyNow();
    } else settings.impose(settings.imposed, DISALLOWED);
  }

  #open(options: Values): AnyMatch | undefined {
    const { settings, session, loader } = this.#dependencies;
    const handling = pickOptions(settings.table, settings.values, (option) => option.live && option.personal);
    const { recording } = this.#refusing(() => new Match(this.#game, { ...options, ...handling })) ?? {};
    if (!recording) return;
    this.#opening = true;
    loader.restore(recording);
    this.#opening = false;
    return session.match;
  }

  /** A page may name a contest of another game, or be older than its server. */
  #refusing<Value>(work: () => Value): Value | undefined {
    const { settings, reportError } = this.#dependencies;
    return attempt(work, ({ message }) => {
      this.#mismatched = true;
      reportError(
        new GameError('bad-option', `contest ${quote(settings.values.contest)} cannot be played: ${message}`),
      );
    });
  }
}
