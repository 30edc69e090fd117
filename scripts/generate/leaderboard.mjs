import { LEADERBOARD_ATTRIBUTES } from '../../src/net/leaderboard/attributes.ts';
import { leaderboardStyles } from '../../src/net/leaderboard/styles.ts';

/** The one element that is no game, described as `games.mjs` describes those. */
export const LEADERBOARD = {
  attributes: LEADERBOARD_ATTRIBUTES,
  colors: {},
  css: leaderboardStyles.join('\n'),
  types: {},
};
