import { randomSeed } from '../settings/seeds.js';
import type { Saves } from './store.js';

/** Daily games and changing boards would otherwise fill the storage with games that nobody returns to. */
const MAX_SLOTS = 20;

/**
 * A section of games or drawings, which several tabs and elements may share. Each writes to a slot of its own,
 * `KEY@SEAT.ID`, and puts that last as it leaves; so the last slot is the one that a reload has just left.
 * The seat tells the elements of one page apart. Whoever goes on with another's slot takes it over.
 */
export class Shelf {
  #saves: Saves;
  #section: string;
  /** What this element has on its board: the slot that it came from or went to, and its value. */
  #held?: { key: string; slot: string; value: unknown };

  constructor(saves: Saves, section: string) {
    this.#saves = saves;
    this.#section = section;
  }

  /** The slot that is held, unless another tab has taken it over. */
  get slot(): string | undefined {
    const slot = this.#held?.slot;
    return slot && slot in this.#saves.section(this.#section) ? slot : undefined;
  }

  /** Takes up what was last kept under this key, if anything. */
  recall(key: string): unknown {
    this.#saves.refresh();
    const slot = this.#saves.key === null ? undefined : this.#lastSlot(key);
    this.#held = slot ? { key, slot, value: this.#saves.section(this.#section)[slot] } : undefined;
    return this.#held?.value;
  }

  /** Stores a value in place of the one that is held. Says whether it fitted; if not, that one stays. */
  keep(key: string, value: unknown): boolean {
    // Always a new slot, so that a tab which has recalled the old one cannot take what was added since.
    const slot = `${key}@${this.#saves.seat}.${randomSeed()}`;
    const replaced = this.#held ? { [this.#held.slot]: undefined } : {};
    const stored =
      this.#saves.key !== null && this.#saves.put(this.#section, { ...replaced, [slot]: value }, MAX_SLOTS);
    if (stored) this.#held = { key, slot, value };
    return stored;
  }

  discard(): void {
    if (this.#held) this.#saves.put(this.#section, { [this.#held.slot]: undefined });
    this.letGo();
  }

  /** What is held stays on the shelf. */
  letGo(): void {
    this.#held = undefined;
  }

  /** The element is leaving. Makes sure that it finds what it holds, or this value, when it comes back. */
  leave(value = this.#held?.value): void {
    const held = this.#held;
    this.#saves.refresh();
    if (held && this.#lastSlot(held.key) !== held.slot) this.keep(held.key, value);
  }

  #lastSlot(key: string): string | undefined {
    const slots = Object.keys(this.#saves.section(this.#section)).filter(
      (slot) => slot.split('@')[0] === key,
    );
    return slots.findLast((slot) => slot.includes(`@${this.#saves.seat}.`)) ?? slots.at(-1);
  }
}
