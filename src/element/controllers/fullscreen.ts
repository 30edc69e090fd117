import type { ReactiveController, ReactiveElement } from 'lit';
import type { Command } from '../input/commands.js';

/** Marks an element that fills the viewport without the Fullscreen API, which iPhones lack. */
const FILLS_VIEWPORT = 'data-fullscreen';

/** The element itself goes full screen, and so keeps the focus, its slots and its place in the page. */
export class Fullscreen implements ReactiveController {
  #host: ReactiveElement;
  /** The page's own `popover` attribute, which is put back afterwards. */
  #pagePopover: string | null = null;
  #leavesByButton = false;

  /** @param interrupted - Called when the browser ends full screen. It keeps that Escape from the game. */
  constructor(host: ReactiveElement, interrupted: () => void) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('fullscreenchange', () => {
      if (!this.#isNative && !this.#leavesByButton) interrupted();
      this.#leavesByButton = false;
      this.#changed();
    });
    host.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape' && this.#fillsViewport) this.#fillViewport(false);
    });
  }

  get active(): boolean {
    return this.#fillsViewport || this.#isNative;
  }

  get #fillsViewport(): boolean {
    return this.#host.hasAttribute(FILLS_VIEWPORT);
  }

  get #isNative(): boolean {
    return (this.#host.getRootNode() as Document).fullscreenElement === this.#host;
  }

  hostDisconnected(): void {
    if (this.#fillsViewport) this.#fillViewport(false);
  }

  handleCommand({ name }: Command): true | undefined {
    if (name !== 'fullscreen') return;
    void this.#toggle();
    return true;
  }

  async #toggle(): Promise<void> {
    if (this.#fillsViewport) return this.#fillViewport(false);
    if (this.#isNative) {
      this.#leavesByButton = true;
      return this.#host.ownerDocument.exitFullscreen();
    }
    try {
      await this.#host.requestFullscreen();
    } catch {
      this.#fillViewport(true);
    }
  }

  /** As a popover the element escapes the page's transforms and stacking. Without popovers, a fixed position has to do. */
  #fillViewport(on: boolean): void {
    const host = this.#host;
    if (on) this.#pagePopover = host.getAttribute('popover');
    host.toggleAttribute(FILLS_VIEWPORT, on);
    // An element that the page shows as a popover is in the top layer already.
    if (this.#pagePopover === null) {
      host.popover = on ? 'manual' : null;
      if (on) host.showPopover?.();
    }
    this.#changed();
  }

  #changed(): void {
    this.#host.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    this.#host.requestUpdate();
  }
}
