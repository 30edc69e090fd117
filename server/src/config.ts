import type { Game } from 'arcade-elements/core';
import { snake, tetris, trafficJam } from 'arcade-elements/engines';
import { z } from 'zod';
import { trustProxySchema } from './http/client-address.js';
import { originsSchema } from './http/origins.js';
import { parseSettings } from './settings-error.js';

/** Any game, whatever its options and state. */
export type AnyGame = Game<Record<string, unknown>>;

const BUILT_IN_GAMES: readonly Game[] = [snake, tetris, trafficJam];

function isRules(value: unknown): boolean {
  return typeof value === 'object' && value !== null && 'name' in value && 'rules' in value;
}

/** A tag name, or rules from `defineRules`. It comes out as the rules. */
export const gameSchema = z.custom<string | Game>().transform((given, context) => {
  const game = isRules(given) ? given : BUILT_IN_GAMES.find(({ name }) => name === given);
  if (game) return game as AnyGame;
  const names = BUILT_IN_GAMES.map(({ name }) => name).join(', ');
  context.addIssue(`must be one of ${names}, or rules from defineRules`);
  return z.NEVER;
});

const count = z.int().positive();

/** A client is one address, and a classroom shares one. The rates leave room for about 100 players behind it. */
const limitsSchema = z.strictObject({
  bodyBytes: count.default(256 * 1024),
  requestsPerMinute: count.default(6000),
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
