// Shared code handles any game. These types give it a game's state and options where a caller knows them.
import type { Game } from '../core/game.js';
import type { Match } from '../core/match.js';
import type { Values } from '../core/options.js';

export type AnyGame = Game<Values, unknown, unknown>;

export type AnyMatch<Live = unknown, Options = Values> = Match<Options, unknown, unknown, Live>;
