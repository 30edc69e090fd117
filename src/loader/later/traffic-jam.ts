import { hasBegun, standIn } from '../stand-in.js';

export const solvedCard = standIn(
  async () => (await import('../../elements/traffic/solved-card.js')).solvedCard,
  hasBegun,
);
