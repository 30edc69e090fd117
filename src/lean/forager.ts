import { Dice } from '../engines/random.js';
import { DIRECTIONS, opposite, type Direction } from '../engines/snake/direction.js';
import type { Pilot } from '../engines/snake/driver.js';
import type { SnakeEngine } from '../engines/snake/engine.js';
import type { Style } from '../engines/snake/skills.js';

/** Looks one move ahead: it takes the free cell that is nearest to an apple. */
export class Forager implements Pilot {
  choose: () => Direction;

  constructor(engine: SnakeEngine, seat: number, { lapses }: Style, seed: string) {
    const { board, sides } = engine;
    const own = sides[seat];
    const random = new Dice(seed + seat);
    const costOf = (way: Direction): number => {
      const cell = board.openNeighbour(own.segment(0), way);
      if (!cell || way === opposite(own.facing)) return Infinity;
      for (const side of engine.mode.harmless ? [] : sides)
        for (let i = 0; i < side.length; i++) if (!board.distance(side.segment(i), cell)) return Infinity;
      return Math.min(...engine.apples.map((apple) => board.distance(cell, apple)));
    };
    this.choose = (): Direction =>
      random.nextInt(1000) < lapses
        ? own.facing
        : DIRECTIONS.reduce((best, way) => (costOf(way) < costOf(best) ? way : best), own.facing);
  }
}
