import type { Command, Nav } from '../input/commands.js';
import type { Content } from './widgets.js';

/** A dialog that a player opens, as opposed to the cards that a phase brings up. */
export interface Dialog {
  render(): Content;
  /** A selector for what gets the focus. Without one, the focus stays. */
  focus?: string;
  /** The command that opened it, which also closes it. */
  command?: string;
  /** Is offered each command first, and says whether it took it. */
  take?(command: Command): boolean;
  closed?(): void;
  /** Another match on the board does not close it. */
  stays?: boolean;
}

/** By then the stylesheet has faded a card of class `late` in. */
const LATE_MS = 650;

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
  #overAtMs = -Infinity;
  #awaitsEndCard = false;

  constructor(root: ShadowRoot, changed: () => void) {
    this.#root = root;
    this.#changed = changed;
    root.addEventListener(
      'click',
      (event) => this.#veiled && (event.target as Element).closest('.late') && event.stopPropagation(),
      true,
    );
  }

  get open(): boolean {
    return this.#shown !== null;
  }

  /** The card at the end of a game cannot be seen yet, so one press too many must not answer it. */
  get #veiled(): boolean {
    if (performance.now() > this.#overAtMs + LATE_MS) return false;
    const card = this.#root.querySelector('.late');
    return card ? +getComputedStyle(card).opacity < 1 : this.#awaitsEndCard;
  }

  show(dialog: Dialog): void {
    this.#shown = dialog;
    this.#awaitsFocus = true;
    this.#changed();
  }

  close = (): void => {
    const shown = this.#shown;
    this.#shown = null;
    shown?.closed?.();
    this.#changed();
  };

  card(): Content {
    return this.#shown?.render();
  }

  hear(event: string): void {
    if (event === 'open' && !this.#shown?.stays) this.close();
    if (event === 'over') {
      this.#overAtMs = performance.now();
      this.#awaitsEndCard = true;
    }
    if (event !== 'render') return;
    const focus = this.#awaitsFocus && this.#shown?.focus;
    const control = focus && this.#root.querySelector<HTMLElement & { select?(): void }>(focus);
    if (control) {
      control.focus({ preventScroll: true });
      control.select?.();
    } else if (this.#awaitsEndCard) this.#focusSlotted();
    this.#awaitsFocus = this.#awaitsEndCard = false;
  }

  command(command: Command): boolean | undefined {
    const { name, nav, pad } = command;
    const shown = this.#shown;
    const answers = nav === 'confirm' || name === 'confirm' || name === 'select' || (pad && nav);
    if (!shown) return (answers && this.#veiled) || (pad && this.#work(nav)) || undefined;
    if (nav === 'cancel' || name === 'cancel' || name === shown.command) this.close();
    else return shown.take?.(command) || this.#work(nav ?? (name as Nav)) || !!name;
    return true;
  }

  /** A browser honours `autofocus` only as a page loads. The focus is never taken from the rest of the page. */
  #focusSlotted(): void {
    const { host, ownerDocument } = this.#root;
    if (host.matches(':focus-within') || ownerDocument.activeElement === ownerDocument.body)
      host
        .querySelector<HTMLElement>('[slot=game-over][autofocus], [slot=game-over] [autofocus]')
        ?.focus({ preventScroll: true });
  }

  #work(nav?: Nav): boolean {
    const controls = [...this.#root.querySelectorAll<HTMLElement>('[role=dialog] :is(button, input)')];
    const from =
      controls.find((control) => control === this.#root.activeElement) ??
      controls.find((control) => control.matches('.primary')) ??
      controls[0];
    const way = nav && WAYS[nav];
    if (nav === 'confirm' && from) from.click();
    // A pad that steers the game without the focus must not take it.
    else if (way && controls.length > 1 && this.#root.host.matches(':focus-within')) {
      // What has scrolled out of sight lies behind the dialog's buttons, and comes before them.
      const near = controls.filter((control) => control.closest('.sheet') === from.closest('.sheet'));
      (neighbour(near, from, way) ?? neighbour(controls, from, way) ?? from).focus();
    } else return false;
    return true;
  }
}
