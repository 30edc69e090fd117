/** Calls back for each element without a class, now and later, in the page and in its open shadow roots. */
export function watchUndefined(found: (element: Element) => void): void {
  const awaitedTags = new Set<string>();
  let timerId: number;
  const observer = new MutationObserver((records) => {
    for (const { addedNodes } of records) addedNodes.forEach(search);
  });

  function watch(root: Node): void {
    observer.observe(root, { childList: true, subtree: true });
    search(root);
  }

  /** A class may give its elements shadow roots, which no observer reports. Classes tend to come in batches. */
  function searchAgainSoon(): void {
    clearTimeout(timerId);
    timerId = setTimeout(search, 0, document);
  }

  function search(node: Node): void {
    const walker = document.createTreeWalker(node, NodeFilter.SHOW_ELEMENT);
    for (let element = node as Element | null; element; element = walker.nextNode() as Element | null) {
      const { localName: tag, shadowRoot } = element;
      if (shadowRoot) watch(shadowRoot);
      if (!tag?.includes('-') || customElements.get(tag)) continue;
      found(element);
      // Some tags, such as SVG's `font-face`, can have no class.
      if (!awaitedTags.has(tag)) customElements.whenDefined(tag).then(searchAgainSoon, () => {});
      awaitedTags.add(tag);
    }
  }

  watch(document);
}
