import { formatRecording } from '../../core/read-recording.js';
import { tabData } from '../../net/contests/browser-storage.js';
import type { ContestClient, ServerError } from '../../net/contests/client.js';
import type { ContestInfo, Ticket } from '../../net/contests/messages.js';
import { Submission } from '../../net/contests/submission.js';
import type { AnyMatch } from '../match-types.js';

type HeldTicket = Ticket & { player: string };

interface Listener {
  /** Anything that a card shows may be different. */
  changed(): void;
  /** A run got its answer, or could not be sent. */
  submitted(submission: Submission): void;
  failed(error: ServerError): void;
}

/** Why a player gets no ticket. */
export type Obstacle = 'unreachable' | 'no-attempts-left' | 'banned';

/** One element's dealings with one contest: what the server has said, and which matches have tickets. */
export class Participation {
  readonly client: ContestClient;
  info?: ContestInfo;
  /** The latest run that was sent, or that an earlier visit left unsent. */
  latest?: Submission;

  #listener: Listener;
  #error?: ServerError;
  #refreshing?: Promise<void>;
  #tickets = new WeakMap<AnyMatch, HeldTicket>();
  #submissions = new WeakMap<AnyMatch, Submission>();
  #unanswered = new Set<Submission>();

  constructor(client: ContestClient, listener: Listener) {
    this.client = client;
    this.#listener = listener;
    for (const run of Submission.unsentRuns(client)) this.#add(run);
  }

  get obstacle(): Obstacle | null {
    const code = this.#error?.code;
    if (code) return code === 'banned' || code === 'no-attempts-left' ? code : 'unreachable';
    return this.info?.attemptsLeft === 0 ? 'no-attempts-left' : null;
  }

  /** Where the ticket of the game in progress waits for a reload. */
  get #ticketKey(): string {
    return `arcade-elements:ticket:${this.client.key}`;
  }

  refresh(): Promise<void> {
    return (this.#refreshing ??= this.#ask(async () => {
      this.info = await this.client.info();
    }).finally(() => (this.#refreshing = undefined)));
  }

  /** Resolves to nothing if there is an obstacle. */
  async takeTicket(): Promise<HeldTicket | undefined> {
    // An answer about the attempts that is still on its way must not overwrite the ticket's.
    await (this.info ? this.#refreshing : this.refresh());
    const { info } = this;
    let ticket: HeldTicket | undefined;
    if (info) {
      await this.#ask(async () => {
        ticket = await this.client.takeTicket();
        Object.assign(info, { name: ticket.name, attemptsLeft: ticket.attemptsLeft });
      });
    }
    return ticket;
  }

  /** This match is the ticket's run. */
  begin(match: AnyMatch, ticket: HeldTicket): void {
    this.#tickets.set(match, ticket);
    tabData.set(this.#ticketKey, ticket);
  }

  /** A saved game gets back the ticket that it had before a reload. The server judges the time that was lost. */
  resume(match: AnyMatch): void {
    const ticket = tabData.get<HeldTicket>(this.#ticketKey);
    if (ticket && ticket.options?.seed === match.options.seed) this.#tickets.set(match, ticket);
  }

  /** Forgets the stored ticket, so that another game with its seed cannot take it over. */
  abandon(): void {
    tabData.set(this.#ticketKey, undefined);
  }

  hasTicket(match: AnyMatch): boolean {
    return this.#tickets.has(match);
  }

  submissionOf(match: AnyMatch): Submission | undefined {
    return this.#submissions.get(match);
  }

  /** Sends a finished match, if it has a ticket. */
  submit(match: AnyMatch): void {
    const held = this.#tickets.get(match);
    const { recording } = match;
    if (!held || !recording) return;
    this.abandon();
    const submission = this.#add({
      ticket: held.ticket,
      player: held.player,
      line: formatRecording(recording),
    });
    this.#submissions.set(match, submission);
    void submission.send();
  }

  /** Rejects with a `ServerError` if the name is refused. */
  async rename({ state, run }: Submission, given: string): Promise<void> {
    if (state.status !== 'entered') return;
    const name = await this.client.rename(state.answer.id, given, run.player);
    if (this.info) this.info.name = name;
  }

  sendUnanswered(): void {
    for (const submission of this.#unanswered) void submission.send();
  }

  stopSending(): void {
    for (const submission of this.#unanswered) submission.stop();
  }

  #add(run: Submission['run']): Submission {
    const submission = new Submission(this.client, run, () => {
      if (!submission.pending) this.#unanswered.delete(submission);
      if (submission.state.status === 'refused') this.#listener.failed(submission.state.error);
      // The server is back.
      if (!submission.pending && this.#error) void this.refresh();
      this.#listener.submitted(submission);
    });
    this.#unanswered.add(submission);
    return (this.latest = submission);
  }

  async #ask(request: () => Promise<void>): Promise<void> {
    const before = this.#error?.code;
    try {
      await request();
      this.#error = undefined;
    } catch (error) {
      this.#error = error as ServerError;
      if (this.obstacle === 'unreachable' && this.#error.code !== before) this.#listener.failed(this.#error);
    }
    this.#listener.changed();
  }
}
