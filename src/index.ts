export * from './arcade-leaderboard.js';
export * from './snake-game.js';
export * from './tetris-game.js';
export * from './traffic-jam.js';
