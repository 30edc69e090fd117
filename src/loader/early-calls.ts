type Methods = Record<string, (...values: unknown[]) => unknown>;

/**
 * Lends an element methods until its class has arrived. Each call is then made in turn, and meanwhile gives a promise
 * of its result. Properties need no such help: the class adopts them.
 */
export function keepEarlyCalls(element: Element, names: string[], called: () => void): void {
  const methods = element as unknown as Methods;
  const upgraded = customElements.whenDefined(element.localName).then(() => {
    for (const name of names) delete methods[name];
    // The browser passes over one that has left the page.
    customElements.upgrade(element);
  });
  for (const name of names) {
    methods[name] = (...values): Promise<unknown> => {
      called();
      return upgraded.then(() => methods[name](...values));
    };
  }
}
