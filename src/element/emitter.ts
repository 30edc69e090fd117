type OfType<Event, Type> = Extract<Event, { type: Type }>;

/** Typed events between the parts of an element. Listeners run at once, in the order in which they were added. */
export class Emitter<Event extends { type: string }> {
  #listeners = new Map<string, ((event: never) => void)[]>();

  on<Type extends Event['type']>(types: Type | Type[], listener: (event: OfType<Event, Type>) => void): void {
    for (const type of [types].flat() as Type[]) {
      this.#listeners.set(type, [...(this.#listeners.get(type) ?? []), listener]);
    }
  }

  protected emit(event: Event): void {
    for (const listener of this.#listeners.get(event.type) ?? []) listener(event as never);
  }
}
