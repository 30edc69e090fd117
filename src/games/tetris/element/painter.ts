import type { TetrisEngine } from '../rules/engine.js';
import { PIECE_TYPES, spawnCells, type PieceType } from '../rules/pieces.js';
import type { BasicBrush } from '../../../element/canvas/basic-brush.js';
import type { Colors } from '../../../element/canvas/palette.js';
import { HEADING, MARGIN, PANEL, PREVIEW, SPAWN_AREA, type FieldPlace } from './layout.js';

export const TETRIS_COLORS: Colors = {
  // A dark well would waste ink.
  board: ['light-dark(#202c52, #0b0f1d)', 'Canvas', '#eef2fa'],
  grid: ['#8fa3d624', 'GrayText', '#8fa3d670'],
  ghost: ['#93a6d6', 'Highlight'],
  wall: ['#8492b0', 'GrayText'],
  // Most printers have no colour, which leaves only the marks to tell pieces apart.
  mark: ['#0a102447', 'Canvas', '#000'],
  danger: ['#f0323c', 'Highlight'],
  'block-image': 'none',
  'board-image': 'none',
  'piece-i': '#22c1e0',
  'piece-j': ['#3f74f2', 'CanvasText', '#6f98f8'],
  'piece-l': '#f98a25',
  'piece-o': '#f7c62b',
  'piece-s': '#4cc24a',
  'piece-t': ['#a95cec', 'CanvasText', '#bd82f2'],
  'piece-z': ['#f0484e', 'CanvasText', '#f5696e'],
};

/** Each kind of block has a mark, so that a stack can be read without its colours. */
const MARKS: Record<string, string> = {
  I: 'M.36.46h.28',
  J: 'M.5.32v.28',
  L: 'M.37.46h.26M.5.33v.26',
  O: 'M.38.34h.24v.24H.38z',
  S: 'M.39.57l.22-.22',
  T: 'M.36.53.5.37l.14.16',
  Z: 'M.39.35l.22.22',
};

const PREVIEW_ZOOM = 0.56;

export function colorOf(letter: string): string {
  return letter === '#' ? 'wall' : `piece-${letter.toLowerCase()}`;
}

export function paintBlock(brush: BasicBrush, letter: string, x: number, y: number, size = 1): void {
  const paint = (sprite: BasicBrush): void => {
    const color = colorOf(letter);
    // The colour shows through a picture, so that pieces can still be told apart.
    sprite.rounded(color, 0.03, 0.03, 0.94, 0.94, 0.16);
    if (sprite.picture('block', 0, 0, 1, 1)) return;
    sprite.rounded('#0a102440', 0.03, 0.03, 0.94, 0.94, 0.16);
    sprite.rounded(color, 0.03, 0.03, 0.94, 0.8, 0.16);
    sprite.rounded('#ffffff2e', 0.13, 0.11, 0.74, 0.66, 0.1);
    sprite.shape('#ffffff80', 'M.2.12h.6', 0.05);
    sprite.shape('mark', MARKS[letter] ?? '', 0.08);
  };
  brush.stamp(letter + size, x, y, size, size, (sprite) =>
    sprite.at(0, 0, () => paint(sprite), { zoom: size }),
  );
}

/** A tray in a side panel, with pieces centred in it one below the other. */
function paintTray(brush: BasicBrush, left: number, types: readonly (PieceType | null)[]): void {
  const width = PANEL - 2 * MARGIN + 0.2;
  brush.box('board', left, HEADING, width, types.length * PREVIEW, 0.3);
  types.forEach((type, slot) => {
    if (!type) return;
    brush.stamp(`next ${type}`, left, HEADING + slot * PREVIEW, width, PREVIEW, (sprite) => {
      const cells = spawnCells(type);
      const size = brush.snap(PREVIEW_ZOOM) || PREVIEW_ZOOM;
      const x = (width - Math.max(...cells.map((cell) => cell.x + 1)) * size) / 2;
      const y = (PREVIEW - (cells[0].y + cells[3].y + 1) * size) / 2;
      for (const cell of cells) paintBlock(sprite, type, x + cell.x * size, y + cell.y * size, size);
    });
  });
}

