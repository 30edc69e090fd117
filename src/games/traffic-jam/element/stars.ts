import type { Session } from '../../../element/controllers/session.js';
import { fingerprint } from '../../../element/storage/keys.js';
import type { Store } from '../../../element/storage/store.js';
import type { TrafficOptions } from '../rules/game.js';
import type { Levels } from './levels.js';
import type { Verdict } from './solver-controller.js';

type PuzzleSession = Session<unknown, TrafficOptions>;

export const MAX_STARS = 3;

/** Three for par, two for half as many moves again, and one for any other finish or for one with help. */
export function starsFor({ score, result }: PuzzleSession['match'], verdict?: Verdict): number {
  const par = verdict?.final ? verdict.count : undefined;
  if (result?.assisted || par === undefined) return 1;
  if (score <= par) return 3;
  return score <= Math.ceil(1.5 * par) ? 2 : 1;
}

/** The most stars that each puzzle has been solved with. */
export class Stars {
  #store: Store;
  #levels: Levels;

  constructor(store: Store, levels: Levels) {
    this.#store = store;
    this.#levels = levels;
  }

  /** 0 for a level that has not been solved. */
  atLevel(level: number): number {
    return Math.max(0, ...this.#keysOf(level).map((key) => this.#store.data.solved[key] ?? 0));
  }

  /** Par may be proven only after the puzzle is solved, so this is called at both moments. */
  award({ match, driver, options }: PuzzleSession, verdict?: Verdict): void {
    if (!driver.interactive || !match.result?.won) return;
    const { number } = this.#levels;
    const isLevel = options.board === this.#levels.boardAt(number);
    const keys = isLevel ? this.#keysOf(number) : [fingerprint(options.board as string)];
    this.#store.change(({ solved }) => {
      for (const key of keys) solved[key] = Math.max(starsFor(match, verdict), solved[key] ?? 0);
    });
  }

  /** Stars are stored by board. A generated level also has them by its recipe, since its board is not known until it is opened. */
  #keysOf(level: number): string[] {
    const recipe = this.#levels.recipeAt(level);
    return [this.#levels.boardAt(level), recipe && JSON.stringify(recipe)].flatMap((text) =>
      text ? fingerprint(text) : [],
    );
  }
}
