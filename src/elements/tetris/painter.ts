import type { Lock, TetrisEngine } from '../../engines/tetris/engine.js';
import { spawnCells, type PieceType } from '../../engines/tetris/pieces.js';
import type { Brush } from '../../shell/stage/brush.js';
import { easeOut, type Effects } from '../../shell/stage/effects.js';
import type { ColorTable } from '../../shell/stage/palette.js';
import { HEADING, MARGIN, PANEL, PREVIEW } from './layout.js';

export const TETRIS_COLORS: ColorTable = {
  board: ['light-dark(#e4edfb, #0f1424)', 'Canvas'],
  grid: ['light-dark(#2b59d917, #ffffff0f)', 'GrayText'],
  ghost: ['light-dark(#46608f, #b9c6e4)', 'Highlight'],
  wall: ['#8492b0', 'GrayText'],
  mark: ['#0a102447', 'Canvas'],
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

function colorOf(letter: string): string {
  return letter === '#' ? 'wall' : `piece-${letter.toLowerCase()}`;
}

function paintBlock(brush: Brush, letter: string, x: number, y: number, size = 1): void {
  brush.stamp(letter + size, x, y, size, size, (sprite) =>
    sprite.at(
      0,
      0,
      () => {
        sprite.rounded(colorOf(letter), 0.03, 0.03, 0.94, 0.94, 0.16);
        sprite.rounded('#0a102440', 0.03, 0.03, 0.94, 0.94, 0.16);
        sprite.rounded(colorOf(letter), 0.03, 0.03, 0.94, 0.8, 0.16);
        sprite.rounded('#ffffff2e', 0.13, 0.11, 0.74, 0.66, 0.1);
        sprite.shape('#ffffff80', 'M.2.12h.6', 0.05);
        sprite.shape('mark', MARKS[letter] ?? '', 0.08);
      },
      { zoom: size },
    ),
  );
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

export function paintTetrisGame(brush: Brush, engine: TetrisEngine): void {
  const { cols, rows, active, dropRows, ending } = engine;
  brush.stamp(`field ${cols} ${rows}`, 0, 0, cols, rows, (sprite) => {
    const pixel = 1 / sprite.scale;
    sprite.box('board', 0, 0, cols, rows, 0.2);
    for (let x = 1; x < cols; x++) sprite.box('grid', x, 0, pixel, rows);
    for (let y = 1; y < rows; y++) sprite.box('grid', 0, y, cols, pixel);
  });
  const paintStack = (): void => {
    for (let y = -2; y < rows; y++) {
      for (let x = 0; x < cols; x++)
        if (engine.cellAt(x, y) !== '.') paintBlock(brush, engine.cellAt(x, y), x, y);
    }
  };
  brush.at(0, 0, paintStack, { opacity: ending && !ending.won ? 0.55 : 1 });
  if (active) {
    const paintGhost = (sprite: Brush): void => {
      sprite.at(0, 0, () => sprite.box('ghost', 0.1, 0.1, 0.8, 0.8, 0.1), { opacity: 0.16 });
      sprite.at(0, 0, () => sprite.shape('ghost', 'M.1.1h.8v.8H.1z', 0.07), { opacity: 0.75 });
    };
    for (const { x, y } of active.cells) brush.stamp('ghost', x, y + dropRows, 1, 1, paintGhost);
    for (const { x, y } of active.cells) paintBlock(brush, active.type, x, y);
  }
  paintTray(brush, cols + MARGIN - 0.1, engine.next);
  if (!engine.rules.hold) return;
  brush.at(0, 0, () => paintTray(brush, MARGIN - 0.1 - PANEL, [engine.hold]), {
    opacity: engine.canHold ? 1 : 0.45,
  });
}

/** A gleam on a locked piece, and a streak behind it if it was dropped. */
function paintLock(brush: Brush, { type, cells, droppedRows }: Lock): void {
  const tops = cells.filter((cell) => !cells.some(({ x, y }) => x === cell.x && y < cell.y));
  const paintStreaks = (): void => {
    // Streaks of falling length overlap, so that the trail thins out upward.
    for (let rows = Math.min(droppedRows, 5); rows > 0; rows--) {
      for (const { x, y } of tops) brush.box(colorOf(type), x, y - rows, 1, rows);
    }
  };
  brush.at(0, 0, paintStreaks, { opacity: 0.05 });
  for (const { x, y } of cells) brush.box('#ffffff70', x, y, 1, 1, 0.16);
}

/** Rows that vanish flash and throw sparks. A plain lock is far more common, and gets one still picture. */
export function celebrateLock(effects: Effects, lock: Lock, cols: number): void {
  const { type, clearedRows } = lock;
  if (!clearedRows.length) effects.add(70, (brush) => paintLock(brush, lock), true);
  for (const y of clearedRows) {
    effects.add(300, (brush, progress) => {
      const thinned = easeOut(progress) / 2;
      brush.at(0, y, () => brush.box('#fff', 0, thinned, cols, 1 - 2 * thinned), { opacity: 1 - progress });
    });
    const reach = 1.2 + clearedRows.length / 3;
    for (let x = 1 + (y & 1); x < cols; x += 3) effects.burst(colorOf(type), x, y + 0.5, reach);
  }
}
