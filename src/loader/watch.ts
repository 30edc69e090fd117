/** Calls back for each element without a class, now and later, in the page and in its open shadow roots. */
export function watchUndefined(found: (element: Element) => void): void {
  const observer = new MutationObserver((records) => {
    for (const { addedNodes } of records) addedNodes.forEach(search);
  });

  function watch(root: Node): void {
    observer.observe(root, { childList: true, subtree: true });
    search(root);
  }

  function search(node: Node): void {
    const walker = document.createTreeWalker(node, NodeFilter.SHOW_ELEMENT);
    for (let element = node as Element | null; element; element = walker.nextNode() as Element | null) {
      const { localName: tag, shadowRoot } = element;
      if (shadowRoot) watch(shadowRoot);
      if (tag?.includes('-') && !customElements.get(tag)) found(element);
    }
  }

  // No observer or event reports a new shadow root. A host that is not in the page yet is searched when it is added.
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (init): ShadowRoot {
    const root = attachShadow.call(this, init);
    if (root.mode === 'open' && this.isConnected) watch(root);
    return root;
  };
  // The parser attaches declarative shadow roots without that method, and an `async` script may run before it ends.
  document.addEventListener('DOMContentLoaded', () => search(document));

  watch(document);
}
