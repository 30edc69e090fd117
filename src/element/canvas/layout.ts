// Sizes the frame around the board. CSS alone cannot, because the width may have to follow from the height.

/** A page's usual margins, which are left free above and below. */
const MARGINS_PX = 16;
/** A lower viewport is an iframe that waits to be told the height of its content. */
const MIN_SCREEN_PX = 280;
/** A lower viewport is a phone on its side. */
const LOW_SCREEN_PX = 500;
/** The width of the bars beside the board: in one column, or with another on the far side for the second thumb. */
const ONE_COLUMN_PX = { min: 220, max: 520 };
const TWO_COLUMNS_PX = { min: 320, max: 560 };
/** A d-pad, or a row of four buttons, needs no more than this. If as much is left on the other side, the board is centred. */
const D_PAD_COLUMN_PX = 190;
const COLUMN_STEP_PX = 40;
/** The bars move beside the board only if that makes its cells this much larger. */
const MIN_GAIN = 1.1;

export interface LayoutRequest {
  /** The size of the canvas in cells. */
  width: number;
  height: number;
  /** The size of a cell when nothing limits or stretches it. */
  cellPx: number;
  /** The height of the viewport, or `Infinity` to ignore it. */
  screenPx: number;
}

/** What the page leaves for the element. */
interface Space {
  maxWidthPx: number;
  maxHeightPx: number;
  /** The element may choose its own width, because the page has set none. */
  widthIsFree: boolean;
  /** The height that the page has set, or 0. */
  fixedHeightPx: number;
  /** The page has set a height or a `max-height`. */
  pageLimitsHeight: boolean;
  /** The score line and the buttons, when they are above and below the board. */
  barsHeightPx: number;
}

/** The height that the page has set for the element, or 0. The empty gauge before the frame is 100% of it. */
export function fixedHeightPx(frame: HTMLElement): number {
  return (frame.previousElementSibling as HTMLElement).offsetHeight;
}

/** Sets a length on the frame, or removes it for `Infinity`. */
function setLength(frame: HTMLElement, name: string, px = Infinity): void {
  frame.style.setProperty(name, px < Infinity ? `${px}px` : '');
}

/** Asks the page's layout for a width, and returns the width that it grants. */
function requestWidth(frame: HTMLElement, widthPx: number): number {
  setLength(frame, '--_width', widthPx);
  return parseFloat(getComputedStyle(frame).width);
}

export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

function measureSpace(frame: HTMLElement, screenPx: number): Space {
  const maxWidthPx = requestWidth(frame, 1e5);
  const widthIsFree = requestWidth(frame, maxWidthPx - 1) < maxWidthPx - 0.5;
  const bars = [...frame.querySelectorAll<HTMLElement>(':scope > :is(.bar, .row, .pad)')];
  const fixedPx = fixedHeightPx(frame);
  const pageLimitPx = fixedPx || parseFloat(getComputedStyle(frame).maxHeight);
  // A width from the page wins over the viewport's height, except on a touch screen, which cannot scroll during play.
  const screenLimitPx =
    widthIsFree || isTouchScreen() ? Math.max(screenPx, MIN_SCREEN_PX) - MARGINS_PX : Infinity;
  return {
    maxWidthPx,
    maxHeightPx: pageLimitPx || screenLimitPx,
    widthIsFree,
    fixedHeightPx: fixedPx,
    pageLimitsHeight: !!pageLimitPx,
    barsHeightPx: bars.reduce((sum, bar) => sum + bar.offsetHeight, 0),
  };
}

/** Gives the bars beside the board the width that is left, and more, at the board's cost, until they fit its height. */
function sizeColumns(frame: HTMLElement, leftOverPx: number, maxPx: number, twoColumns: boolean): void {
  // Toolbars need all the width that they can get.
  const centres = !twoColumns && !frame.querySelector(':scope > :is(.bar:not(.hud), .row)');
  const firstPx = centres ? Math.min(leftOverPx, Math.max(D_PAD_COLUMN_PX, leftOverPx / 2)) : leftOverPx;
  for (let totalPx = firstPx; ; totalPx += COLUMN_STEP_PX) {
    const columnPx = Math.min(totalPx, maxPx) / (twoColumns ? 2 : 1);
    setLength(frame, '--_column', columnPx);
    setLength(
      frame,
      '--_other-column',
      twoColumns ? columnPx : centres ? Math.max(0, leftOverPx - columnPx) : 0,
    );
    if (totalPx >= maxPx || frame.scrollHeight <= frame.clientHeight) return;
  }
}

