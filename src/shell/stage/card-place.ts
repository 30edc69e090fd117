import { givenHeightPx } from './layout.js';

/** The overlay's. */
const PADDING_PX = 8;
/** Where a card may stand, from the middle (0) to either end of its free room, with the nicest place first. */
const PLACES = [0, 0.3, -0.3, 0.6, -0.6, 0.85, -0.85, 1, -1];
/** To cover a cell that matters is as bad as to cover so many figures and buttons. */
const CELL_COST = 20;

function overlaps(box: DOMRect, dx: number, dy: number, { left, right, top, bottom }: DOMRect): boolean {
  return right > box.left + dx && left < box.right + dx && bottom > box.top + dy && top < box.bottom + dy;
}

/** Moves a card to where it covers least, and says how much that is. A clipped card is worst of all. */
function dodge(card: HTMLElement, cells: DOMRect[], controls: DOMRect[]): number {
  card.style.translate = '';
  const box = card.getBoundingClientRect();
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight, scrollWidth, scrollHeight } = card;
  const zoom = box.width / offsetWidth;
  let least = Infinity;
  for (const across of PLACES) {
    for (const down of PLACES) {
      const [dx, dy] = [across * (offsetLeft - PADDING_PX), down * (offsetTop - PADDING_PX)].map(Math.round);
      const covered = (rects: DOMRect[]): number =>
        rects.filter((rect) => overlaps(box, dx * zoom, dy * zoom, rect)).length;
      const cost = CELL_COST * covered(cells) + covered(controls);
      if (cost >= least) continue;
      least = cost;
      card.style.translate = `${dx}px ${dy}px`;
    }
  }
  return scrollHeight > offsetHeight || scrollWidth > offsetWidth ? Infinity : least;
}

/**
 * Puts the card on show over the board, clear of figures and of the cells that matter. One that does better with the
 * whole frame gets that, and the frame grows for one that is still too high.
 */
export function placeCard(frame: HTMLElement, keepClear: () => DOMRect[]): void {
  const overlay = frame.querySelector<HTMLElement>(':scope > .overlay');
  if (!overlay) return void frame.style.removeProperty('min-height');
  const card = overlay.firstElementChild as HTMLElement;
  const cells = keepClear();
  const controls = [...frame.querySelectorAll('[part~=stat], button')]
    .filter((control) => !card.contains(control))
    .map((control) => control.getBoundingClientRect());
  const costIn = (box: string): number => {
    overlay.style.cssText = box;
    return dodge(card, cells, controls);
  };

  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = frame.firstElementChild as HTMLElement;
  const stage = `left:${offsetLeft}px;top:${offsetTop}px;width:${offsetWidth}px;height:${offsetHeight}px`;
  if (!overlay.matches('.wide')) {
    const cost = costIn(stage);
    if (!cost) return;
    if (costIn('') >= cost && cost < Infinity) return void costIn(stage);
  } else overlay.style.cssText = card.style.translate = '';
  if (givenHeightPx(frame)) return;
  const highestPx = parseFloat(getComputedStyle(frame).maxHeight) || Infinity;
  // More than once, since a card's gaps grow with its room.
  for (let round = 0; round < 3 && card.offsetTop <= PADDING_PX; round++) {
    // A menu scrolls between its title and its buttons.
    const hiddenPx = Math.max(...[card, ...card.children].map((it) => it.scrollHeight - it.clientHeight));
    frame.style.minHeight = `${Math.min(card.offsetHeight + hiddenPx + 3 * PADDING_PX, highestPx)}px`;
  }
}
