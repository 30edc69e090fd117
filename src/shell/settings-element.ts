import { LitElement } from 'lit';
import type { GameError } from '../engines/errors.js';
import type { OptionTable, Values } from '../engines/options.js';
import { attributeName, Settings } from './settings.js';

/** Too large or too structured to write back to an attribute. */
const UNREFLECTED = ['board', 'keys', 'labels'];

/** Gives an element an attribute and a property for each entry of an option table, and batches their changes. */
export abstract class SettingsElement extends LitElement {
  /** @internal */
  static attributeTable: OptionTable = {};

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...Object.keys(this.attributeTable).map(attributeName)];
  }

  /** @internal */
  protected static declareAttributes(table: OptionTable): void {
    this.attributeTable = table;
    for (const name in table) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: SettingsElement): unknown {
          return this.settings[name];
        },
        set(this: SettingsElement, given: unknown): void {
          this.#setProperty(name, given);
        },
      });
    }
  }

  #table = (this.constructor as typeof SettingsElement).attributeTable;
  #settings = new Settings(this.#table);
  #pending = true;
  #upgraded = false;

  /** @internal */
  get settings(): Values {
    return this.#settings.values;
  }

  /** @internal */
  override attributeChangedCallback(attribute: string, before: string | null, text: string | null): void {
    const name = Object.keys(this.#table).find((name) => attributeName(name) === attribute);
    if (name) this.#set(name, text);
    else super.attributeChangedCallback(attribute, before, text);
  }

  /** @internal */
  protected abstract applySettings(changed: string[], problems: GameError[]): void;

  /** Acts now on what would otherwise wait for the next update. @internal */
  protected applyPending(): void {
    if (!this.#upgraded) this.#adoptEarlyProperties();
    // A loop, because event handlers may set more.
    while (this.#pending) {
      this.#pending = false;
      const { changed, problems } = this.#settings.takeChanges();
      this.applySettings(changed, problems);
    }
  }

  /** @internal */
  protected override willUpdate(): void {
    this.applyPending();
  }

  /** A property set before the element was defined hides the accessor of the same name. */
  #adoptEarlyProperties(): void {
    this.#upgraded = true;
    const own = this as unknown as Values;
    for (const name of Object.keys(this.#table).filter((name) => Object.hasOwn(own, name))) {
      const given = own[name];
      delete own[name];
      own[name] = given;
    }
  }

  /** Reflects, as native elements do. Vue relies on it: it unsets a number by writing 0 and removing the attribute. */
  #setProperty(name: string, given: unknown): void {
    this.#set(name, given);
    if (UNREFLECTED.includes(name)) return;
    const attribute = attributeName(name);
    if (this.#table[name].fallback === false) this.toggleAttribute(attribute, this.settings[name] as boolean);
    else if (given == null) this.removeAttribute(attribute);
    else if (typeof given === 'string' || typeof given === 'number')
      this.setAttribute(attribute, String(given));
  }

  #set(name: string, given: unknown): void {
    this.#settings.set(name, given);
    this.#pending = true;
    this.requestUpdate();
  }
}
