import { serverUrl } from '../server-url.js';
import { localData } from './browser-storage.js';
import type { Board, ContestInfo, EntryAnswer, Ticket } from './messages.js';

/** A ticket that took much longer would use up the time that a run has to spare. */
const TIMEOUT_MS = 6000;
/** A long run on a slow line needs more. */
const UPLOAD_TIMEOUT_MS = 30_000;

/** Dispatched on the window when this page has changed a board. Its `detail` is the client's `key`. */
export const BOARD_CHANGED = 'arcade-board-changed';

/** A request that did not succeed. `code` is the server's, or `unreachable`. */
export class ServerError extends Error {
  override readonly name = 'ServerError';
  readonly code: string;
  /** The same request may succeed later. */
  readonly temporary: boolean;

  constructor(code: string, message: string, temporary: boolean) {
    super(message);
    this.code = code;
    this.temporary = temporary;
  }
}

function unreachable(url: URL, cause: string): ServerError {
  const hint = 'It may be down, or this page may not be among its origins';
  return new ServerError(
    'unreachable',
    `No contest server answers at ${url.origin} (${cause}). ${hint}`,
    true,
  );
}

/** Calls the routes of one contest as this browser's player. Every failure is a `ServerError`. */
export class ContestClient {
  /** The same for all clients of one contest on one server. */
  readonly key: string;

  #root: URL;
  #route: string;
  #playerKey: string;

  constructor(server: string, contest: string, baseUrl: string) {
    this.#root = serverUrl(server, '', baseUrl);
    this.#route = `contests/${encodeURIComponent(contest)}`;
    this.key = this.#root.href + this.#route;
    this.#playerKey = `arcade-elements:player:${this.#root.href}`;
  }

  /** The secret by which the server knows this player, from the first ticket on. */
  get player(): string | undefined {
    const token = localData.get(this.#playerKey);
    return typeof token === 'string' && /^[\w-]+$/.test(token) ? token : undefined;
  }

  info(): Promise<ContestInfo> {
    return this.#request('GET', this.#route);
  }

  async takeTicket(): Promise<Ticket & { player: string }> {
    const ticket = await this.#request<Ticket & { player: string }>('POST', `${this.#route}/tickets`);
    localData.set(this.#playerKey, ticket.player);
    return ticket;
  }

  /** @param player - Whose ticket it is. Another tab may have become another player since. */
  enter(ticket: string, recording: string, player: string): Promise<EntryAnswer> {
    return this.#change('POST', `${this.#route}/entries`, { ticket, recording }, player);
  }

  board(query: Record<string, string>): Promise<Board> {
    return this.#request('GET', `${this.#route}/entries?${new URLSearchParams(query)}`);
  }

  recording(entryId: string): Promise<string> {
    return this.#request('GET', `entries/${entryId}/recording`);
  }

  /** Resolves to the name as the server has tidied it. */
  async rename(entryId: string, name: string, player: string): Promise<string | null> {
    return (await this.#change<{ name: string | null }>('PATCH', `entries/${entryId}`, { name }, player))
      .name;
  }

  remove(entryId: string): Promise<unknown> {
    return this.#change('DELETE', `entries/${entryId}`);
  }

  async #change<Answer>(method: string, route: string, body?: object, player?: string): Promise<Answer> {
    const answer = await this.#request<Answer>(method, route, body, player);
    dispatchEvent(new CustomEvent(BOARD_CHANGED, { detail: this.key }));
    return answer;
  }

  async #request<Answer>(
    method: string,
    route: string,
    body?: object,
    player = this.player,
  ): Promise<Answer> {
    const url = new URL(route, this.#root);
    let response: Response;
    let answer: unknown;
    try {
      response = await fetch(url, {
        method,
        headers: {
          ...(player && { Authorization: `Bearer ${player}` }),
          ...(body && { 'Content-Type': 'application/json' }),
        },
        body: body && JSON.stringify(body),
        redirect: 'error',
        signal: AbortSignal.timeout(body ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS),
      });
      // Anything else that is not JSON comes from a proxy or a login page, and says nothing about the request.
      const isText = response.status === 204 || (response.ok && route.endsWith('/recording'));
      answer = await (isText ? response.text() : response.json());
    } catch (error) {
      throw unreachable(url, (error as Error).message);
    }
    if (response.ok) return answer as Answer;
    const { status } = response;
    const { code, message } = (answer ?? {}) as { code?: unknown; message?: unknown };
    if (typeof code !== 'string') throw unreachable(url, `status ${status}`);
    throw new ServerError(code, String(message), status >= 500 || status === 429);
  }
}
