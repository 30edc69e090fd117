import { snake, tetris } from 'arcade-elements/engines';
import { z } from 'zod';
import { contestsSchema } from './contests/contest.js';
import { namesSchema } from './contests/names.js';
import { gameSchema } from './game-schema.js';
import { trustProxySchema } from './http/client-address.js';
import { originsSchema } from './http/origins.js';
import { parseSettings } from './settings-error.js';

const count = z.int().positive();

/** A client is one address, and a classroom shares one. The rates leave room for about 100 players behind it. */
const limitsSchema = z.strictObject({
  bodyBytes: count.default(256 * 1024),
  requestsPerMinute: count.default(6000),
  ticketsPerMinute: count.default(1000),
  runSeconds: count.default(7200),
  replayMsPerMinute: count.default(10_000),
});

const roomsSchema = z.strictObject({
  games: z.array(gameSchema).prefault([snake.name, tetris.name]),
  maxRooms: count.default(2000),
  roomsPerClient: count.default(100),
  connectionsPerClient: count.default(200),
  connectionsPerMinute: count.default(600),
  watchersPerRoom: z.int().min(0).default(50),
  forfeitSeconds: z.number().positive().default(15),
  emptySeconds: z.number().positive().default(60),
});

export type RoomsConfig = z.output<typeof roomsSchema>;

const configSchema = z.strictObject({
  origins: originsSchema,
  contests: contestsSchema,
  names: namesSchema.prefault({}),
  trustProxy: trustProxySchema,
  limits: limitsSchema.prefault({}),
  rooms: roomsSchema.prefault({}),
});

/** What a configuration file exports. */
export type ServerConfig = z.input<typeof configSchema>;
/** The configuration, checked and with its defaults. */
export type Config = z.output<typeof configSchema>;

/** Throws a `SettingsError` that names each bad field. */
export function readConfig(given: unknown): Config {
  return parseSettings(configSchema, given, 'The configuration');
}
