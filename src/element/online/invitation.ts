import { html } from 'lit';
import { ICONS } from '../ui/icons.js';
import type { Ui } from '../ui/ui.js';
import { note, type Content } from '../ui/widgets.js';

/** A room's link, with the buttons that copy and share it. */
export class Invitation {
  #host: HTMLElement;
  #ui: Ui;
  #copied = '';

  constructor(host: HTMLElement, ui: Ui) {
    this.#host = host;
    this.#ui = ui;
  }

  get #navigator(): Navigator {
    return (this.#host.ownerDocument.defaultView ?? window).navigator;
  }

  render(link: string): Content {
    const { localize, widgets } = this.#ui;
    const text = localize(this.#copied === link ? 'copied' : 'room-copy');
    return html`<div class="room-link">
      ${note(localize('room-invite'))}
      <input part="room-link" readonly aria-label=${localize('room-invite')} .value=${link} @focus=${() => this.#select()} />
      <div class="row">
        ${widgets.button('room-copy', () => this.#copy(link), { primary: true, text })}
        ${'share' in this.#navigator ? widgets.button('share', () => this.#share(link), { icon: ICONS.share }) : null}
      </div>
    </div>`;
  }

  async #copy(link: string): Promise<void> {
    try {
      await this.#navigator.clipboard.writeText(link);
      this.#copied = link;
      this.#ui.announce(this.#ui.localize('copied'));
    } catch {
      // The page may not use the clipboard, so the player copies the link from its field.
      this.#select();
    }
  }

  async #share(url: string): Promise<void> {
    try {
      await this.#navigator.share({ url });
    } catch (error) {
      if ((error as Error).name !== 'AbortError') await this.#copy(url);
    }
  }

  #select(): void {
    const field = this.#host.shadowRoot?.querySelector<HTMLInputElement>('.room-link input');
    field?.focus();
    field?.select();
  }
}
