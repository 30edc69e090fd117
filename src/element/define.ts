import { VERSION } from './version.js';

/** Registers a tag. A page may load the package twice, and then the first copy keeps it. */
export function define(tag: string, element: CustomElementConstructor): void {
  const registered = customElements.get(tag) as { version?: string } | undefined;
  if (!registered) customElements.define(tag, element);
  else if (registered.version !== VERSION) {
    console.warn(`<${tag}> ${VERSION} is not used: version ${registered.version ?? 'unknown'} came first`);
  }
}
