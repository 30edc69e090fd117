// scripts/tune-bot.mjs rewrites ATTACKING, starting from what it finds here.
import type { Weights } from './rating.js';

/** For T-spins and back-to-back chains. */
export const ATTACKING: Weights = {
  attack: 100,
  height: 92,
  danger: -12,
  holes: -1,
  holeRows: -53,
  overhangs: 57,
  cover: -14,
  transitions: -79,
  bumps: -13,
  cliffs: 0,
  sides: 13,
  wellRows: 6,
  readyWell: 34,
  wellAtWall: -34,
  notch: 55,
  slot: 57,
  tripleSlot: 300,
  slotRow: 55,
  readySlot: 248,
  readyTriple: 487,
  readyT: 128,
  spareT: 80,
  spareI: 28,
  backToBack: 89,
  combo: -1,
};

/** For a low, clean stack: in digging, without kicks or room, and at the lower skills. */
export const STEADY: Weights = {
  ...ATTACKING,
  attack: 50,
  height: -20,
  danger: -8,
  holes: -150,
  holeRows: -200,
  overhangs: -140,
  cover: -20,
  transitions: -25,
  bumps: -10,
  cliffs: -5,
  sides: 5,
  wellRows: 20,
  wellAtWall: 20,
  readyWell: 0,
  notch: 0,
  readySlot: 0,
  spareT: 0,
  backToBack: 0,
};
