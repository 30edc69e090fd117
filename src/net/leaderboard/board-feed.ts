import type { ReactiveController, ReactiveElement } from 'lit';
import { BOARD_CHANGED, type ContestClient, type ServerError } from '../contests/client.js';
import type { Board, ContestInfo, Standing } from '../contests/messages.js';

/** For other players' entries, and the time until the next period. */
const REFRESH_MS = 30_000;
const RETRY_MS = 10_000;
/** The player's own row, and one on either side. */
const AROUND_ROWS = 3;

export interface BoardQuery {
  client: ContestClient;
  limit: number;
  period: string | null;
}

export interface BoardView extends Board {
  info: ContestInfo;
  /** The rows around the player's, if that is not among the top. */
  around: Standing[];
  /** Other rows lie between the top and those. */
  hasGap: boolean;
}

async function readBoard({ client, limit, period }: BoardQuery): Promise<BoardView> {
  const query = { limit: String(limit), ...(period && { period }) };
  const [info, board] = await Promise.all([client.info(), client.board(query)]);
  const { entries, own } = board;
  const isBelow = ({ id }: Standing): boolean => !entries.some((entry) => entry.id === id);
  if (!own || !isBelow(own)) return { ...board, info, around: [], hasGap: false };
  const near = (await client.board({ around: own.id, limit: String(AROUND_ROWS) })).entries;
  const around = near.filter(isBelow);
  const hasGap = around.length === near.length && around[0]?.rank !== entries.length + 1;
  return { ...board, info, around, hasGap: hasGap && board.total > entries.length + around.length };
}

/** Keeps a board up to date while its page is in sight. After a failure, the last one that arrived stays. */
export class BoardFeed implements ReactiveController {
  view?: BoardView;
  error?: ServerError;

  #host: ReactiveElement;
  #failed: (error: ServerError) => void;
  #query?: BoardQuery;
  /** Counts the requests, so that only the latest one's answer is used. */
  #requests = 0;
  #timerId?: number;
  #listeners?: AbortController;

  constructor(host: ReactiveElement, failed: (error: ServerError) => void) {
    this.#host = host;
    this.#failed = failed;
    host.addController(this);
  }

  get client(): ContestClient | undefined {
    return this.#query?.client;
  }

  hostConnected(): void {
    const { signal } = (this.#listeners = new AbortController());
    const { ownerDocument } = this.#host;
    const refresh = (): void => void this.refresh();
    const boardChanged = (event: Event): unknown =>
      (event as CustomEvent).detail === this.client?.key && refresh();
    addEventListener(BOARD_CHANGED, boardChanged, { signal });
    addEventListener('online', refresh, { signal });
    ownerDocument.addEventListener('visibilitychange', () => ownerDocument.hidden || refresh(), { signal });
    refresh();
  }

  hostDisconnected(): void {
    this.#listeners?.abort();
    clearTimeout(this.#timerId);
    this.#requests++;
  }

  follow(query: BoardQuery | undefined): void {
    this.#query = query;
    this.view = this.error = undefined;
    void this.refresh();
  }

  async refresh(): Promise<void> {
    const request = ++this.#requests;
    clearTimeout(this.#timerId);
    if (!this.#query || !this.#host.isConnected) return;
    const outcome = await readBoard(this.#query).catch((error: ServerError) => error);
    if (request !== this.#requests) return;
    const isNewError = outcome instanceof Error && outcome.code !== this.error?.code;
    this.error = outcome instanceof Error ? outcome : undefined;
    if (!(outcome instanceof Error)) this.view = outcome;
    this.#timerId = setTimeout(
      () => this.#host.ownerDocument.hidden || this.refresh(),
      this.error ? RETRY_MS : REFRESH_MS,
    );
    this.#host.requestUpdate();
    if (isNewError) this.#failed(outcome);
  }
}
