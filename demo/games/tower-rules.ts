import { defineRules, wholeOption, type InputContext } from 'arcade-elements/core';

export const COLS = 24;

export type Floor = { x: number; width: number };
export type Drop = { type: 'drop'; offcut: Floor };
export type Tower = {
  floors: Floor[];
  /** The next floor, which slides above the others. */
  block: Floor;
  direction: number;
  /** Perfect drops in a row. */
  streak: number;
  droppedMs: number;
  dueMs: number;
};

/** The time that the block takes to slide one column. It shrinks as the tower grows. */
export const slideMs = ({ floors }: Tower, speed: number) => Math.max(28, 76 - 1.5 * floors.length) / speed;

export const towerRules = defineRules({
  name: 'tower-game',
  actions: ['drop'],
  options: { base: wholeOption(10, 2, 14) },

  init({ options }): Tower {
    const floors = [{ x: Math.floor((COLS - options.base) / 2), width: options.base }];
    const block = { x: 0, width: options.base };
    return { floors, block, direction: 1, streak: 0, droppedMs: 0, dueMs: 100 };
  },

  dueMs: (tower) => tower.dueMs,
  tick(tower, { options }) {
    const { block } = tower;
    block.x += tower.direction;
    if (block.x === 0 || block.x + block.width === COLS) tower.direction *= -1;
    tower.dueMs += slideMs(tower, options.speed);
  },

  input(tower, _action, { options, random, timeMs, emit }: InputContext<{ base: number }, Drop>) {
    // The press that starts the game drops nothing, and neither does a double click.
    if (timeMs < tower.droppedMs + 150) return true;
    tower.droppedMs = timeMs;
    const { floors, block } = tower;
    const top = floors[floors.length - 1];
    const overhang = Math.min(block.width, Math.abs(block.x - top.x));
    const floor = { x: Math.max(block.x, top.x), width: block.width - overhang };
    emit({ type: 'drop', offcut: { x: block.x < top.x ? block.x : floor.x + floor.width, width: overhang } });
    tower.streak = overhang ? 0 : tower.streak + 1;
    // From the second perfect drop in a row, each wins a column back.
    if (tower.streak > 1 && floor.width < options.base) {
      if (floor.x + floor.width / 2 > COLS / 2) floor.x--;
      floor.width++;
    }
    if (floor.width) floors.push(floor);
    tower.direction = random.nextInt(2) ? 1 : -1;
    tower.block = { x: tower.direction > 0 ? 0 : COLS - floor.width, width: floor.width };
    return true;
  },

  score: ({ floors }) => floors.length - 1,
  ending: ({ block }) => (block.width ? null : { won: false, reason: 'missed' }),

  bots: {
    // It aims up to a column off, so that its games end.
    autoplay: ({ floors, block }, { random }) =>
      block.x === floors[floors.length - 1].x + random.nextInt(3) - 1 ? 'drop' : null,
  },
});
