import type { ReactiveController, ReactiveElement } from 'lit';
import { Emitter } from '../emitter.js';

export type VisibilityEvent =
  /** `visible` has changed. */
  | { type: 'visibility' }
  /** `focused` has changed. */
  | { type: 'focus' }
  /** The page is closing, or the element was removed and not put back. */
  | { type: 'leave' };

/** Knows whether the element can be seen and whether it has the focus. */
export class Visibility extends Emitter<VisibilityEvent> implements ReactiveController {
  /** Connected, on screen and in a visible tab. A new element counts as visible until the browser says otherwise. */
  visible = false;
  focused = false;

  #host: ReactiveElement;
  #inViewport = true;
  #hiddenByCss = false;
  #observer?: IntersectionObserver;
  #listeners?: AbortController;

  constructor(host: ReactiveElement) {
    super();
    this.#host = host;
    host.addController(this);
    host.addEventListener('focusin', () => this.#setFocused(true));
    host.addEventListener('focusout', ({ relatedTarget }) => {
      // Deferred, because a button that is removed hands the focus back to the board in the same update.
      if (!host.contains(relatedTarget as Node | null)) queueMicrotask(() => this.#checkFocus());
    });
  }

  /** The window that the element is in now, which need not be the one that loaded the script. */
  get view(): Window & typeof globalThis {
    return this.#host.ownerDocument.defaultView ?? window;
  }

  get connected(): boolean {
    return this.#host.isConnected;
  }

  hostConnected(): void {
    const { view } = this;
    this.#listeners = new AbortController();
    this.#observer = new view.IntersectionObserver((entries) => {
      this.#inViewport = entries[entries.length - 1].isIntersecting;
      this.checkCss();
    });
    this.listen(view.document, 'visibilitychange', () => this.#checkVisible());
    this.listen(view, 'pageshow', () => this.#checkVisible());
    this.listen(view, 'pagehide', () => {
      this.#setVisible(false);
      this.#notify('leave');
    });
    this.recheck();
  }

  hostDisconnected(): void {
    this.#listeners?.abort();
    this.#observer?.disconnect();
    this.#listeners = this.#observer = undefined;
    // An element that is only being moved is back by then, and plays on.
    queueMicrotask(() => {
      this.#checkVisible();
      this.#checkFocus();
      if (!this.connected) this.#notify('leave');
    });
  }

  /** Adds a listener outside the element, which is removed when the element is disconnected. */
  listen<Type extends Event>(
    target: EventTarget,
    type: string,
    listener: (event: Type) => void,
    capture = false,
  ): void {
    const signal = this.#listeners?.signal;
    if (signal) target.addEventListener(type, listener as EventListener, { signal, capture });
  }

  /** Asks the browser again. Its last report is out of date if a script has just shown the element. */
  recheck(): void {
    this.#inViewport = true;
    this.#hiddenByCss = false;
    this.#observer?.disconnect();
    this.#observer?.observe(this.#host);
    this.#checkVisible();
  }

  /** No observer reports the CSS property `visibility`, so the palette calls this when a transition does. */
  checkCss(): void {
    this.#hiddenByCss = this.connected && this.view.getComputedStyle(this.#host).visibility === 'hidden';
    this.#checkVisible();
  }

  #checkVisible(): void {
    this.#setVisible(
      this.#inViewport && !this.#hiddenByCss && this.connected && !this.#host.ownerDocument.hidden,
    );
  }

  #checkFocus(): void {
    this.#setFocused(this.#host.matches(':focus-within') && this.#host.ownerDocument.hasFocus());
  }

  #setVisible(visible: boolean): void {
    if (visible === this.visible) return;
    this.visible = visible;
    this.#notify('visibility');
  }

  #setFocused(focused: boolean): void {
    if (focused === this.focused) return;
    this.focused = focused;
    this.#notify('focus');
  }

  /** Before the first update there is no match for a listener to act on. */
  #notify(type: VisibilityEvent['type']): void {
    if (this.#host.hasUpdated) this.emit({ type });
  }
}
