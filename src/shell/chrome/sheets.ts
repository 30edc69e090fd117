import type { CSSResult } from 'lit';

/** A constructed style sheet belongs to one document. An element that moves to another loses it, and needs a copy. */
export function adoptSheets(root: ShadowRoot, styles: CSSResult[]): void {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  root.adoptedStyleSheets = styles.map(({ styleSheet, cssText }) => {
    if (styleSheet instanceof view.CSSStyleSheet) return styleSheet;
    const copy = new view.CSSStyleSheet();
    copy.replaceSync(cssText);
    return copy;
  });
}
