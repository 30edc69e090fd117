/** The CSS `zoom` of an element and all around it. WebKit has no `currentCSSZoom`. */
export function zoomOf(element: Element): number {
  const parent = element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
  return (
    element.currentCSSZoom ?? (Number(getComputedStyle(element).zoom) || 1) * (parent ? zoomOf(parent) : 1)
  );
}

/** An element's box in the units of pointer events. Without `currentCSSZoom`, a browser divides it by the zoom. */
export function viewportRect(element: Element, { scrollX, scrollY }: Window): DOMRect {
  const { x, y, width, height } = element.getBoundingClientRect();
  const zoom = element.currentCSSZoom ? 1 : zoomOf(element);
  return new DOMRect(
    (x + scrollX) * zoom - scrollX,
    (y + scrollY) * zoom - scrollY,
    width * zoom,
    height * zoom,
  );
}
