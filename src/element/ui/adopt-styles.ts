import type { CSSResult } from 'lit';

/** A browser without `light-dark()` gets the light theme. */
export function withSupportedColors(css: string): string {
  return CSS.supports('color', 'light-dark(red,red)') ? css : css.replace(/light-dark\((.+?),.+?\)/g, '$1');
}

/** Like Lit's own `adoptStyles`, but for any document. A constructed style sheet works only in the one that made it. */
export function adoptStyles(root: ShadowRoot, styles: CSSResult[]): void {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  root.adoptedStyleSheets = styles.map(({ styleSheet, cssText }) => {
    const text = withSupportedColors(cssText);
    if (text === cssText && styleSheet instanceof view.CSSStyleSheet) return styleSheet;
    const copy = new view.CSSStyleSheet();
    copy.replaceSync(text);
    return copy;
  });
}
