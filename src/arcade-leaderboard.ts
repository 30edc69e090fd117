import { define } from './element/define.js';
import { ArcadeLeaderboard } from './net/leaderboard/arcade-leaderboard.js';

define('arcade-leaderboard', ArcadeLeaderboard);

export { ArcadeLeaderboard };

declare global {
  interface HTMLElementTagNameMap {
    'arcade-leaderboard': ArcadeLeaderboard;
  }
}
