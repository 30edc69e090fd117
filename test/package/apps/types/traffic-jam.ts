import type { Move, Solution, TrafficAction, TrafficState } from 'arcade-elements/traffic-jam';
import { typeOf } from './same.js';

const game = document.createElement('traffic-jam');
typeOf(game.state).is<TrafficState>(true);
typeOf(game.input).is<(action: TrafficAction) => boolean>(true);
typeOf(await game.solve()).is<Solution>(true);
typeOf(await game.hint()).is<Move | null>(true);
game.addEventListener('game-edit', ({ detail }) => typeOf(detail.board).is<string | null>(true));
