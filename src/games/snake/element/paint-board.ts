import type { Cell } from '../../../core.js';
import type { BasicBrush } from '../../../element.js';
import type { SnakeEngine } from '../rules/engine.js';
import type { SnakeModeName } from '../rules/modes.js';
import { INK, SHADOW } from './colors.js';

/** The width of a solid edge. A snake in the outermost cells just clears it. */
const EDGE = 0.14;

/** The corner radii of each mode's checks, which turn them into discs, paving stones and leaves. */
const CHECK_CORNERS: Partial<Record<SnakeModeName, number | number[]>> = {
  portal: 0.5,
  maze: 0.2,
  peaceful: [0.8, 0],
};

function paintWall(brush: BasicBrush, { x, y }: Cell): void {
  brush.stamp('wall', x, y, 1, 1, (sprite) => {
    sprite.box('wall', 0.04, 0.04, 0.92, 0.92, 0.18);
    sprite.rounded(SHADOW, 0.04, 0.76, 0.92, 0.2, [0, 0, 0.18, 0.18]);
    sprite.rounded('#ffffff40', 0.18, 0.15, 0.64, 0.1, 0.05);
  });
}

/** A wall all round, which casts a shadow on the board. */
function paintSolidEdges(brush: BasicBrush, cols: number, rows: number): void {
  brush.box('#0a10241f', 0, 0, cols, EDGE + 0.16);
  brush.box('#0a10241f', 0, EDGE + 0.16, EDGE + 0.1, rows);
  brush.shape('wall', `M0 0H${cols}V${rows}H0z`, 2 * EDGE);
}

/** No wall, but a small arrow in every other cell that points off the board. */
function paintJoinedEdges(brush: BasicBrush, cols: number, rows: number): void {
  let arrows = '';
  for (let x = 1.5; x < cols - 1; x += 2)
    arrows += `M${x - 0.16} .3l.16-.16.16.16M${x - 0.16} ${rows - 0.3}l.16.16.16-.16`;
  for (let y = 1.5; y < rows - 1; y += 2)
    arrows += `M.3 ${y - 0.16}l-.16.16.16.16M${cols - 0.3} ${y - 0.16}l.16.16-.16.16`;
  brush.at(0, 0, () => brush.shape('wall', arrows, 0.08), { opacity: 0.55 });
}

/** Everything but the walls that a maze adds stays as it is for a whole game, and is drawn once. */
export function paintBoard(
  brush: BasicBrush,
  { cols, rows, walls, board }: SnakeEngine,
  mode: SnakeModeName,
  wrap: boolean,
): void {
  const corners = CHECK_CORNERS[mode];
  brush.stamp('board', 0, 0, cols, rows, (sprite) => {
    sprite.box(corners ? `${mode}-board` : 'board', 0, 0, cols + 1, rows + 1);
    sprite.picture('board', 0, 0, cols, rows, true);
    for (let y = 0; y < rows; y++) {
      for (let x = y % 2; x < cols; x += 2) {
        if (corners) sprite.rounded('grid', x, y, 1, 1, corners);
        else sprite.box('grid', x, y, 1, 1);
      }
    }
    if (wrap) paintJoinedEdges(sprite, cols, rows);
    else paintSolidEdges(sprite, cols, rows);
    for (const wall of walls) if (!board.addedWalls.includes(wall)) paintWall(sprite, wall);
  });
  for (const wall of board.addedWalls) paintWall(brush, wall);
}

function paintApple(brush: BasicBrush): void {
  if (brush.picture('apple', -0.5, -0.5, 1, 1)) return;
  brush.rounded(SHADOW, -0.3, 0.34, 0.6, 0.16, 0.08);
  brush.shape('#7a4a21', 'M0-.22Q0-.38-.08-.45', 0.08);
  brush.shape('apple', 'M0-.24C.25-.42.47-.2.43.08S.2.5 0 .4C-.2.5-.39.36-.43.08S-.25-.42 0-.24');
  brush.shape('#a6e65c', 'M.02-.3Q.06-.54.33-.48Q.28-.26.02-.3');
  brush.shape('#ffffffa0', 'M-.28.04Q-.29-.1-.18-.15', 0.07);
}

/** Each pair has a hue of its own. */
export function paintPortal(brush: BasicBrush, { x, y }: Cell, pair = 0): void {
  brush.disc(`hsl(${270 + 137 * pair}, 85%, 62%)`, x + 0.5, y + 0.5, 0.66);
  brush.disc(INK, x + 0.5, y + 0.5, 0.52);
}

export function paintApples(brush: BasicBrush, { apples, mode }: SnakeEngine): void {
  apples.forEach((apple, i) => {
    // Apples 0 and 1 are a pair, and so on.
    if (mode.portals && apples[i ^ 1]) paintPortal(brush, apple, i >> 1);
    brush.stamp('apple', apple.x, apple.y, 1, 1, (sprite) => sprite.at(0.5, 0.5, () => paintApple(sprite)));
  });
}
