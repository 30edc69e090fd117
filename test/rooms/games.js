import { defineRules } from 'arcade-elements/core';

/** A game of someone else's, with plain state and no `online` member. The rope drifts, and each player pulls. */
export const tugRules = {
  name: 'tug-game',
  actions: ['pull', 'rest'],
  players: () => 2,
  init: () => ({ rope: 0, nextMs: 300 }),
  input(state, action, { player, emit }) {
    if (action === 'rest') return false;
    state.rope += player === 1 ? 1 : -1;
    emit({ type: 'pull', player });
    return true;
  },
  dueMs: (state) => state.nextMs,
  tick(state, { random }) {
    state.rope += random.nextInt(3) - 1;
    state.nextMs += 300;
  },
  score: ({ rope }, player) => (player === 1 ? rope : 0 - rope),
  ending: ({ rope }) => (Math.abs(rope) >= 12 ? { won: rope > 0, reason: 'pulled' } : null),
};

export const tug = defineRules(tugRules);
