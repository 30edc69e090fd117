import type { TetrisAction, TetrisState } from 'arcade-elements/tetris-game';
import { typeOf } from './same.js';

const game = document.createElement('tetris-game');
typeOf(game.state).is<TetrisState>(true);
typeOf(game.input).is<(action: TetrisAction) => boolean>(true);
document.addEventListener('game-over', ({ detail }) => typeOf(detail.won).is<boolean>(true));
