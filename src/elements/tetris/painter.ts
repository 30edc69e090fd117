import type { TetrisEngine } from '../../engines/tetris/engine.js';
import { spawnCells, type PieceType } from '../../engines/tetris/pieces.js';
import type { Brush } from '../../shell/stage/brush.js';
import { NO_PICTURE, type ColorTable } from '../../shell/stage/palette.js';
import { HEADING, MARGIN, PANEL, PREVIEW, type Seat } from './layout.js';

export const TETRIS_COLORS: ColorTable = {
  board: ['light-dark(#e4edfb, #0f1424)', 'Canvas'],
  grid: ['light-dark(#2b59d917, #ffffff0f)', 'GrayText'],
  ghost: ['light-dark(#46608f, #b9c6e4)', 'Highlight'],
  wall: ['#8492b0', 'GrayText'],
  mark: ['#0a102447', 'Canvas'],
  danger: ['#f0323c', 'Highlight'],
  'block-image': NO_PICTURE,
  'board-image': NO_PICTURE,
  'piece-i': ['#22c1e0', 'CanvasText'],
  'piece-j': ['#3f74f2', 'CanvasText'],
  'piece-l': ['#f98a25', 'CanvasText'],
  'piece-o': ['#f7c62b', 'CanvasText'],
  'piece-s': ['#4cc24a', 'CanvasText'],
  'piece-t': ['#a95cec', 'CanvasText'],
  'piece-z': ['#f0484e', 'CanvasText'],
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

export function paintBlock(brush: Brush, letter: string, x: number, y: number, size = 1): void {
  brush.stamp(letter + size, x, y, size, size, (sprite) => {
    const color = colorOf(letter);
    const shade = (): void => {
      sprite.rounded('#0a102440', 0.03, 0.03, 0.94, 0.94, 0.16);
      sprite.rounded(color, 0.03, 0.03, 0.94, 0.8, 0.16);
      sprite.rounded('#ffffff2e', 0.13, 0.11, 0.74, 0.66, 0.1);
      sprite.shape('#ffffff80', 'M.2.12h.6', 0.05);
      sprite.shape('mark', MARKS[letter] ?? '', 0.08);
    };
    // The colour shows through a picture, so that pieces can still be told apart.
    sprite.at(0, 0, () => sprite.rounded(color, 0.03, 0.03, 0.94, 0.94, 0.16), { zoom: size });
    if (!sprite.picture('block', 0, 0, size, size)) sprite.at(0, 0, shade, { zoom: size });
  });
}

/** A tray in a side panel, with pieces centred in it one below the other. */
function paintTray(brush: Brush, left: number, types: readonly (PieceType | null)[]): void {
  const width = PANEL - 2 * MARGIN + 0.2;
  brush.box('board', left, HEADING, width, types.length * PREVIEW, 0.3);
  types.forEach((type, slot) => {
    if (!type) return;
    const cells = spawnCells(type);
    const size = brush.snap(PREVIEW_ZOOM) || PREVIEW_ZOOM;
    const middle = (axis: 'x' | 'y'): number => {
      const places = cells.map((cell) => cell[axis]);
      return (Math.min(...places) + Math.max(...places) + 1) / 2;
    };
    const [x, y] = [
      left + width / 2 - middle('x') * size,
      HEADING + (slot + 0.5) * PREVIEW - middle('y') * size,
    ];
    for (const cell of cells) paintBlock(brush, type, x + cell.x * size, y + cell.y * size, size);
  });
}

/** An empty field at the origin. */
export function paintWell(brush: Brush, cols: number, rows: number, size = 1): void {
  const [width, height, pixel] = [cols * size, rows * size, 1 / brush.scale];
  brush.stamp(`well ${size}`, 0, 0, width, height, (sprite) => {
    sprite.box('board', 0, 0, width, height, 0.2);
    if (size < 1) return;
    sprite.picture('board', 0, 0, cols, rows, true);
    for (let x = 1; x < cols; x++) sprite.box('grid', x, 0, pixel, rows);
    for (let y = 1; y < rows; y++) sprite.box('grid', 0, y, cols, pixel);
  });
}

/** The stack is in the top fifth of the field, or will be once the waiting rows have risen. */
export function isInDanger({ field, incoming, rows, ending }: TetrisEngine): boolean {
  return !ending && field.topRow - incoming < rows / 5;
}

/** Draws at a seat, with a size of block that falls on whole pixels. */
function atSeat(brush: Brush, { x, y, size }: Seat, draw: (size: number) => void): void {
  brush.at(brush.snap(x), brush.snap(y), () =>
    draw(size < 1 ? Math.floor(size * brush.scale) / brush.scale || size : 1),
  );
}

/** All that `paintStill` shows follows from this. */
export function versionOf({ pieces, canHold, incoming, ending }: TetrisEngine): string {
  return `${pieces} ${canHold} ${incoming} ${!ending}`;
}

/** What stays as it is while a piece falls: the stack, the meter of incoming rows, the warning and the trays. */
export function paintStill(brush: Brush, side: TetrisEngine, seat: Seat): void {
  const { cols, rows, field, incoming, ending } = side;
  atSeat(brush, seat, (size) => {
    paintWell(brush, cols, rows, size);
    if (isInDanger(side)) {
      // Bands of falling height overlap, so that the glow fades downward.
      for (let band = 1; band < 17; band++)
        brush.at(0, 0, () => brush.box('danger', 0, 0, cols * size, (rows * size * band) / 48), {
          opacity: 0.03,
        });
      brush.shape('danger', `M0 0H${cols * size}V${rows * size}H0z`, 0.14);
    }
    const paintStack = (): void => {
      for (let y = Math.max(-2, field.topRow); y < rows; y++) {
        for (let x = 0; x < cols; x++)
          if (field.isFilled(x, y)) paintBlock(brush, field.cellAt(x, y), x * size, y * size, size);
      }
    };
    brush.at(0, 0, paintStack, { opacity: ending && !ending.won ? 0.55 : 1 });
    for (let row = Math.min(rows, incoming); row > 0; row--)
      brush.box('danger', -0.34, (rows - row + 0.06) * size, 0.28, 0.88 * size, 0.08);
    if (size < 1) return;
    // Of a set number of pieces, only those that can still be played. An empty hold reaches one more.
    const left = (side.options.pieces ?? Infinity) - side.pieces - (side.canHold && !side.hold ? 0 : 1);
    paintTray(
      brush,
      cols + MARGIN - 0.1,
      side.next.map((type, i) => (i < left ? type : null)),
    );
    if (side.rules.hold)
      brush.at(0, 0, () => paintTray(brush, MARGIN - 0.1 - PANEL, [side.hold]), {
        opacity: side.canHold ? 1 : 0.45,
      });
  });
}

function paintGhost(sprite: Brush): void {
  sprite.at(0, 0, () => sprite.box('ghost', 0.1, 0.1, 0.8, 0.8, 0.1), { opacity: 0.16 });
  sprite.at(0, 0, () => sprite.shape('ghost', 'M.1.1h.8v.8H.1z', 0.07), { opacity: 0.75 });
}

export function paintFalling(
  brush: Brush,
  { active, dropRows }: TetrisEngine,
  seat: Seat,
  ghost: boolean,
): void {
  if (!active) return;
  atSeat(brush, seat, (size) => {
    if (ghost && size === 1)
      for (const { x, y } of active.cells) brush.stamp('ghost', x, y + dropRows, 1, 1, paintGhost);
    // Above a small field is its heading.
    for (const { x, y } of active.cells)
      if (size === 1 || y >= 0) paintBlock(brush, active.type, x * size, y * size, size);
  });
}
