// What the referees of both games do alike: ask the bots, note their faults, and judge the game.
import type { Match } from '../../core/match.js';
import { Forfeit } from './bots/forfeit.js';
import type { Outcome } from './types.js';

/** The bots of one game that are not built in. Those that are play inside the match. */
export class Seats<Bot> {
  #faults: (string | null)[] = [null, null];

  /** @param bots - Player 1's and player 2's, or null for a built-in one. */
  constructor(private readonly bots: (Bot | null)[]) {}

  get hasForfeit(): boolean {
    return this.#faults.some((fault) => fault !== null);
  }

  /** Runs a task for both bots at once, so that neither gains by its side. A bot whose task throws `Forfeit` loses. */
  async each(task: (bot: Bot, player: number) => unknown): Promise<void> {
    const run = async (bot: Bot | null, index: number): Promise<void> => {
      try {
        if (bot) await task(bot, index + 1);
      } catch (error) {
        if (!(error instanceof Forfeit)) throw error;
        this.#faults[index] ??= error.message;
      }
    };
    await Promise.all(this.bots.map(run));
  }

  outcome(match: Pick<Match, 'result' | 'recording' | 'timeMs'>, scores: number[]): Outcome {
    const { result, recording, timeMs: durationMs } = match;
    const faults = this.#faults;
    const facts = { faults, scores, durationMs, recording };
    if (this.hasForfeit) {
      const [first, second] = faults;
      return { winner: first && second ? null : first ? 2 : 1, reason: 'forfeit', ...facts };
    }
    const { won, reason } = result!;
    return { winner: reason === 'draw' ? null : won ? 1 : 2, reason, ...facts };
  }
}

/** A state as one player sees it: with its own side first, and the other as `rival`. */
export function viewOf<State extends { rival?: { score: number } }>(
  { state, score }: { state: State; score: number },
  player: number,
): State & { score: number } {
  const { rival, ...first } = state;
  const view = player === 1 ? { ...first, score, rival } : { ...rival, rival: { ...first, score } };
  return view as State & { score: number };
}
