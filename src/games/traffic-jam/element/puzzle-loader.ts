import type { GameError } from '../../../core/errors.js';
import type { Parts } from '../../../element/definition.js';
import { GENERATOR, READERS } from './late.js';
import type { Levels } from './levels.js';
import { Thinker } from './search-task.js';

export interface CourierNeeds extends Pick<Parts, 'settings' | 'dealer' | 'settle'> {
  /** Reports an error that the player should see as well, in the words of a label. */
  refuse(error: GameError, label?: string): void;
  changed(): void;
}

/** Gets a puzzle that has first to be generated, or read by a reader that is not here. Scripts' calls wait for it. */
export class Courier {
  readonly thinker: Thinker;

  #needs: CourierNeeds;
  #levels: Levels;
  #generated: () => void;
  #calls: (() => void)[] = [];

  constructor(needs: CourierNeeds, levels: Levels, generated: () => void) {
    this.#needs = needs;
    this.#levels = levels;
    this.#generated = generated;
    this.thinker = new Thinker(() => {
      needs.changed();
      this.release();
    });
  }

  /** A puzzle is on its way, from here or from the page's `src`. */
  get busy(): boolean {
    return this.#needs.dealer.awaitsBoard || !!this.thinker.job;
  }

  send(): void {
    const { settings, settle, refuse } = this.#needs;
    const { wanted } = this.#levels;
    this.thinker
      .run('generate', async (options) => {
        if (wanted) {
          const generate = await GENERATOR.load();
          this.#levels.supply(wanted, await generate({ ...wanted, ...options }));
        } else await READERS.load();
        if (options.signal?.aborted) return;
        if (wanted) return this.#generated();
        settings.renew('board');
        settle();
      })
      .catch((error: GameError) => refuse(error, error.code === 'load-failed' ? undefined : 'no-puzzle'));
  }

  /**
   * Makes a call now, or in its turn once the page's board is here.
   * @param patient - It waits for the generator too.
   */
  inTurn<Value>(call: () => Value, patient = false): Value | undefined {
    const { dealer, settle } = this.#needs;
    settle();
    if (!this.busy || !(patient || dealer.awaitsBoard || this.#levels.unread)) return call();
    this.#calls.push(() => this.inTurn(call, patient));
  }

  /** Tries the waiting calls again, once what is under way has ended. */
  release(): void {
    queueMicrotask(() => {
      for (const call of this.#calls.splice(0)) call();
    });
  }
}