/** Sets the frame's size, puts the bars below or beside the board, and returns the size of a cell in CSS px. */
export function layOut(frame: HTMLElement, { width, height, cellPx, screenPx }: LayoutRequest): number {
  const computed = getComputedStyle(frame);
  // The height is frozen while widths are tried, or the page might scroll.
  frame.style.height = computed.height;
  frame.classList.remove('beside');
  for (const name of ['min-height', 'max-height', '--_height']) setLength(frame, name);
  frame.style.setProperty('--_ratio', `${width}/${height}`);

  const space = measureSpace(frame, screenPx);
  const { maxWidthPx, maxHeightPx, widthIsFree, pageLimitsHeight, barsHeightPx } = space;
  const twoColumns = !!frame.querySelector<HTMLElement>('.thumb + .thumb')?.offsetWidth;
  const columnsPx = twoColumns ? TWO_COLUMNS_PX : ONE_COLUMN_PX;
  // The board fills a height that the page has set.
  const naturalCellPx = space.fixedHeightPx ? Infinity : cellPx;
  const cellThatFits = (widthPx: number, heightPx: number): number =>
    Math.max(0, Math.min(widthIsFree ? naturalCellPx : Infinity, widthPx / width, heightPx / height));

  // Ask only for the width that the height allows. Asking for more would squeeze flex siblings.
  const besideWidthPx = requestWidth(
    frame,
    width * Math.min(naturalCellPx, maxHeightPx / height) + columnsPx.max,
  );
  const besideCellPx = cellThatFits(besideWidthPx - columnsPx.min, maxHeightPx);
  const belowCellPx = cellThatFits(maxWidthPx, maxHeightPx - barsHeightPx);
  // A page that has set a height expects the width that follows from it. Only a phone on its side gets more.
  const mayWiden = screenPx < LOW_SCREEN_PX && (isTouchScreen() || !pageLimitsHeight);
  const beside =
    !frame.matches('[data-diagram]') && (!widthIsFree || mayWiden) && besideCellPx > MIN_GAIN * belowCellPx;

  // The final request ignores the parent's present width, so that the element grows when its parent does.
  const wantedCellPx = Math.min(
    naturalCellPx,
    cellThatFits(Infinity, maxHeightPx - (beside ? 0 : barsHeightPx)),
  );
  const minWidthPx = parseFloat(computed.getPropertyValue('--_min-width'));
  setLength(frame, '--_width', Math.max(width * wantedCellPx + (beside ? columnsPx.max : 0), minWidthPx));
  if (!pageLimitsHeight) setLength(frame, 'max-height', maxHeightPx);
  if (!space.fixedHeightPx && (beside || widthIsFree)) {
    setLength(frame, '--_height', height * (beside ? besideCellPx : wantedCellPx));
  }
  frame.classList.toggle('beside', beside);
  setLength(frame, 'height');
  if (beside) sizeColumns(frame, besideWidthPx - width * besideCellPx, columnsPx.max, twoColumns);

  const stage = getComputedStyle(frame.firstElementChild as Element);
  return Math.min(parseFloat(stage.width) / width, parseFloat(stage.height) / height);
}

/** Gives the frame its natural size without measuring anything, and returns the size of a cell. */
export function layOutUnmeasured(frame: HTMLElement, { width, height, cellPx }: LayoutRequest): number {
  frame.classList.remove('beside');
  frame.style.setProperty('--_ratio', `${width}/${height}`);
  setLength(frame, '--_width', width * cellPx);
  setLength(frame, '--_height', height * cellPx);
  setLength(frame, 'max-height');
  return cellPx;
}
