import { hasBegun, standIn } from '../stand-in.js';

export const lockEffects = standIn(
  async () => (await import('../../elements/tetris/effects.js')).lockEffects,
  hasBegun,
);
