import { splitAction } from '../../core/players.js';
import type { EventQueue } from '../controllers/event-queue.js';
import type { MatchLoader } from '../controllers/match-loader.js';
import type { Session } from '../controllers/session.js';
import type { AnyGame } from '../match-types.js';

interface Dependencies {
  session: Session;
  loader: MatchLoader;
  events: EventQueue;
}

/** Hands the game's actions to the match, whether they come from a person or a script. */
export class Actions {
  #game: AnyGame;
  #dependencies: Dependencies;

  constructor(game: AnyGame, dependencies: Dependencies) {
    this.#game = game;
    this.#dependencies = dependencies;
  }

  /** Whether this is one of the game's actions, for either player. */
  has(given: unknown): boolean {
    return this.#game.readAction(typeof given === 'string' ? splitAction(given).action : given) !== null;
  }

  /** Returns whether the rules accepted the action. One that the game does not have is a `game-error`. */
  play(action: unknown, held = false): boolean {
    const { session, loader, events } = this.#dependencies;
    if (this.has(action)) loader.takeOver();
    return !!events.guard(() => session.act((match) => (held ? match.press(action) : match.input(action))));
  }

  release(action: unknown): void {
    const { session, events } = this.#dependencies;
    if (session.driver.interactive) events.guard(() => session.act((match) => match.release(action), false));
  }
}
