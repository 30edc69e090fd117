import type { SnakeEngine } from '../../engines/snake/engine.js';
import type { SnakeModeName } from '../../engines/snake/modes.js';
import type { Side } from '../../engines/snake/side.js';
import type { Brush } from '../../shell/stage/brush.js';
import { NO_PICTURE, type ColorTable } from '../../shell/stage/palette.js';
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

/** What marks every other cell in place of a check: a star, a paving stone and a wave. */
const PATTERNS: Partial<Record<SnakeModeName, string>> = {
  portal: 'M.5 0Q.55.45 1 .5.55.55.5 1 .45.55 0 .5.45.45.5 0',
  maze: 'M.2 0h.6l.2.2v.6l-.2.2H.2L0 .8V.2z',
  peaceful: 'M0 .4Q.25.1.5.4t.5 0v.25q-.25.3-.5 0t-.5 0',
};

export function paintBoard(brush: Brush, { cols, rows, walls }: SnakeEngine, mode: SnakeModeName): void {
  const pattern = PATTERNS[mode];
  brush.box(pattern ? `${mode}-board` : 'board', 0, 0, cols + 1, rows + 1);
  brush.picture('board', 0, 0, cols, rows, true);
  for (let y = 0; y < rows; y++) {
    for (let x = y % 2; x < cols; x += 2) {
      if (pattern) brush.stamp(mode, x, y, 1, 1, (sprite) => sprite.shape('grid', pattern));
      else brush.box('grid', x, y, 1, 1);
    }
  }
  for (const { x, y } of walls) {
    brush.box('wall', x + 0.04, y + 0.04, 0.92, 0.92, 0.18);
    brush.rounded(SHADOW, x + 0.04, y + 0.76, 0.92, 0.2, [0, 0, 0.18, 0.18]);
    brush.rounded('#ffffff40', x + 0.18, y + 0.15, 0.64, 0.1, 0.05);
  }
}

/** Stamps what `draw` makes around the origin on a cell's middle, with half a cell to spare all round. */
function stampOn(brush: Brush, name: string, x: number, y: number, draw: (sprite: Brush) => void): void {
  brush.stamp(name, x - 0.5, y - 0.5, 2, 2, (sprite) => sprite.at(1, 1, () => draw(sprite)));
}

function paintApple(brush: Brush): void {
  if (brush.picture('apple', -0.5, -0.5, 1, 1)) return;
  brush.rounded(SHADOW, -0.3, 0.34, 0.6, 0.16, 0.08);
  brush.shape('#7a4a21', 'M0-.22Q0-.38-.08-.45', 0.08);
  brush.shape('apple', 'M0-.24C.25-.42.47-.2.43.08S.2.5 0 .4C-.2.5-.39.36-.43.08S-.25-.42 0-.24');
  brush.shape('#a6e65c', 'M.02-.3Q.06-.54.33-.48Q.28-.26.02-.3');
  brush.shape('#ffffffa0', 'M-.28.04Q-.29-.1-.18-.15', 0.07);
}

/** The rings of a pair have a hue of their own, and a number of beads for those who cannot tell hues apart. */
function paintPortal(brush: Brush, pair: number): void {
  const beads = 3 + (pair % 5);
  brush.disc(`hsl(${280 + 137 * pair} 85% 58%)`, 0, 0, 0.68);
  brush.disc(INK, 0, 0, 0.52);
  for (let bead = 0; bead < beads; bead++)
    brush.at(0, 0, () => brush.disc('#fff', 0, 0.6, 0.08), { turn: (2 * Math.PI * bead) / beads });
}

export function paintApples(brush: Brush, { apples, mode }: SnakeEngine): void {
  apples.forEach(({ x, y }, i) => {
    if (mode.portals && apples[i ^ 1])
      stampOn(brush, `portal ${i >> 1}`, x, y, (sprite) => paintPortal(sprite, i >> 1));
    stampOn(brush, 'apple', x, y, paintApple);
  });
}

/** Drawn facing right. The rival's is square, with a frown. */
function paintHead(brush: Brush, color: string, crashed: boolean, hungry: boolean): void {
  const rival = color === 'rival';
  if (hungry) brush.shape(color, 'M.4 0H.62l.1-.08M.62 0l.1.08', 0.07);
  brush.rounded(color, -0.46, -0.46, 0.95, 0.92, rival ? 0.2 : [0.38, 0.46, 0.46, 0.38]);
  for (const y of [-0.21, 0.21]) {
    brush.disc('#fff', 0.04, y, 0.19);
    if (crashed) brush.shape(INK, `M-.05 ${y - 0.09}l.18.18m0-.18-.18.18`, 0.06);
    else brush.disc(INK, 0.1, y, 0.1);
    brush.disc('#00000066', 0.37, y / 2, 0.03);
  }
  if (rival) brush.shape(INK, 'M-.2-.36-.06-.06M-.2.36-.06.06', 0.09);
}

/**
 * The first snake has a sheen along its back, and the rival has bands.
 * @param behind - The share of the last move that the snake has yet to glide.
 */
export function paintSnake(
  brush: Brush,
  engine: SnakeEngine,
  side: Side,
  color: string,
  behind: number,
): void {
  const { path, heads, portals } = traceSnake(side, behind);
  const { crash, facing } = side;
  const head = side.segment(0);
  const hungry = !crash && engine.apples.some(({ x, y }) => Math.abs(x - head.x) + Math.abs(y - head.y) <= 3);
  // A lone head has no body to draw.
  if (side.length > 1 || behind) {
    brush.at(0.5, 0.5, () => {
      for (const { x, y } of portals) {
        brush.disc('#9d6bf5', x, y, 0.62);
        brush.disc(INK, x, y, 0.5);
      }
      brush.at(0, 0.09, () => brush.shape(SHADOW, path, BODY_WIDTH));
      brush.shape(color, path, BODY_WIDTH);
      if (color === 'snake') return brush.shape('#ffffff30', path, 0.22);
      brush.context.lineCap = 'butt';
      brush.context.setLineDash([0.3, 0.7]);
      brush.at(0, 0, () => brush.shape('board', path, BODY_WIDTH), { opacity: 0.6 });
    });
  }
  for (const { x, y } of heads) {
    if (color === 'snake' && brush.picture('head', x - 0.1, y - 0.1, 1.2, 1.2)) continue;
    stampOn(brush, `${[color, facing, !crash, hungry]}`, x, y, (sprite) =>
      sprite.at(0, 0, () => paintHead(sprite, color, !!crash, hungry), { turn: TURNS[facing] }),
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
