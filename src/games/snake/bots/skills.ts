import type { Skill } from '../../../core.js';

/** How a `Forager` plays. */
export interface Style {
  /** How many cells one look ahead takes in. */
  sightCells: number;
  /** What having all the room in sight is worth, in steps toward an apple, once it is the longer snake. */
  roomWorth: number;
  /** Out of 1,000 ticks, on how many it is late and goes straight on. */
  lapses: number;
  /** It expects the other snake to go straight on. */
  trusting?: boolean;
}

export const STYLES: Record<Skill | 'solo', Style> = {
  easy: { sightCells: 4, roomWorth: 0, lapses: 100, trusting: true },
  medium: { sightCells: 10, roomWorth: 2, lapses: 7 },
  hard: { sightCells: 70, roomWorth: 10, lapses: 0 },
  expert: { sightCells: 400, roomWorth: 80, lapses: 0 },
  solo: { sightCells: 2500, roomWorth: 0, lapses: 0 },
};
