import { GameError, quote } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { Match } from '../../core/match.js';
import { pickOptions, readOptions, type OptionTable, type Values } from '../../core/options.js';
import { FORMAT } from '../../core/recording.js';
import { PROTOCOL_VERSION, type Move, type RoomInput, type Seat } from './protocol.js';

/** A player's handling under the names of their seat. Player 2's `das` is `das2`. */
export function handlingForSeat(handling: Values, seat: Seat): Values {
  if (seat === 1) return handling;
  return Object.fromEntries(Object.entries(handling).map(([name, value]) => [`${name}2`, value]));
}

/** What a game's rules mean for a room. Each `read` method checks what a stranger sent, or throws a `GameError`. */
export class RoomRules {
  readonly game: Game<Values>;
  /** A page and a server must agree on it. */
  readonly version: string;

  /** The personal options that each player has a copy of. */
  #handling: OptionTable;

  constructor(game: Game) {
    const { options, rules } = (this.game = game as Game<Values>);
    this.version = `${PROTOCOL_VERSION}.${FORMAT}.${rules.online?.version ?? 1}`;
    this.#handling = Object.fromEntries(
      Object.entries(options).filter(([name, it]) => it.personal && it.live && `${name}2` in options),
    );
  }

  /** The options of a room, as a recording holds them: for two people, and with nobody's handling. */
  readOptions(given: Values): Values {
    const { name, options: table, rules } = this.game;
    const shared = pickOptions(table, given, (option) => !option?.personal);
    for (const [option, value] of Object.entries(rules.online?.options ?? {})) {
      const { fallback } = table[option];
      if ((shared[option] ?? fallback) === fallback) shared[option] = value;
    }
    const rival = 'rival' in table ? { rival: 'human' } : {};
    const match = new Match(this.game, { ...shared, ...rival, autoplay: false });
    if (match.players !== 2) throw new GameError('bad-option', `${name} is not a game for two`);
    return match.recordedOptions;
  }

  /** The handling among some options or settings. */
  handlingIn(values: Values): Values {
    return pickOptions(this.#handling, values, (option) => option);
  }

  /** Fills in the defaults, so that player 2 never inherits player 1's. */
  readHandling(given: unknown): Values {
    return readOptions(this.#handling, given);
  }

  readMove(given: unknown): Move {
    const [kind, argument] = Array.isArray(given) ? (given as unknown[]) : [];
    if (kind === 'set') {
      const all = this.readHandling(argument);
      return [kind, Object.fromEntries(Object.keys(argument as Values).map((name) => [name, all[name]]))];
    }
    const action = this.game.readAction(argument);
    if (action && (kind === 'tap' || kind === 'press' || kind === 'release')) return [kind, action];
    throw new GameError('bad-action', `${this.game.name} has no action ${quote(argument)}`);
  }

  /** A match that has started, and the inputs that open it. */
  startMatch(options: Values, handlings: Values[]): { match: Match<Values>; opening: RoomInput[] } {
    const match = new Match(this.game, { ...options, ...handlings[0], ...handlingForSeat(handlings[1], 2) });
    const { online } = this.game.rules;
    match.start();
    const opening = ([1, 2] as const).flatMap((seat): RoomInput[] =>
      online?.opening ? [[0, seat, 'tap', online.opening(match.liveState, seat)]] : [],
    );
    return { match, opening };
  }
}
