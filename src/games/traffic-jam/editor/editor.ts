import type { Draft } from './draft.js';

export type Tool = 'draw' | 'wall' | 'erase' | 'exit';

interface Version {
  draft: Draft;
  /** It does not follow from the version before it: it was the first, or was pasted, opened or cleared. */
  startsDrawing: boolean;
}

/** Is told of each edit, undo and redo. `replaced` is the earlier version of the same drawing, if there is one. */
export type EditListener = (replaced: Draft | null) => void;

/** The puzzle being edited, and every version that it has had. */
export class Editor {
  tool: Tool = 'draw';

  #versions: Version[];
  #index = 0;
  #changed: EditListener;
  #midGame: boolean;

  /** @param midGame - The draft is the position of a game in progress. */
  constructor(draft: Draft, changed: EditListener, midGame = false) {
    this.#midGame = midGame;
    this.#versions = [{ draft, startsDrawing: true }];
    this.#changed = changed;
  }

  get draft(): Draft {
    return this.#versions[this.#index].draft;
  }

  /** It holds a game in progress with nothing edited, so Play goes on with that game. */
  get midGame(): boolean {
    return this.#midGame && !this.canUndo;
  }

  get canUndo(): boolean {
    return this.#index > 0;
  }

  get canRedo(): boolean {
    return this.#index < this.#versions.length - 1;
  }

  /** An edit that changes nothing is ignored. */
  commit(draft: Draft, startsDrawing = false): void {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    this.#versions.splice(this.#index + 1, Infinity, { draft, startsDrawing });
    this.#moveBy(1);
  }

  /** Returns whether there was an edit to undo. */
  undo(): boolean {
    return this.canUndo && this.#moveBy(-1);
  }

  redo(): boolean {
    return this.canRedo && this.#moveBy(1);
  }

  #moveBy(steps: number): true {
    const before = this.draft;
    const later = this.#versions[Math.max(this.#index, this.#index + steps)];
    this.#index += steps;
    this.#changed(later.startsDrawing ? null : before);
    return true;
  }
}
