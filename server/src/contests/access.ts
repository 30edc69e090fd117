import { timingSafeEqual } from 'node:crypto';
import type { Context } from 'hono';
import type { Database, Entry, Player } from '../database/tables.js';
import { ApiError } from '../http/api-error.js';
import { bearerToken } from '../http/request.js';
import { hash } from '../secrets.js';
import { findPlayer } from './players.js';

function unauthorized(whose: string): ApiError {
  return new ApiError(401, 'unauthorized', `This needs the bearer token of ${whose}`, {
    'WWW-Authenticate': 'Bearer',
  });
}

/** Says who is behind a request. */
export class Access {
  readonly #db: Database;
  readonly #adminHash?: Buffer;

  constructor(db: Database, adminToken: string | undefined) {
    this.#db = db;
    if (adminToken) this.#adminHash = Buffer.from(hash(adminToken));
  }

  isAdmin(c: Context): boolean {
    const token = bearerToken(c);
    return !!token && !!this.#adminHash && timingSafeEqual(Buffer.from(hash(token)), this.#adminHash);
  }

  player(c: Context): Promise<Player | undefined> {
    return findPlayer(this.#db, bearerToken(c));
  }

  async isOwnerOrAdmin(c: Context, entry: Entry): Promise<boolean> {
    return this.isAdmin(c) || (await this.player(c))?.id === entry.player_id;
  }

  requireAdmin(c: Context): void {
    if (this.isAdmin(c)) return;
    if (!this.#adminHash) throw new ApiError(403, 'forbidden', 'There is no admin until ADMIN_TOKEN is set');
    throw bearerToken(c)
      ? new ApiError(403, 'forbidden', 'Only the admin may do this')
      : unauthorized('the admin');
  }

  async requirePlayer(c: Context): Promise<Player> {
    const player = await this.player(c);
    if (!player) throw unauthorized('the player, which came with the ticket');
    return player;
  }

  async requireOwnerOrAdmin(c: Context, entry: Entry): Promise<void> {
    if (!bearerToken(c)) throw unauthorized('the entry’s player or the admin');
    if (!(await this.isOwnerOrAdmin(c, entry)))
      throw new ApiError(403, 'forbidden', 'The entry is another player’s');
  }
}
