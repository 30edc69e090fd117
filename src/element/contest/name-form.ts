import { html, type ReactiveController, type ReactiveElement } from 'lit';
import type { ServerError } from '../../net/contests/client.js';
import type { Ui } from '../ui/ui.js';
import type { Content } from '../ui/widgets.js';

const MAX_NAME_LENGTH = 30;
/** A player may still be pressing the game's keys when the card comes. */
const FOCUS_DELAY_MS = 700;
const PENCIL = 'M5 19l1-4L16 5l3 3L9 18z';

interface NameRequest {
  name: string | null;
  /** Rejects with a `ServerError`. */
  save(name: string): Promise<void>;
  /** Enter was pressed in the empty field. */
  skip(): void;
  /** The field may take the focus from the board. */
  eager: boolean;
}

/** Asks for the player's name until there is one, and then shows it with a way to change it. */
export class NameForm implements ReactiveController {
  #host: ReactiveElement;
  #ui: Ui;
  #editing = false;
  #saving = false;
  #problem = '';
  #request?: NameRequest;
  #field: HTMLInputElement | null = null;
  /** A key has gone down in the field, so that repeats are no longer those of a key held from the game. */
  #typing = false;

  constructor(host: ReactiveElement, ui: Ui) {
    this.#host = host;
    this.#ui = ui;
    host.addController(this);
  }

  render(request: NameRequest): Content {
    const { localize, widgets } = this.#ui;
    const { name } = request;
    this.#request = request;
    if (name && !this.#editing) {
      const edit = widgets.button('change-name', () => this.#setEditing(true), { icon: PENCIL });
      return html`<div class="row player"><bdi translate="no" .textContent=${name}></bdi>${edit}</div>`;
    }
    const label = localize('your-name');
    return html`<form class="row name" @submit=${(event: Event): Promise<void> => this.#submit(event, request)}>
        <input
          part="name-field"
          dir="auto"
          autocomplete="nickname"
          enterkeyhint="done"
          spellcheck="false"
          maxlength=${MAX_NAME_LENGTH}
          placeholder=${label}
          aria-label=${label}
          aria-invalid=${!!this.#problem}
          .defaultValue=${name ?? ''}
          @keydown=${(event: KeyboardEvent): void => this.#keyDown(event)}
        />
        ${widgets.button('save-name', () => {}, { disabled: this.#saving })}
      </form>
      ${this.#problem ? html`<p class="note" role="alert" .textContent=${localize(this.#problem)}></p>` : null}`;
  }

  hostUpdated(): void {
    const field = this.#host.renderRoot.querySelector<HTMLInputElement>('[part=name-field]');
    if (field === this.#field) return;
    if (!field) this.#saveForgotten();
    this.#field = field;
    this.#typing = false;
    if (!field) {
      this.#editing = false;
      this.#problem = '';
    } else if (this.#editing) {
      field.focus({ preventScroll: true });
      field.select();
    } else if (this.#request?.eager) setTimeout(() => this.#takeFocus(field), FOCUS_DELAY_MS);
  }

  /** A player may type a first name and go straight to Play again. If that fails, the next card asks again. */
  #saveForgotten(): void {
    const typed = this.#field?.value.trim();
    if (typed && !this.#saving && !this.#request?.name) this.#request?.save(typed).catch(() => {});
  }

  /** Otherwise typing a name would work the game's keys. On a touch screen, a keyboard would cover the result. */
  #takeFocus(field: HTMLInputElement): void {
    const boardHasFocus = this.#host.shadowRoot?.activeElement?.matches('canvas');
    if (boardHasFocus && !matchMedia('(pointer: coarse)').matches) field.focus({ preventScroll: true });
  }

  #keyDown(event: KeyboardEvent): void {
    this.#typing ||= !event.repeat;
    if (!this.#typing) event.preventDefault();
  }

  #setEditing(editing: boolean): void {
    this.#editing = editing;
    this.#host.requestUpdate();
  }

  async #submit(event: Event, { name, save, skip }: NameRequest): Promise<void> {
    event.preventDefault();
    const given = this.#field?.value.trim() ?? '';
    if (this.#saving) return;
    if (!given && !name) return this.#field?.matches(':focus') ? skip() : this.#field?.focus();
    this.#saving = true;
    this.#problem = '';
    this.#host.requestUpdate();
    await save(given).catch(({ temporary }: ServerError) => {
      this.#problem = temporary ? 'server-away' : 'name-refused';
    });
    this.#saving = false;
    this.#setEditing(this.#editing && !!this.#problem);
  }
}
