import type { ReactiveController, ReactiveElement } from 'lit';
import type { Session } from '../controllers/session.js';
import type { Command, CommandHandler, Nav } from '../input/commands.js';
import { navigateDialog } from './spatial-navigation.js';
import type { Content } from './widgets.js';

/** A dialog that a player opens, such as the menu. The cards for a pause or a result follow from the status instead. */
export interface Dialog {
  render(): Content;
  /** A selector for the control that gets the focus. Without one, the focus stays where it is. */
  focus?: string;
  /** The command that opened it, which also closes it. */
  command?: string;
  /** Is offered each command first, and returns whether it handled it. */
  handleCommand?(command: Command): boolean;
  closed?(): void;
  /** It stays open when another match comes to the board. */
  persistent?: boolean;
}

/** The end card fades in during this time, and a press that was meant for the game must not answer it. */
const END_GUARD_MS = 650;
/** In a game for two, the loser's end comes as a surprise to the winner, who is still pressing keys. */
const DUEL_END_GUARD_MS = 1500;

/**
 * Shows one dialog at a time, makes the rest of the game inert meanwhile, and looks after the focus. As a command
 * handler it takes every command while a dialog is open, and lets a gamepad work the buttons of a card.
 */
export class Dialogs implements ReactiveController, CommandHandler {
  #host: ReactiveElement;
  #session: Session;
  #shown: Dialog | null = null;
  #needsFocus = false;
  #endedAtMs = -Infinity;
  #endCardPending = false;
  #focusedBefore: Element | null = null;

  constructor(host: ReactiveElement, session: Session) {
    this.#host = host;
    this.#session = session;
    host.addController(this);
    host.addEventListener('click', (event) => this.#guardClick(event), true);
    session.on('open', () => this.#shown?.persistent || this.close());
    session.on('over', () => {
      this.#endedAtMs = performance.now();
      this.#endCardPending = true;
    });
  }

  get open(): boolean {
    return this.#shown !== null;
  }

  get #root(): ShadowRoot {
    return this.#host.renderRoot as ShadowRoot;
  }

  /** The end card cannot be seen yet. */
  get #endCardHidden(): boolean {
    if (performance.now() > this.#endedAtMs + END_GUARD_MS) return false;
    const card = this.#root.querySelector('.delayed');
    return card ? +getComputedStyle(card).opacity < 1 : this.#endCardPending;
  }

  get #duelJustEnded(): boolean {
    const { match, status, driver } = this.#session;
    return (
      status === 'over' &&
      driver.interactive &&
      match.players > 1 &&
      performance.now() < this.#endedAtMs + DUEL_END_GUARD_MS
    );
  }

  show(dialog: Dialog): void {
    this.#shown = dialog;
    this.#needsFocus = true;
    this.#host.requestUpdate();
  }

  close = (): void => {
    const shown = this.#shown;
    this.#shown = null;
    shown?.closed?.();
    this.#host.requestUpdate();
  };

  render(): Content {
    return this.#shown?.render();
  }

  /** Focuses the open dialog, or else the board. */
  focus(options?: FocusOptions): void {
    const selectors = this.open ? ['dialog .primary', 'dialog button'] : ['canvas'];
    const [target] = selectors.flatMap((selector) => this.#root.querySelector<HTMLElement>(selector) ?? []);
    target?.focus(options);
  }

  hostUpdate(): void {
    const host = this.#host;
    const focused = host.matches(':focus-within') && host.ownerDocument.hasFocus();
    this.#focusedBefore = focused ? (this.#root.activeElement ?? host.querySelector(':focus')) : null;
  }

  hostUpdated(): void {
    // The bars come from many templates, so they are marked here and not in each.
    for (const part of this.#root.querySelectorAll<HTMLElement>('.frame > :is(.stage, .bar, .row, .pad)')) {
      if (part.inert !== this.open) part.inert = this.open;
    }
    const selector = this.#needsFocus && this.#shown?.focus;
    const control = selector && this.#root.querySelector<HTMLElement & { select?(): void }>(selector);
    if (control) {
      control.focus({ preventScroll: true });
      control.select?.();
    } else if (this.#focusIsLost) this.focus({ preventScroll: true });
    if (this.#endCardPending && !this.open) this.#focusSlottedField();
    this.#needsFocus = this.#endCardPending = false;
    this.#focusedBefore = null;
  }

  handleCommand(command: Command): boolean | undefined {
    const { name, nav, pad } = command;
    const shown = this.#shown;
    if (!shown) {
      const answers = nav === 'confirm' || name === 'confirm' || name === 'select' || (pad && nav);
      // Enter steers no game, so it is never a press too many.
      const isGameKey = nav === 'confirm' && name !== 'confirm';
      if ((answers && this.#endCardHidden) || (isGameKey && this.#duelJustEnded)) return true;
      return (pad && navigateDialog(this.#root, nav)) || undefined;
    }
    if (nav === 'cancel' || name === 'cancel' || name === shown.command) {
      this.close();
      return true;
    }
    return shown.handleCommand?.(command) || navigateDialog(this.#root, nav ?? (name as Nav)) || !!name;
  }

  /** The focus was on something that the update removed or made inert, or in a slot that has gone. */
  get #focusIsLost(): boolean {
    const focused = this.#focusedBefore;
    if (!focused) return false;
    if (this.#host.contains(focused)) return !this.#root.querySelector('slot');
    return !focused.isConnected || !!focused.closest('[inert]');
  }

  #guardClick(event: Event): void {
    const onEndCard = event.composedPath().some((node) => (node as Element).matches?.('.delayed'));
    // What the page has slotted into the card is the page's business.
    if (event.target === this.#host && onEndCard && this.#endCardHidden) event.stopPropagation();
  }

  /**
   * Focuses the page's field in the end card, so that typing a name does not work the game's keys. A browser honours
   * `autofocus` only while a page loads. The focus is never taken from the rest of the page.
   */
  #focusSlottedField(): void {
    const host = this.#host;
    const { activeElement, body } = host.ownerDocument;
    if (!host.matches(':focus-within') && activeElement !== body) return;
    const find = (selector: string): HTMLElement | null =>
      host.querySelector(`[slot=game-over]:is(${selector}), [slot=game-over] :is(${selector})`);
    const textField =
      'textarea, input:not([type=hidden], [type=checkbox], [type=radio], [type=submit], [type=button])';
    (find('[autofocus]') ?? find(textField))?.focus({ preventScroll: true });
  }
}
