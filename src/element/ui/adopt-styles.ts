import type { CSSResult } from 'lit';

/** Like Lit's own `adoptStyles`, but for any document. A constructed style sheet works only in the one that made it. */
export function adoptStyles(root: ShadowRoot, styles: CSSResult[]): void {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  root.adoptedStyleSheets = styles.map(({ styleSheet, cssText }) => {
    if (styleSheet instanceof view.CSSStyleSheet) return styleSheet;
    const copy = new view.CSSStyleSheet();
    copy.replaceSync(cssText);
    return copy;
  });
}
