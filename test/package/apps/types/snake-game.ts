import type { Direction, SnakeState } from 'arcade-elements/snake-game';
import { typeOf } from './same.js';

const game = document.createElement('snake-game');
typeOf(game.state).is<SnakeState>(true);
typeOf(game.input).is<(action: Direction | `2:${Direction}`) => boolean>(true);
addEventListener('game-score', ({ detail }) => typeOf(detail.delta).is<number>(true));
