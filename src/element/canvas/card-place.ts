import { fixedHeightPx, isTouchScreen } from './layout.js';

/** The padding of the overlay around a card. */
const PADDING_PX = 8;
/** Where a card may stand, from the middle (0) to either end of its free room, the best place first. */
const PLACES = [0, 0.3, -0.3, 0.6, -0.6, 1, -1];
/** What a card tries to leave uncovered besides cells, from the most to the least: all controls, the score line's buttons, nothing. */
const KEEP_CLEAR = ['.stage dl, .hud, .pad', '.hud button', 'none'];

/** Moves a card to the place where it covers the fewest of these, and returns whether that is none. */
function dodge(card: HTMLElement, rects: DOMRect[]): boolean {
  const { offsetLeft, offsetTop, style } = card;
  style.translate = '';
  const box = card.getBoundingClientRect();
  const zoom = box.width / card.offsetWidth;
  let best = { covered: Infinity, dx: 0, dy: 0 };
  for (const across of PLACES) {
    for (const down of PLACES) {
      const [dx, dy] = [across * (offsetLeft - PADDING_PX), down * (offsetTop - PADDING_PX)].map(Math.round);
      const [x, y] = [box.x + dx * zoom, box.y + dy * zoom];
      const covered = rects.filter(
        (it) => it.right > x && it.x < x + box.width && it.bottom > y && it.y < y + box.height,
      ).length;
      if (covered < best.covered) best = { covered, dx, dy };
    }
  }
  style.translate = `${best.dx}px ${best.dy}px`;
  return best.covered === 0;
}

/** Takes a card back to the middle of the frame. Where it stood in another layout, it could stick out of the new one. */
export function unplaceCard(frame: HTMLElement): void {
  for (const box of frame.querySelectorAll<HTMLElement>(':scope > .overlay, :scope > .overlay > .card'))
    box.style.cssText = '';
}

/**
 * Places the open card over the board, clear of the cells that matter and, if possible, of figures and buttons. If the
 * board has no such place, the card gets the whole frame, and the frame grows for a card that is still too high.
 */
export function placeCard(frame: HTMLElement, keepClear: () => DOMRect[]): void {
  const overlay = frame.querySelector<HTMLElement>(':scope > .overlay');
  if (!overlay) return void frame.style.removeProperty('min-height');
  const card = overlay.firstElementChild as HTMLElement;
  const stage = frame.firstElementChild as HTMLElement;
  const isDialog = overlay.matches('.wide');
  const cells = isDialog ? [] : keepClear();
  const isTooHigh = (): boolean => card.scrollHeight > card.clientHeight;
  const fits = (): boolean => !isTooHigh() && card.scrollWidth <= card.clientWidth;
  const rectsOf = (selector: string): DOMRect[] =>
    [...frame.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
  const place = (): boolean => KEEP_CLEAR.some((selector) => dodge(card, [...cells, ...rectsOf(selector)]));

  if (!isDialog) {
    overlay.style.cssText = `right:auto;left:${stage.offsetLeft}px;width:${stage.offsetWidth}px;top:${stage.offsetTop}px;height:${stage.offsetHeight}px`;
    overlay.classList.remove('compact');
    if (fits() && (place() || overlay.matches('.delayed'))) return;
    // The start card never leaves the board, since a player needs the controls around it. It drops its help instead.
    if (card.matches('[part~=intro]')) {
      overlay.classList.toggle('compact', !fits() || isTouchScreen());
      return void place();
    }
  }
  overlay.style.cssText = '';
  const highestPx = parseFloat(getComputedStyle(frame).maxHeight) || Infinity;
  // More than once, since a card's padding and title grow with the frame.
  for (let round = 0; round < 3 && isTooHigh() && !fixedHeightPx(frame); round++) {
    frame.style.minHeight = `${Math.min(card.scrollHeight + 4 * PADDING_PX, highestPx)}px`;
  }
  // Nothing behind a dialog can be used, so it stays in the middle.
  if (!isDialog) place();
}