/** An empty field at the origin. A dashed line parts it from the rows `above`, in which new pieces appear. */
export function paintWell(brush: BasicBrush, cols: number, rows: number, above: number): void {
  const pixel = 1 / brush.scale;
  const top = brush.snap(above);
  brush.stamp(`well ${above}`, 0, -top, cols, rows + top, (sprite) => {
    sprite.box('board', 0, 0, cols, rows + top, 0.2);
    sprite.picture('board', 0, top, cols, rows, true);
    for (let x = 1; x < cols; x++) sprite.box('grid', x, top, pixel, rows);
    for (let y = 1; y < rows; y++) sprite.box('grid', 0, top + y, cols, pixel);
    for (let x = 0; above && x < cols; x += 0.5) sprite.box('ghost', x + 0.125, top - pixel, 0.25, pixel);
  });
}

/** The stack is in the top fifth of the field, or will be once the waiting rows have risen. */
export function isInDanger({ field, incoming, rows, ending }: TetrisEngine): boolean {
  return !ending && field.topRow - incoming < rows / 5;
}

function paintDanger(brush: BasicBrush, cols: number, rows: number): void {
  // Bands of falling height overlap, so that the glow fades downward.
  for (let band = 1; band < 17; band++)
    brush.at(0, 0, () => brush.box('danger', 0, 0, cols, (rows * band) / 48), { opacity: 0.03 });
  brush.shape('danger', `M0 0H${cols}V${rows}H0z`, 0.14);
}

function paintGhost(sprite: BasicBrush): void {
  sprite.at(0, 0, () => sprite.box('ghost', 0.1, 0.1, 0.8, 0.8, 0.1), { opacity: 0.16 });
  sprite.at(0, 0, () => sprite.shape('ghost', 'M.1.1h.8v.8H.1z', 0.07), { opacity: 0.75 });
}

function paintTrays(
  brush: BasicBrush,
  { cols, options, pieces, next, rules, hold, canHold }: TetrisEngine,
): void {
  // With a limit on pieces, only those that can still be played are shown. An empty hold gives one more.
  const left = (options.pieces ?? Infinity) - pieces - (canHold && !hold ? 0 : 1);
  paintTray(
    brush,
    cols + MARGIN - 0.1,
    next.map((type, i) => (i < left ? type : null)),
  );
  if (rules.hold)
    brush.at(0, 0, () => paintTray(brush, MARGIN - 0.1 - PANEL, [hold]), { opacity: canHold ? 1 : 0.45 });
}

const prepared = new WeakSet<BasicBrush>();

/** A sprite is made on first use, which would delay the frame that answers a key. So all are drawn once beforehand, invisibly. */
function prepareSprites(brush: BasicBrush): void {
  if (prepared.has(brush)) return;
  prepared.add(brush);
  const paintAll = (): void => {
    paintTray(brush, 0, PIECE_TYPES);
    for (const type of PIECE_TYPES) paintBlock(brush, type, 0, 0);
  };
  brush.at(0, 0, paintAll, { opacity: 0 });
}

/** One side's field and its meter of incoming rows. A small one has no trays and no ghost. */
export function paintField(brush: BasicBrush, { side, x, y, size }: FieldPlace, ghost: boolean): void {
  const { cols, rows, field, incoming, ending, active, dropRows } = side;
  const full = size === 1;
  const paintStack = (): void => {
    for (let y = Math.max(full ? -1 : 0, field.topRow); y < rows; y++) {
      for (let x = 0; x < cols; x++) if (field.isFilled(x, y)) paintBlock(brush, field.cellAt(x, y), x, y);
    }
  };
  const paint = (): void => {
    if (full) paintTrays(brush, side);
    paintWell(brush, cols, rows, full ? SPAWN_AREA : 0);
    if (isInDanger(side)) paintDanger(brush, cols, rows);
    brush.at(0, 0, paintStack, { opacity: ending && !ending.won ? 0.55 : 1 });
    for (let row = Math.min(rows, incoming); row > 0; row--)
      brush.box('danger', -0.34 / size, rows - row + 0.06, 0.28 / size, 0.88, 0.08);
    if (!active) return;
    if (ghost && full)
      for (const { x, y } of active.cells) brush.stamp('ghost', x, y + dropRows, 1, 1, paintGhost);
    for (const { x, y } of active.cells) if (y >= (full ? -1 : 0)) paintBlock(brush, active.type, x, y);
  };
  prepareSprites(brush);
  // Small blocks that fall on whole pixels all look alike.
  const zoom = full ? 1 : Math.floor(size * brush.scale) / brush.scale || size;
  brush.at(brush.snap(x), brush.snap(y), paint, { zoom });
}
