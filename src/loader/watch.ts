/** Calls back once for each element without a class, now and later, in the page and in its open shadow roots. */
export function watchUndefined(found: (element: Element) => void): void {
  const seen = new WeakSet<Element>();
  const observer = new MutationObserver((records) => {
    for (const { addedNodes } of records) addedNodes.forEach(search);
  });

  function watch(root: Node | null): void {
    if (!root) return;
    observer.observe(root, { childList: true, subtree: true });
    search(root);
  }

  function search(node: Node): void {
    const walker = document.createTreeWalker(node, NodeFilter.SHOW_ELEMENT);
    for (let element = node as Element | null; element; element = walker.nextNode() as Element | null) {
      const { localName, shadowRoot } = element;
      watch(shadowRoot);
      if (!localName?.includes('-') || customElements.get(localName) || seen.has(element)) continue;
      const host = element;
      seen.add(host);
      found(host);
      // Its class may give it a shadow root, which no observer reports. Tags such as SVG's `font-face` can have none.
      customElements.whenDefined(localName).then(
        () => watch(host.shadowRoot),
        () => {},
      );
    }
  }

  watch(document);
}
