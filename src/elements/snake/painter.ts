import type { Cell } from '../../engines/cell.js';
import type { SnakeEngine } from '../../engines/snake/engine.js';
import type { Brush } from '../../shell/stage/brush.js';
import type { ColorTable } from '../../shell/stage/palette.js';

export const SNAKE_COLORS: ColorTable = {
  board: ['light-dark(#b5dcfb, #16356e)', 'Canvas'],
  grid: ['light-dark(#ffffff38, #ffffff0a)', 'transparent'],
  snake: ['light-dark(#e5383f, #ff5a5f)', 'CanvasText'],
  apple: ['light-dark(#2fa235, #5fd552)', 'LinkText'],
  wall: ['light-dark(#46608f, #8fa6d6)', 'GrayText'],
};

const BODY_WIDTH = 0.76;
const INK = '#1c2233';
const SHADOW = '#0a102433';
const TURNS = { right: 0, down: Math.PI / 2, left: Math.PI, up: -Math.PI / 2 };

/** The checks and the walls, which stay as they are for a whole game. */
function paintBoard(brush: Brush, { cols, rows, walls }: SnakeEngine): void {
  brush.box('board', 0, 0, cols + 1, rows + 1);
  for (let y = 0; y < rows; y++) for (let x = y % 2; x < cols; x += 2) brush.box('grid', x, y, 1, 1);
  for (const { x, y } of walls) {
    brush.box('wall', x + 0.04, y + 0.04, 0.92, 0.92, 0.18);
    brush.rounded(SHADOW, x + 0.04, y + 0.76, 0.92, 0.2, [0, 0, 0.18, 0.18]);
    brush.rounded('#ffffff40', x + 0.18, y + 0.15, 0.64, 0.1, 0.05);
  }
}

function paintApple(brush: Brush, { x, y }: Cell): void {
  brush.at(x + 0.5, y + 0.5, () => {
    brush.rounded(SHADOW, -0.3, 0.34, 0.6, 0.16, 0.08);
    brush.shape('#7a4a21', 'M0-.22Q0-.38-.08-.45', 0.08);
    brush.shape('apple', 'M0-.24C.25-.42.47-.2.43.08S.2.5 0 .4C-.2.5-.39.36-.43.08S-.25-.42 0-.24');
    brush.shape('#a6e65c', 'M.02-.3Q.06-.54.33-.48Q.28-.26.02-.3');
    brush.shape('#ffffffa0', 'M-.28.04Q-.29-.1-.18-.15', 0.07);
  });
}

/** Drawn facing right. */
function paintHead(brush: Brush, crashed: boolean, hungry: boolean): void {
  if (hungry) brush.shape('snake', 'M.4 0H.62l.1-.08M.62 0l.1.08', 0.07);
  brush.rounded('snake', -0.46, -0.46, 0.95, 0.92, [0.38, 0.46, 0.46, 0.38]);
  for (const y of [-0.21, 0.21]) {
    brush.disc('#fff', 0.04, y, 0.19);
    if (crashed) brush.shape(INK, `M-.05 ${y - 0.09}l.18.18m0-.18-.18.18`, 0.06);
    else brush.disc(INK, 0.1, y, 0.1);
    brush.disc('#00000066', 0.37, y / 2, 0.03);
  }
}

/** One cell's way from `from` to `to`. Across a joined edge it leads off the board, not back over it. */
function stepBetween(from: Cell, to: Cell): Cell {
  const short = (distance: number): number => (Math.abs(distance) > 1 ? -Math.sign(distance) : distance);
  return { x: short(to.x - from.x), y: short(to.y - from.y) };
}

/**
 * The middle line of the body, and where the head is. Head and tail lag by `behind`, a share of a cell.
 * Straight runs become one line each, which keeps a very long snake cheap to draw.
 */
function traceBody(engine: SnakeEngine, behind: number): { path: Path2D; heads: Cell[] } {
  const { length } = engine;
  const path = new Path2D();
  let from = engine.segment(0);
  let heads = [from];
  let run: Cell | undefined;
  const tail = behind ? engine.vacated : null;
  const last = tail ? length : length - 1;
  for (let i = 1; i <= last; i++) {
    const to = i < length ? engine.segment(i) : (tail as Cell);
    const step = stepBetween(from, to);
    const along = (cell: Cell, share: number): Cell => ({
      x: cell.x + step.x * share,
      y: cell.y + step.y * share,
    });
    const [start, end] = [i === 1 ? behind : 0, i === length ? behind : 1];
    const wraps = from.x + step.x !== to.x || from.y + step.y !== to.y;
    if (i === 1) {
      heads = [along(from, start), ...(wraps ? [along(to, start - 1)] : [])];
      path.moveTo(heads[0].x, heads[0].y);
    } else if (step.x !== run?.x || step.y !== run.y) path.lineTo(from.x, from.y);
    if (wraps) {
      path.lineTo(along(from, end).x, along(from, end).y);
      path.moveTo(along(to, start - 1).x, along(to, start - 1).y);
    }
    if (i === last) path.lineTo(along(to, end - 1).x, along(to, end - 1).y);
    [from, run] = [to, step];
  }
  return { path, heads };
}

/** @param behind - The share of the last move that the snake has yet to glide. */
export function paintSnakeGame(brush: Brush, engine: SnakeEngine, behind: number): void {
  const { cols, rows, apples, crash } = engine;
  brush.stamp('board', 0, 0, cols, rows, (sprite) => paintBoard(sprite, engine));
  for (const apple of apples) paintApple(brush, apple);

  const { path, heads } = traceBody(engine, behind);
  const head = engine.segment(0);
  const hungry = !crash && apples.some(({ x, y }) => Math.abs(x - head.x) + Math.abs(y - head.y) <= 3);
  brush.at(0.5, 0.59, () => brush.shape(SHADOW, path, BODY_WIDTH));
  brush.at(0.5, 0.5, () => {
    brush.shape('snake', path, BODY_WIDTH);
    brush.shape('#ffffff30', path, 0.22);
    for (const { x, y } of heads)
      brush.at(x, y, () => paintHead(brush, !!crash, hungry), { turn: TURNS[engine.facing] });
    if (!crash) return;
    const step = stepBetween(head, crash);
    brush.at(head.x + step.x * 0.55, head.y + step.y * 0.55, () => {
      const star = 'M0-.46.1-.18.4-.26.22 0 .42.24.11.2 0 .46-.11.2-.42.24-.22 0-.4-.26-.1-.18z';
      brush.shape(INK, star, 0.08);
      brush.shape('#ffd43b', star);
    });
  });
}
