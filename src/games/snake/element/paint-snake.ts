import type { Cell } from '../../../core.js';
import type { BasicBrush } from '../../../element.js';
import type { SnakeEngine } from '../rules/engine.js';
import type { Side } from '../rules/side.js';
import { INK, SHADOW, SPARK } from './colors.js';
import { paintPortal } from './paint-board.js';
import { BODY_RADIUS, stepBetween, traceSnake } from './trace.js';

const TURNS = { right: 0, down: Math.PI / 2, left: Math.PI, up: -Math.PI / 2 };
/** The eyes look in one of so many directions, so that few sprites are needed. */
const GAZES = 8;
/** A snake opens its mouth for an apple within this many cells. */
const HUNGRY_CELLS = 2;
/** The lump of an apple has gone down after this many segments. */
const SWALLOW_SEGMENTS = 12;
const STAR = 'M0-.46.1-.18.4-.26.22 0 .42.24.11.2 0 .46-.11.2-.42.24-.22 0-.4-.26-.1-.18z';

export interface SnakeLook {
  /** The first snake has a sheen along its back. The rival has spots and a square head. */
  color: 'snake' | 'rival';
  /** The share of its last move that the snake has yet to glide. */
  lag: number;
  /** How many ticks ago it ate each of its last apples. */
  meals?: number[];
}

interface Face {
  color: string;
  mood: 'calm' | 'hungry' | 'crashed';
  /** Where the eyes look, in eighths of a turn from straight ahead. */
  gaze: number;
  /** A snake of one segment has no body to draw, so its head gets a short tail. */
  lone: boolean;
}

/** Drawn around the origin, facing right. */
function paintHead(brush: BasicBrush, { color, mood, gaze, lone }: Face): void {
  if (lone) {
    brush.shape(color, 'M-.3 0Q-.55.34-.82.06', 0.5);
    brush.shape(color, 'M-.82.06Q-1.02-.2-1.2-.04', 0.36);
    brush.shape(color, 'M-1.2-.04Q-1.3.08-1.38.14', 0.22);
  }
  if (mood === 'calm') brush.shape(color, 'M.45 0H.7l.1-.09M.7 0l.1.09', 0.07);
  brush.rounded(color, -0.48, -0.48, 1.02, 0.96, color === 'rival' ? 0.22 : [0.4, 0.48, 0.48, 0.4]);
  if (mood === 'hungry') {
    brush.shape(INK, 'M.5-.3Q.66 0 .5.3Q.2 0 .5-.3');
    brush.shape('#fff', 'M.5-.25.4-.17l.14.05zM.5.25.4.17l.14-.05z');
  }
  const angle = (2 * Math.PI * gaze) / GAZES;
  for (const y of [-0.25, 0.25]) {
    brush.disc(color, -0.04, y * 1.08, 0.29);
    brush.disc('#fff', -0.02, y, 0.22);
    if (mood === 'crashed') brush.shape(INK, `M-.12 ${y - 0.1}l.2.2m0-.2-.2.2`, 0.07);
    else brush.disc(INK, -0.02 + 0.09 * Math.cos(angle), y + 0.09 * Math.sin(angle), 0.125);
    if (mood !== 'hungry') brush.disc('#00000066', 0.4, y / 2.4, 0.03);
  }
}

function faceOf({ apples, board }: SnakeEngine, side: Side, color: string): Face {
  const head = side.segment(0);
  const lone = side.length === 1;
  if (side.crash) return { color, mood: 'crashed', gaze: 0, lone };
  const distanceTo = (cell: Cell): number => board.distance(head, cell);
  const apple = apples.reduce(
    (nearest, it) => (distanceTo(it) < distanceTo(nearest) ? it : nearest),
    apples[0],
  );
  if (!apple) return { color, mood: 'calm', gaze: 0, lone };
  const angle = Math.atan2(apple.y - head.y, apple.x - head.x) - TURNS[side.facing];
  const gaze = (Math.round((angle * GAZES) / (2 * Math.PI)) + 2 * GAZES) % GAZES;
  const ahead = gaze <= 1 || gaze === GAZES - 1;
  return { color, mood: ahead && distanceTo(apple) <= HUNGRY_CELLS ? 'hungry' : 'calm', gaze, lone };
}

/** An apple stays in the cell where it was eaten, as a lump that shrinks while the body slides over it. */
function paintLumps(brush: BasicBrush, side: Side, { color, lag, meals = [] }: SnakeLook): void {
  for (const ticks of meals) {
    if (ticks < 1 || ticks >= Math.min(SWALLOW_SEGMENTS, side.length - 1)) continue;
    const { x, y } = side.segment(ticks);
    const left = 1 - (ticks - lag) / SWALLOW_SEGMENTS;
    brush.disc(color, x, y, BODY_RADIUS + 0.18 * left);
  }
}

function paintCrash(brush: BasicBrush, side: Side, crash: Cell & { entry?: Cell }): void {
  const head = side.segment(0);
  const step = stepBetween(head, crash.entry ?? crash);
  brush.at(head.x + 0.5 + step.x * 0.5, head.y + 0.5 + step.y * 0.5, () => {
    brush.shape(INK, STAR, 0.08);
    brush.shape(SPARK, STAR);
  });
}

export function paintSnake(brush: BasicBrush, engine: SnakeEngine, side: Side, look: SnakeLook): void {
  const { color, lag } = look;
  const isRival = color === 'rival';
  const { spine, body, tail, heads, portals } = traceSnake(side, lag);
  const hasBody = side.length > 1;
  for (const portal of portals) paintPortal(brush, portal);
  if (hasBody) {
    brush.at(0.5, 0.59, () => {
      brush.shape(SHADOW, body, 2 * BODY_RADIUS);
      brush.shape(SHADOW, tail);
    });
    brush.at(0.5, 0.5, () => {
      brush.shape(color, tail);
      brush.shape(color, body, 2 * BODY_RADIUS);
      paintLumps(brush, side, look);
      if (isRival) brush.shape('board', spine, 0.2, [0.1, 0.6]);
      else brush.shape('#ffffff30', spine, 0.2);
    });
  }
  const face = faceOf(engine, side, color);
  const spriteName = `${side.facing} ${Object.values(face).join(' ')}`;
  const reach = face.lone ? 1.5 : 1;
  for (const { x, y } of heads) {
    if (!isRival && brush.picture('head', x - 0.1, y - 0.1, 1.2, 1.2)) continue;
    brush.stamp(spriteName, x + 0.5 - reach, y + 0.5 - reach, 2 * reach, 2 * reach, (sprite) =>
      sprite.at(reach, reach, () => paintHead(sprite, face), { turn: TURNS[side.facing] }),
    );
  }
  if (side.crash) paintCrash(brush, side, side.crash);
}

/** A name in the snake's colour, above its head, or below it where the body or the edge is in the way. */
export function paintNameTag(
  brush: BasicBrush,
  { cols, rows }: SnakeEngine,
  side: Side,
  color: string,
  name: string,
): void {
  const head = side.segment(0);
  const width = Math.min(cols, 0.6 + 0.36 * name.length);
  const x = Math.max(width / 2, Math.min(cols - width / 2, head.x + 0.5));
  const y = head.y + (head.y < 2 || (side.facing === 'down' && head.y < rows - 2) ? 1.8 : -0.8);
  brush.rounded(color, x - width / 2, y - 0.45, width, 0.9, 0.45);
  brush.text('board', name, x, y, 0.6, width - 0.3);
}
