import type { GameError } from '../../../core/errors.js';
import { generateAsync } from '../generator/generate.js';
import type { Levels } from './levels.js';
import { SearchTask } from './search-task.js';

interface Listeners {
  /** The task has begun, made progress or ended. */
  changed(): void;
  generated(): void;
  failed(error: GameError): void;
}

/** Generates the puzzle of the open level, where the levels are not a fixed pack. */
export class PuzzleLoader {
  readonly task: SearchTask;

  #levels: Levels;
  #listeners: Listeners;

  constructor(levels: Levels, listeners: Listeners) {
    this.#levels = levels;
    this.#listeners = listeners;
    this.task = new SearchTask(listeners.changed);
  }

  start(): void {
    const recipe = this.#levels.missingRecipe;
    if (!recipe) return;
    this.task
      .run('generate', async (options) => {
        this.#levels.supply(recipe, await generateAsync({ ...recipe, ...options }));
        if (!options.signal?.aborted) this.#listeners.generated();
      })
      .catch(this.#listeners.failed);
  }
}
