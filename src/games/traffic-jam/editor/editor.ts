import type { Draft } from './draft.js';

export type Tool = 'draw' | 'wall' | 'erase' | 'exit';

/** The puzzle being edited, and every state it has been in. */
export class Editor {
  tool: Tool = 'draw';

  #drafts: Draft[];
  #shown = 0;
  #changed: () => void;
  #midGame: boolean;

  /** @param midGame - The draft is the position of a game in progress. */
  constructor(draft: Draft, changed: () => void, midGame = false) {
    this.#midGame = midGame;
    this.#drafts = [draft];
    this.#changed = changed;
  }

  get draft(): Draft {
    return this.#drafts[this.#shown];
  }

  /** It holds a game in progress, with nothing edited, so Play goes on with that game. */
  get midGame(): boolean {
    return this.#midGame && !this.canUndo;
  }

  get canUndo(): boolean {
    return this.#shown > 0;
  }

  get canRedo(): boolean {
    return this.#shown < this.#drafts.length - 1;
  }

  /** An edit that changes nothing is no edit. */
  commit(draft: Draft): void {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    this.#drafts.splice(++this.#shown, Infinity, draft);
    this.#changed();
  }

  /** Says whether there was an edit to undo. */
  undo(): boolean {
    return this.canUndo && this.#turn(-1);
  }

  redo(): boolean {
    return this.canRedo && this.#turn(1);
  }

  #turn(by: number): true {
    this.#shown += by;
    this.#changed();
    return true;
  }
}
