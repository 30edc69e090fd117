import { checkDecisions, type Bot } from './bots.js';
import type { Match } from './match.js';

/**
 * Runs the rival bot beside a replay, without letting it play, and compares its choices with player 2's recorded
 * moves. While they agree, it is in the state that the bot had in the recorded game.
 */
export class RivalTracker {
  bot: Bot;
  /** When the recording first differed from the bot, if it has. The bot is not run after that. */
  differedAtMs: number | null = null;

  #match: Match;

  constructor(match: Match) {
    this.#match = match;
    this.bot = match.createBot(2);
  }

  /** Game time until the rules or the bot next act. */
  get waitMs(): number {
    if (this.differedAtMs !== null) return Infinity;
    return Math.min(this.#match.waitMs, Math.ceil(this.bot.dueMs) - this.#match.timeMs);
  }

  /** The recording has this tap of player 2 next. Null means that time passes without one. */
  expect(action: string | null): void {
    let chosen = null;
    for (let count = 0; !chosen && this.#isDue; count++) chosen = this.#ask(this.bot, count);
    if ((chosen ? this.#match.game.readAction(chosen) : null) !== action) this.reject();
  }

  /** The recording has something next that no bot does. */
  reject(): void {
    this.differedAtMs ??= this.#match.timeMs;
  }

  /** Another input comes next in the same millisecond. The bot has thought before it, but its tap may come after. */
  thinkAhead(): void {
    for (let count = 0; this.#isDue; count++) {
      const trial = this.bot.clone(this.#match);
      if (this.#ask(trial, count)) return;
      this.bot = trial;
    }
  }

  #ask(bot: Bot, count: number): string | null {
    const { game, timeMs } = this.#match;
    checkDecisions(game.name, count, timeMs);
    return bot.decide(timeMs);
  }

  get #isDue(): boolean {
    const { status, timeMs } = this.#match;
    return this.differedAtMs === null && status === 'playing' && this.bot.dueMs <= timeMs;
  }
}
