import type { Cell } from '../../../core/cell.js';
import type { SnakeEngine } from '../rules/engine.js';
import type { SnakeModeName } from '../rules/modes.js';
import type { Side } from '../rules/side.js';
import type { Brush } from '../../../element/canvas/brush.js';
import { NO_PICTURE, type ColorTable } from '../../../element/canvas/palette.js';
import { stepBetween, traceSnake } from './trace.js';

export const SNAKE_COLORS: ColorTable = {
  board: ['light-dark(#b5dcfb, #16356e)', 'Canvas'],
  'portal-board': ['var(--arcade-board, light-dark(#d6cdfb, #2a1f5c))', 'Canvas'],
  'maze-board': ['var(--arcade-board, light-dark(#f0dba8, #3a3020))', 'Canvas'],
  'peaceful-board': ['var(--arcade-board, light-dark(#b2ebe4, #10454a))', 'Canvas'],
  grid: ['light-dark(#ffffff38, #ffffff0a)', 'transparent'],
  snake: ['light-dark(#e5383f, #ff5a5f)', 'CanvasText'],
  rival: ['light-dark(#2b4fd0, #ffc94d)', 'Highlight'],
  apple: ['light-dark(#2fa235, #5fd552)', 'LinkText'],
  wall: ['light-dark(#46608f, #8fa6d6)', 'GrayText'],
  'apple-image': NO_PICTURE,
  'head-image': NO_PICTURE,
  'board-image': NO_PICTURE,
};

const BODY_WIDTH = 0.76;
const INK = '#1c2233';
const SHADOW = '#0a102433';
const TURNS = { right: 0, down: Math.PI / 2, left: Math.PI, up: -Math.PI / 2 };

/** The corners of each mode's checks, which make discs, paving stones and leaves of them. */
const CORNERS: Partial<Record<SnakeModeName, number | number[]>> = {
  portal: 0.5,
  maze: 0.2,
  peaceful: [0.8, 0],
};

function paintWall(brush: Brush, { x, y }: Cell): void {
  brush.stamp('wall', x, y, 1, 1, (sprite) => {
    sprite.box('wall', 0.04, 0.04, 0.92, 0.92, 0.18);
    sprite.rounded(SHADOW, 0.04, 0.76, 0.92, 0.2, [0, 0, 0.18, 0.18]);
    sprite.rounded('#ffffff40', 0.18, 0.15, 0.64, 0.1, 0.05);
  });
}

/** All but the walls that a maze adds stays as it is for a whole game. */
export function paintBoard(
  brush: Brush,
  { cols, rows, walls, board }: SnakeEngine,
  mode: SnakeModeName,
): void {
  const corners = CORNERS[mode];
  brush.stamp('board', 0, 0, cols, rows, (sprite) => {
    sprite.box(corners ? `${mode}-board` : 'board', 0, 0, cols + 1, rows + 1);
    sprite.picture('board', 0, 0, cols, rows, true);
    for (let y = 0; y < rows; y++) {
      for (let x = y % 2; x < cols; x += 2) {
        if (corners) sprite.rounded('grid', x, y, 1, 1, corners);
        else sprite.box('grid', x, y, 1, 1);
      }
    }
    for (const wall of walls) if (!board.addedWalls.includes(wall)) paintWall(sprite, wall);
  });
  for (const wall of board.addedWalls) paintWall(brush, wall);
}

function paintApple(brush: Brush): void {
  if (brush.picture('apple', -0.5, -0.5, 1, 1)) return;
  brush.rounded(SHADOW, -0.3, 0.34, 0.6, 0.16, 0.08);
  brush.shape('#7a4a21', 'M0-.22Q0-.38-.08-.45', 0.08);
  brush.shape('apple', 'M0-.24C.25-.42.47-.2.43.08S.2.5 0 .4C-.2.5-.39.36-.43.08S-.25-.42 0-.24');
  brush.shape('#a6e65c', 'M.02-.3Q.06-.54.33-.48Q.28-.26.02-.3');
  brush.shape('#ffffffa0', 'M-.28.04Q-.29-.1-.18-.15', 0.07);
}

/** Each pair has a hue of its own. */
function paintPortal(brush: Brush, { x, y }: Cell, pair = 0): void {
  brush.disc(`hsl(${270 + 137 * pair} 85% 62%)`, x + 0.5, y + 0.5, 0.66);
  brush.disc(INK, x + 0.5, y + 0.5, 0.52);
}

export function paintApples(brush: Brush, { apples, mode }: SnakeEngine): void {
  apples.forEach((apple, i) => {
    if (mode.portals && apples[i ^ 1]) paintPortal(brush, apple, i >> 1);
    brush.stamp('apple', apple.x, apple.y, 1, 1, (sprite) => sprite.at(0.5, 0.5, () => paintApple(sprite)));
  });
}

/** Drawn facing right. The rival's is square. */
function paintHead(brush: Brush, color: string, crashed: boolean, hungry: boolean): void {
  if (hungry) brush.shape(color, 'M.4 0H.62l.1-.08M.62 0l.1.08', 0.07);
  brush.rounded(color, -0.46, -0.46, 0.95, 0.92, color === 'rival' ? 0.2 : [0.38, 0.46, 0.46, 0.38]);
  for (const y of [-0.21, 0.21]) {
    brush.disc('#fff', 0.04, y, 0.19);
    if (crashed) brush.shape(INK, `M-.05 ${y - 0.09}l.18.18m0-.18-.18.18`, 0.06);
    else brush.disc(INK, 0.1, y, 0.1);
    brush.disc('#00000066', 0.37, y / 2, 0.03);
  }
}

/**
 * The first snake has a sheen along its back, and the rival has spots.
 * @param behind - The share of the last move that the snake has yet to glide.
 */
export function paintSnake(
  brush: Brush,
  { apples, board }: SnakeEngine,
  side: Side,
  behind: number,
  isRival = false,
): void {
  const { path, heads, portals } = traceSnake(side, behind);
  const { crash, facing } = side;
  const color = isRival ? 'rival' : 'snake';
  const head = side.segment(0);
  const hungry = !crash && apples.some((apple) => board.distance(head, apple) <= 3);
  for (const portal of portals) paintPortal(brush, portal);
  brush.at(0.5, 0.59, () => brush.shape(SHADOW, path, BODY_WIDTH));
  brush.at(0.5, 0.5, () => {
    brush.shape(color, path, BODY_WIDTH);
    if (isRival) brush.context.setLineDash([0.1, 0.6]);
    brush.shape(isRival ? 'board' : '#ffffff30', path, 0.22);
  });
  for (const { x, y } of heads) {
    if (isRival || !brush.picture('head', x - 0.1, y - 0.1, 1.2, 1.2))
      brush.stamp(color + facing + !crash + hungry, x - 0.5, y - 0.5, 2, 2, (sprite) =>
        sprite.at(1, 1, () => paintHead(sprite, color, !!crash, hungry), { turn: TURNS[facing] }),
      );
  }
  if (!crash) return;
  const step = stepBetween(head, (crash as typeof head).entry ?? crash);
  brush.at(head.x + 0.5 + step.x * 0.55, head.y + 0.5 + step.y * 0.55, () => {
    const star = 'M0-.46.1-.18.4-.26.22 0 .42.24.11.2 0 .46-.11.2-.42.24-.22 0-.4-.26-.1-.18z';
    brush.shape(INK, star, 0.08);
    brush.shape('#ffd43b', star);
  });
}
