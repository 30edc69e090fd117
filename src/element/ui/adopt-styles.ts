import type { CSSResult } from 'lit';

/** A browser without `light-dark()` gets the light theme. */
export function withKnownColors(css: string): string {
  return CSS.supports('color', 'light-dark(red,red)') ? css : css.replace(/light-dark\((.+?),.+?\)/g, '$1');
}

/** A constructed style sheet belongs to one document. An element that moves to another loses it, and needs a copy. */
export function adoptSheets(root: ShadowRoot, styles: CSSResult[]): void {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  root.adoptedStyleSheets = styles.map(({ styleSheet, cssText }) => {
    const text = withKnownColors(cssText);
    if (text === cssText && styleSheet instanceof view.CSSStyleSheet) return styleSheet;
    const copy = new view.CSSStyleSheet();
    copy.replaceSync(text);
    return copy;
  });
}
