import { SnakeGame, TetrisGame, TrafficJam } from 'arcade-elements';
import type { Best, GameEventMap, Label, Recording, Result, Status } from 'arcade-elements';
import { typeOf } from './same.js';

const game = document.createElement('snake-game');
typeOf(game).is<SnakeGame>(true);
typeOf(document.createElement('tetris-game')).is<TetrisGame>(true);
typeOf(document.createElement('traffic-jam')).is<TrafficJam>(true);

typeOf(game.status).is<Status>(true);
typeOf(game.best).is<Best | null>(true);
typeOf(game.result).is<Result | null>(true);
typeOf(game.recording).is<Recording | null>(true);
typeOf(game.labels).is<Record<string, Label>>(true);
// @ts-expect-error It is read-only.
game.score = 1;
// @ts-expect-error It is internal.
typeOf(game.session);

type Over = GameEventMap['game-over'];
game.addEventListener('game-over', (event) => typeOf(event).is<Over>(true));
document.body.addEventListener('game-over', (event) => typeOf(event).is<Over>(true));
document.addEventListener('game-over', (event) => typeOf(event).is<Over>(true));
window.addEventListener('game-over', (event) => typeOf(event).is<Over>(true));

// No abstract member is left for a subclass to implement.
export class OwnSnake extends SnakeGame {}
export class OwnTetris extends TetrisGame {}
export class OwnTraffic extends TrafficJam {}
