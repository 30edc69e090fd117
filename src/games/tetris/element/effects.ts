// What is seen and heard of a lock. The more it is worth, the more there is of both.
import type { Brush } from '../../../element/canvas/brush.js';
import type { Effects } from '../../../element/canvas/effects.js';
import { easeOut } from '../../../element/canvas/motion.js';
import type { Tune } from '../../../element/ui/sound.js';
import { PIECE_TYPES } from '../rules/pieces.js';
import type { Lock } from '../rules/state.js';
import type { FieldPlace } from './layout.js';
import { colorOf } from './painter.js';

const LOCK_TUNE = [-17];
const SPIN_TUNE = [-5, 2];
const GARBAGE_TUNE = [-20, -24];
/** A major chord, of which a clear gets more notes the more it is worth. */
const CLEAR_NOTES = [0, 4, 7, 12, 16, 19, 24, 28];
const ATTACK_MS = 520;
/** From this worth on, a clear shakes the field. A Tetris just reaches it. */
const BIG_CLEAR = 4;

/** From 0 for a plain lock and 1 for a single, up to 10. */
export function worthOf({ lines, spin, backToBack, combo, perfect }: Lock): number {
  if (!lines) return 0;
  const spinBonus = { none: 0, mini: 1, full: lines + 1 }[spin];
  return Math.min(10, lines + spinBonus + Number(backToBack) + Math.ceil(combo / 2) + (perfect ? 5 : 0));
}

/** Each clear of a combo sounds a tone higher than the last. */
export function tuneOf(lock: Lock): Tune {
  if (lock.lines)
    return CLEAR_NOTES.slice(0, 1 + worthOf(lock)).map((note) => note + 2 * Math.min(lock.combo, 6));
  if (lock.risenRows) return GARBAGE_TUNE;
  return lock.spin === 'none' ? LOCK_TUNE : SPIN_TUNE;
}

/** A gleam on a locked piece, and a streak behind it if it was dropped. */
function paintLock(brush: Brush, { type, cells, droppedRows }: Lock, left: number): void {
  const tops = cells.filter((cell) => !cells.some(({ x, y }) => x === cell.x && y < cell.y));
  const paintStreaks = (): void => {
    // Streaks of falling length overlap, so that the trail fades upward.
    for (let rows = Math.min(droppedRows, 5); rows > 0; rows--) {
      for (const { x, y } of tops) brush.box(colorOf(type), left + x, y - rows, 1, rows);
    }
  };
  brush.at(0, 0, paintStreaks, { opacity: 0.06 });
  for (const { x, y } of cells) brush.box('#ffffff70', left + x, y, 1, 1, 0.16);
}

/** A ring that spreads from a spun piece. */
function showSpin(effects: Effects, { cells, spin }: Lock, left: number): void {
  const x = left + cells.reduce((sum, cell) => sum + cell.x, 2) / cells.length;
  const y = cells.reduce((sum, cell) => sum + cell.y, 2) / cells.length;
  effects.add(380, (brush, progress) => {
    const radius = 1 + (spin === 'full' ? 2.4 : 1.2) * easeOut(progress);
    const ring = `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01`;
    brush.at(0, 0, () => brush.shape('piece-t', ring, 0.3 * (1 - progress) + 0.02), {
      opacity: 1 - progress,
    });
  });
}

function showClear(effects: Effects, lock: Lock, { x: left, side: { cols, rows } }: FieldPlace): void {
  const worth = worthOf(lock);
  for (const y of lock.clearedRows) {
    effects.add(260 + 20 * worth, (brush, progress) => {
      const inset = easeOut(progress) / 2;
      brush.at(left, y, () => brush.box('#fff', 0, inset, cols, 1 - 2 * inset), { opacity: 1 - progress });
    });
    for (let x = 1 + (y % 2); x < cols; x += 3) {
      effects.burst(colorOf(lock.type), left + x, y + 0.5, 1.1 + 0.3 * worth, 280 + 25 * worth);
    }
  }
  if (worth >= BIG_CLEAR) effects.shake(0.04 * worth);
  if (!lock.perfect) return;
  // Fireworks in the seven colours, spread over the empty field.
  PIECE_TYPES.forEach((type, i) => {
    effects.burst(colorOf(type), left + (cols * (((3 * i) % 7) + 0.5)) / 7, (rows * (i + 2)) / 10, 3.5, 900);
  });
}

export function showLock(effects: Effects, lock: Lock, field: FieldPlace): void {
  if (lock.spin !== 'none') showSpin(effects, lock, field.x);
  if (lock.lines) showClear(effects, lock, field);
  else if (lock.risenRows) effects.shake(Math.min(0.35, 0.08 * lock.risenRows));
  // A plain lock is by far the most common, and gets one still picture.
  else effects.add(70, (brush) => paintLock(brush, lock, field.x), true);
}

/** A ball, larger for more rows, that arcs from a clear to the foot of the other side's meter. */
export function showAttack(
  effects: Effects,
  { clearedRows, sentRows }: Lock,
  from: FieldPlace,
  to: FieldPlace,
): void {
  const { cols, rows } = from.side;
  effects.add(ATTACK_MS, (brush, progress) => {
    const rest = 1 - progress;
    const x = rest * (from.x + (cols / 2) * from.size) + progress * to.x;
    const y =
      rest * (from.y + clearedRows[0] * from.size) + progress * (to.y + (rows - 1) * to.size - 16 * rest);
    brush.disc('danger', x, y, 0.4 + sentRows / 10);
    brush.disc('#ffe9a8', x, y, 0.2 + sentRows / 10);
  });
}
