import type { Game } from 'arcade-elements/core';
import { snake, tetris, trafficJam } from 'arcade-elements/engines';
import { z } from 'zod';

/** Any game, whatever its options and state. */
export type AnyGame = Game<Record<string, unknown>>;

const BUILT_IN_GAMES: readonly Game[] = [snake, tetris, trafficJam];

function isRules(value: unknown): boolean {
  return typeof value === 'object' && value !== null && 'name' in value && 'rules' in value;
}

/** A tag name, or rules from `defineRules`. It comes out as the rules. */
export const gameSchema = z.custom<string | Game>().transform((given, context) => {
  const game = isRules(given) ? given : BUILT_IN_GAMES.find(({ name }) => name === given);
  if (game) return game as AnyGame;
  const names = BUILT_IN_GAMES.map(({ name }) => name).join(', ');
  context.addIssue(`must be one of ${names}, or rules from defineRules`);
  return z.NEVER;
});
