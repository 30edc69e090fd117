/**
 * `leave` is for good, or until a reload: the page is closing, or the element was taken out and not put back.
 * `pad` is a gamepad that has been connected.
 */
export type PresenceEvent = 'connect' | 'disconnect' | 'leave' | 'sight' | 'focus' | 'pad';

/** Knows whether the element can be seen and has the focus, and ties outside listeners to its time in a page. */
export class Presence {
  /** Connected, on screen and in a visible tab. Taken to be so until the browser says otherwise. */
  seen = false;
  focused = false;
  readonly host: HTMLElement;

  #tell: (event: PresenceEvent) => void;
  #inViewport = true;
  #invisible = false;
  #observer?: IntersectionObserver;
  #stay?: AbortController;

  constructor(host: HTMLElement, tell: (event: PresenceEvent) => void) {
    this.host = host;
    this.#tell = tell;
    host.addEventListener('focusin', () => this.#setFocused(true));
    host.addEventListener('focusout', ({ relatedTarget }) => {
      // Deferred, because a button that vanishes hands the focus back to the board in the same update.
      if (!host.contains(relatedTarget as Node | null)) queueMicrotask(this.#checkFocus);
    });
  }

  /** The window that the element is in now, which need not be the one that loaded the script. */
  get view(): Window & typeof globalThis {
    return this.host.ownerDocument.defaultView ?? window;
  }

  get connected(): boolean {
    return this.host.isConnected;
  }

  connect(): void {
    const { view } = this;
    this.#stay = new AbortController();
    this.#observer = new view.IntersectionObserver((entries) => {
      this.#inViewport = entries[entries.length - 1].isIntersecting;
      this.checkVisibility();
    });
    this.listen(view.document, 'visibilitychange', this.#checkSight);
    this.listen(view, 'pagehide', () => {
      this.#setSeen(false);
      this.#tell('leave');
    });
    this.listen(view, 'pageshow', this.#checkSight);
    this.listen(view, 'gamepadconnected', () => this.#tell('pad'));
    this.#tell('connect');
    this.lookAgain();
  }

  disconnect(): void {
    this.#stay?.abort();
    this.#observer?.disconnect();
    this.#stay = this.#observer = undefined;
    this.#tell('disconnect');
    // An element that is only being moved is back by then, and plays on.
    queueMicrotask(() => {
      this.#checkSight();
      this.#checkFocus();
      if (!this.connected) this.#tell('leave');
    });
  }

  /** Listens outside the element, until it leaves the page. */
  listen<Heard extends Event>(
    target: EventTarget,
    type: string,
    listener: (event: Heard) => void,
    capture = false,
  ): void {
    if (this.#stay)
      target.addEventListener(type, listener as EventListener, { signal: this.#stay.signal, capture });
  }

  /** Forgets the last report, which is stale if a script has just shown the element, and asks for a new one. */
  lookAgain(): void {
    this.#inViewport = true;
    this.#invisible = false;
    this.#observer?.disconnect();
    this.#observer?.observe(this.host);
    this.#checkSight();
  }

  /** No observer tells of `visibility`, so this is called when a transition does. */
  checkVisibility(): void {
    this.#invisible = this.connected && this.view.getComputedStyle(this.host).visibility === 'hidden';
    this.#checkSight();
  }

  #checkSight = (): void => {
    this.#setSeen(this.#inViewport && !this.#invisible && this.connected && !this.host.ownerDocument.hidden);
  };

  #checkFocus = (): void => {
    this.#setFocused(this.host.matches(':focus-within') && this.host.ownerDocument.hasFocus());
  };

  #setSeen(seen: boolean): void {
    if (seen === this.seen) return;
    this.seen = seen;
    this.#tell('sight');
  }

  #setFocused(focused: boolean): void {
    if (focused === this.focused) return;
    this.focused = focused;
    this.#tell('focus');
  }
}
