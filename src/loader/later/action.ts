// Stand-ins for features of Snake and Tetris.
import { hasBegun, standIn } from '../stand-in.js';

export const callOuts = standIn(
  async () => (await import('../../shell/features/call-outs.js')).callOuts,
  hasBegun,
);

export const endCard = standIn(
  async () => (await import('../../shell/features/end-card.js')).endCard,
  hasBegun,
);

export const countdown = standIn(
  async () => (await import('../../shell/features/countdown.js')).countdown,
  (_, wanted) => wanted(),
);
