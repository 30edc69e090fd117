// Lays the frame out around the board. CSS alone cannot, since a width may have to follow from a height.

/** A page's usual margins, which are left free above and below. */
const MARGINS_PX = 16;
/** A lower viewport is an iframe that waits to be told the height of its content. */
const LEAST_SCREEN_PX = 280;
/** A lower viewport is a phone on its side. */
const LOW_SCREEN_PX = 500;
/** The least and the most width for bars beside the board: in one column, and with another for the second thumb. */
const ONE_COLUMN_PX = [220, 520];
const TWO_COLUMNS_PX = [320, 560];
/** The bars move beside the board if that makes its cells so much larger. */
const WORTHWHILE = 1.1;

export interface Wish {
  /** The picture's size in cells. */
  width: number;
  height: number;
  cellPx: number;
  /** The height of the viewport, or `Infinity` if the page has chosen the size of the cells. */
  screenPx: number;
}

/** The height that the page gave the element, or 0. Only then has the gauge one. */
export function givenHeightPx(frame: HTMLElement): number {
  return (frame.previousElementSibling as HTMLElement).offsetHeight;
}

/** Sets the frame's size and arrangement, and says how large a cell then is. */
export function layOut(frame: HTMLElement, { width, height, cellPx, screenPx }: Wish): number {
  const { style, classList } = frame;
  const [box, room] = [frame, frame.firstElementChild as Element].map((it) => getComputedStyle(it));
  const set = (name: string, px = Infinity): void => style.setProperty(name, px < Infinity ? `${px}px` : '');
  const askFor = (widthPx: number): number => {
    set('--_width', widthPx);
    return parseFloat(box.width);
  };

  // The height stands still while widths are tried, or the page might scroll.
  style.height = box.height;
  classList.remove('beside');
  for (const name of ['min-height', 'max-height', '--_height']) set(name);
  style.setProperty('--_ratio', `${width}/${height}`);
  const widestPx = askFor(1e5);
  const widthIsOpen = askFor(widestPx - 1) < widestPx - 0.5;
  let barsPx = 0;
  for (const bar of frame.querySelectorAll<HTMLElement>(':scope > :is(.bar, .row, .pad)'))
    barsPx += bar.offsetHeight;
  const givenPx = givenHeightPx(frame);
  const touch = matchMedia('(pointer: coarse)').matches;
  const pagePx = givenPx || parseFloat(box.maxHeight);
  // A page's width wins over the viewport's height, but not on a touch screen, which does not scroll during play.
  const fitsScreen = widthIsOpen || touch;
  const highestPx = pagePx || (fitsScreen ? Math.max(screenPx, LEAST_SCREEN_PX) - MARGINS_PX : Infinity);

  const twoThumbs = frame.querySelector<HTMLElement>('.thumb + .thumb')?.offsetWidth;
  const [leastPx, mostPx] = twoThumbs ? TWO_COLUMNS_PX : ONE_COLUMN_PX;
  const naturalPx = givenPx ? Infinity : cellPx;
  const cellIn = (widthPx: number, heightPx: number): number =>
    Math.max(0, Math.min(widthIsOpen ? naturalPx : Infinity, widthPx / width, heightPx / height));
  // Neighbours in a row give way less to a modest wish than to a boundless one.
  const grantedPx = askFor(width * Math.min(naturalPx, highestPx / height) + mostPx);
  const besidePx = cellIn(grantedPx - leastPx, highestPx);
  // A page that gave a height has planned for the width that follows from it, which holds wherever it can be played.
  const mayWiden = screenPx < LOW_SCREEN_PX && (touch || !pagePx);
  const beside =
    !frame.matches('[data-diagram]') &&
    (!widthIsOpen || mayWiden) &&
    besidePx > WORTHWHILE * cellIn(widestPx, highestPx - barsPx);

  // What is asked for leaves the parent's width out, so that the element grows when that does.
  const wishedPx = Math.min(naturalPx, cellIn(Infinity, highestPx - (beside ? 0 : barsPx)));
  const askedPx = Math.max(
    width * wishedPx + (beside ? mostPx : 0),
    parseFloat(box.getPropertyValue('--_least-width')),
  );
  set('--_width', askedPx);
  if (!pagePx) set('max-height', highestPx);
  if (!givenPx && (beside || widthIsOpen)) set('--_height', height * (beside ? besidePx : wishedPx));
  classList.toggle('beside', beside);
  set('height');
  // Bars that are too high for their column get a wider one, at the board's cost.
  for (let columnsPx = grantedPx - width * besidePx; beside; columnsPx += 40) {
    const columnPx = Math.min(columnsPx, mostPx) / (twoThumbs ? 2 : 1);
    set('--_column', columnPx);
    set('--_other-column', twoThumbs ? columnPx : 0);
    if (columnsPx >= mostPx || frame.scrollHeight <= frame.clientHeight) break;
  }
  return Math.min(parseFloat(room.width) / width, parseFloat(room.height) / height);
}
