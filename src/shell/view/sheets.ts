import type { CSSResult } from 'lit';

/** A constructed style sheet belongs to one document, so an element that moves to another needs copies. */
export function sheetsFor(view: typeof globalThis, styles: CSSResult[]): CSSStyleSheet[] {
  return styles.map(({ styleSheet, cssText }) => {
    if (styleSheet instanceof view.CSSStyleSheet) return styleSheet;
    const copy = new view.CSSStyleSheet();
    copy.replaceSync(cssText);
    return copy;
  });
}
