import { GameError } from '../core/errors.js';

/** A heavy module, which a page may fetch on first use or never. A file that holds everything supplies it at once. */
export class Late<Module> {
  /** The module, once it is here. */
  now?: Module;

  #fetch: () => Promise<Module>;
  #fetching?: Promise<Module>;

  /** @param fetch - An `import()`. */
  constructor(fetch: () => Promise<Module>) {
    this.#fetch = fetch;
  }

  /** A failure is a `GameError`, and the next call tries again. */
  load(): Promise<Module> {
    if (this.now) return Promise.resolve(this.now);
    return (this.#fetching ??= this.#fetch().then(
      (module) => (this.now = module),
      ({ message }: Error) => {
        this.#fetching = undefined;
        throw new GameError('load-failed', `A part of the game could not be loaded: ${message}`);
      },
    ));
  }
}

/** The loader knows where a language's texts are. With any other file, the page names those that it wants. */
export const languageFiles: { find?(language: string): Late<unknown> | undefined } = {};
