import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import type { Config } from './config.js';

/** What every part of a running server shares. */
export interface ServerContext {
  config: Config;
  log: Logger;
  /** The time, as `Date.now` gives it. */
  now(): number;
  /**
   * Checks a request's origin, and counts it against its client's limit. It rejects with an `ApiError`, or resolves
   * to the key by which limits know the client. The key is an address: never store or log it.
   */
  admit(request: IncomingMessage): Promise<string>;
}
