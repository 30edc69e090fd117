// scripts/tune-bot.mjs rewrites ATTACKING, starting from what it finds here.
import type { Weights } from './rating.js';

/** For T-spins and back-to-back chains. */
export const ATTACKING: Weights = {
  attack: 100,
  height: 93,
  danger: -12,
  holes: -9,
  holeRows: -44,
  overhangs: 64,
  cover: -13,
  transitions: -82,
  bumps: -9,
  cliffs: -1,
  sides: 14,
  wellRows: -2,
  readyWell: 51,
  notch: 55,
  slot: 72,
  tripleSlot: 300,
  slotRow: 18,
  readySlot: 387,
  readyTriple: 550,
  readyWait: -30,
  spareT: 7,
  spareWait: 10,
  spareI: 22,
  backToBack: 79,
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

  readyWell: 0,
  notch: 0,
  readySlot: 0,
  spareT: 0,
  spareWait: 0,
  backToBack: 0,
};
