// What the `engines` entry exports of this game.
export { placements, type Placement } from './bots/placements.js';
export { parseFumen, type FumenPage } from './formats/fumen.js';
export { tetris, type TetrisAction, type TetrisOptions, type TetrisState } from './rules/game.js';
