import { localData } from './browser-storage.js';
import type { ContestClient, ServerError } from './client.js';
import type { EntryAnswer } from './messages.js';

/** The first tries come soon, since a run that is late is not ranked. After an outage, the server waits a minute. */
const QUICK_TRIES = 10;
const QUICK_RETRY_MS = 1500;
const SLOW_RETRY_MS = 10_000;

interface FinishedRun {
  ticket: string;
  player: string;
  line: string;
}

export type SubmissionState =
  | { status: 'sending' | 'waiting' }
  | { status: 'entered'; answer: EntryAnswer }
  | { status: 'refused'; error: ServerError };

/** Each run has a key of its own, so that two tabs never overwrite each other's. */
function keyPrefix(client: ContestClient): string {
  return `arcade-elements:unsent:${client.key} `;
}

/** One finished run on its way to the server. It stays in the storage until the server has taken or refused it. */
export class Submission {
  state: SubmissionState = { status: 'sending' };
  readonly run: FinishedRun;

  #client: ContestClient;
  #changed: (submission: Submission) => void;
  #key: string;
  #tries = 0;
  #busy = false;
  #stopped = false;
  #timerId?: ReturnType<typeof setTimeout>;

  constructor(client: ContestClient, run: FinishedRun, changed: (submission: Submission) => void) {
    this.run = run;
    this.#client = client;
    this.#changed = changed;
    this.#key = keyPrefix(client) + run.ticket;
    localData.set(this.#key, run);
  }

  /** The runs that earlier visits could not send. */
  static unsentRuns(client: ContestClient): FinishedRun[] {
    return localData
      .keys(keyPrefix(client))
      .map((key) => localData.get<FinishedRun>(key))
      .filter((run): run is FinishedRun => typeof run?.ticket === 'string');
  }

  get pending(): boolean {
    return this.state.status === 'sending' || this.state.status === 'waiting';
  }

  /** Tries now, and again until there is an answer or `stop` is called. Sending twice does no harm. */
  async send(): Promise<void> {
    this.#stopped = false;
    if (this.#busy || !this.pending) return;
    clearTimeout(this.#timerId);
    this.#busy = true;
    const { ticket, line, player } = this.run;
    this.state = await this.#client.enter(ticket, line, player).then(
      (answer): SubmissionState => ({ status: 'entered', answer }),
      (error: ServerError): SubmissionState =>
        error.temporary ? { status: 'waiting' } : { status: 'refused', error },
    );
    this.#busy = false;
    if (!this.pending) localData.set(this.#key, undefined);
    else if (!this.#stopped) {
      const waitMs = this.#tries++ < QUICK_TRIES ? QUICK_RETRY_MS : SLOW_RETRY_MS;
      this.#timerId = setTimeout(() => void this.send(), waitMs);
    }
    this.#changed(this);
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timerId);
  }
}
