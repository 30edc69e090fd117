import type { Command, Nav } from '../input/commands.js';
import type { Content } from './widgets.js';

/** A dialog that a player opens, as opposed to the cards that a phase brings up. */
export interface Dialog {
  render(): Content;
  /** A selector for what gets the focus. */
  focus: string;
  /** The command that opened it, which also closes it. */
  command?: string;
}

const WAYS: Partial<Record<string, [x: number, y: number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

/** The control that lies nearest in a direction, where being out of line counts for more than distance. */
function neighbour(controls: HTMLElement[], from: HTMLElement, [x, y]: number[]): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  const costOf = (control: HTMLElement): number => {
    const { left, top, width, height } = control.getBoundingClientRect();
    const dx = left + width / 2 - start.left - start.width / 2;
    const dy = top + height / 2 - start.top - start.height / 2;
    const ahead = dx * x + dy * y;
    return ahead > Math.min(width, height) / 2 ? ahead + 3 * Math.abs(dx * y + dy * x) : Infinity;
  };
  return controls.filter((it) => costOf(it) < Infinity).sort((a, b) => costOf(a) - costOf(b))[0];
}

/** The top of the command stack. An open dialog takes every command; a card only a gamepad's, to work its buttons. */
export class Dialogs {
  #root: ShadowRoot;
  #changed: () => void;
  #shown: Dialog | null = null;
  #awaitsFocus = false;

  constructor(root: ShadowRoot, changed: () => void) {
    this.#root = root;
    this.#changed = changed;
  }

  get open(): boolean {
    return this.#shown !== null;
  }

  show(dialog: Dialog): void {
    this.#shown = dialog;
    this.#awaitsFocus = true;
    this.#changed();
  }

  close = (): void => {
    this.#shown = null;
    this.#changed();
  };

  card(): Content {
    return this.#shown?.render();
  }

  hear(event: string): void {
    if (event === 'open') this.close();
    if (event !== 'render' || !this.#shown || !this.#awaitsFocus) return;
    this.#awaitsFocus = false;
    const control = this.#root.querySelector<HTMLElement & { select?(): void }>(this.#shown.focus);
    control?.focus({ preventScroll: true });
    control?.select?.();
  }

  command({ name, nav, pad }: Command): boolean | undefined {
    const shown = this.#shown;
    if (!shown) return (pad && this.#work(nav)) || undefined;
    if (nav === 'cancel' || name === 'cancel' || name === shown.command) this.close();
    else return this.#work(nav ?? (name as Nav)) || !!name;
    return true;
  }

  #work(nav?: Nav): boolean {
    const controls = [...this.#root.querySelectorAll<HTMLElement>('[role=dialog] button')];
    const focused = controls.find((control) => control === this.#root.activeElement);
    const way = nav && WAYS[nav];
    if (nav === 'confirm' && controls.length) (focused ?? controls[0]).click();
    // A pad that steers the game without the focus must not take it.
    else if (way && controls.length > 1 && this.#root.activeElement)
      (neighbour(controls, focused ?? controls[0], way) ?? focused ?? controls[0]).focus();
    else return false;
    return true;
  }
}
