import type { Lock, TetrisSides } from '../rules/engine.js';
import type { TetrisOptions } from '../rules/game.js';
import type { Feature, Parts } from '../../../element/definition.js';
import type { Brush } from '../../../element/canvas/brush.js';
import type { Effects } from '../../../element/canvas/effects.js';
import { easeOut } from '../../../element/canvas/motion.js';
import { layOut, type Seat } from './layout.js';
import { colorOf, isInDanger } from './painter.js';

const LOCK_TUNE = [-17];
const CLEAR_TUNE = [0, 4, 7, 12, 16];
const ATTACK_MS = 520;

/** A gleam on a locked piece, and a streak behind it if it was dropped. */
function paintLock(brush: Brush, { type, cells, droppedRows }: Lock, left: number): void {
  const tops = cells.filter((cell) => !cells.some(({ x, y }) => x === cell.x && y < cell.y));
  const paintStreaks = (): void => {
    // Streaks of falling length overlap, so that the trail thins out upward.
    for (let rows = Math.min(droppedRows, 5); rows > 0; rows--) {
      for (const { x, y } of tops) brush.box(colorOf(type), left + x, y - rows, 1, rows);
    }
  };
  brush.at(0, 0, paintStreaks, { opacity: 0.05 });
  for (const { x, y } of cells) brush.box('#ffffff70', left + x, y, 1, 1, 0.16);
}

/** Rows that vanish flash and throw sparks. A plain lock is far more common, and gets one still picture. */
function celebrate(effects: Effects, lock: Lock, left: number, cols: number): void {
  const { type, clearedRows, risenRows } = lock;
  if (!clearedRows.length && !risenRows) effects.add(70, (brush) => paintLock(brush, lock, left), true);
  for (const y of clearedRows) {
    effects.add(300, (brush, progress) => {
      const thinned = easeOut(progress) / 2;
      brush.at(left, y, () => brush.box('#fff', 0, thinned, cols, 1 - 2 * thinned), {
        opacity: 1 - progress,
      });
    });
    const reach = 1.2 + clearedRows.length / 3;
    for (let x = 1 + (y & 1); x < cols; x += 3) effects.burst(colorOf(type), left + x, y + 0.5, reach);
  }
}

/** A ball, larger for more rows, that arcs from a clear to the foot of the other side's meter. */
function hurl(effects: Effects, from: Seat, to: Seat, { clearedRows, sentRows }: Lock): void {
  const { cols, rows } = from.side;
  effects.add(ATTACK_MS, (brush, along) => {
    const rest = 1 - along;
    const x = rest * (from.x + (cols / 2) * from.size) + along * to.x;
    const y =
      rest * (from.y + clearedRows[0] * from.size) + along * (to.y + (rows - 1) * to.size - 16 * rest);
    brush.disc('danger', x, y, 0.5 + sentRows / 14);
    brush.disc('#ffe9a8', x, y, 0.3 + sentRows / 14);
  });
}

/** What is seen and heard of each side's locks, and of a stack that nears the top. */
export function lockEffects(parts: Parts<TetrisSides, TetrisOptions>): Feature {
  const { session, stage, chrome } = parts;
  /** The second side's locks are no news, so each move is checked for one. */
  const seen: (Lock | null)[] = [];
  let warned = false;

  function show(lock: Lock, i: number): void {
    const { seats } = layOut(parts);
    const { side, x, size } = seats[i];
    if (size === 1) celebrate(stage.effects, lock, x, side.cols);
    if (lock.sentRows && session.engine.sides[1 - i]?.incoming)
      hurl(stage.effects, seats[i], seats[1 - i], lock);
    if (!i || session.options.rival === 'human')
      chrome.chime(lock.lines ? CLEAR_TUNE.slice(0, lock.lines + 1) : LOCK_TUNE);
  }

  return {
    hear(news): void {
      const played = news === 'step' || news === 'move';
      if (!played && news !== 'open' && news !== 'seek') return;
      const { sides } = session.engine;
      sides.forEach(({ lastLock }, i) => {
        if (played && lastLock && lastLock !== seen[i]) show(lastLock, i);
        seen[i] = lastLock;
      });
      const danger = isInDanger(sides[0]);
      if (played && danger && !warned) chrome.announce(chrome.say('danger'));
      warned = danger;
    },
  };
}
