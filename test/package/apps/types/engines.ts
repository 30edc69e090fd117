import { Match, parsePuzzle, snake, solveAsync, tetris, trafficJam, verify } from 'arcade-elements/engines';
import type { SnakeState, Solution, TetrisState, TrafficState } from 'arcade-elements/engines';
import { typeOf } from './same.js';

const match = new Match(snake, { seed: 'monday', rules: 'modern', autoplay: true });
typeOf(match.state).is<SnakeState>(true);
typeOf(new Match(tetris).state).is<TetrisState>(true);
typeOf(new Match(trafficJam).state).is<TrafficState>(true);
match.input('up');
match.set({ speed: 2 });
new Match(trafficJam).input({ id: 'A', by: 1 });

// @ts-expect-error An action of Tetris.
match.input('hold');
// @ts-expect-error An option of Tetris.
match.set({ das: 100 });
// @ts-expect-error An option of Tetris.
new Match(snake, { das: 100 });
// @ts-expect-error It is internal.
typeOf(match.engine);
// @ts-expect-error One game is not another.
export const mixed: typeof snake = tetris;

typeOf(verify(match.recording, { game: snake, options: { cols: 20 } }).state).is<SnakeState>(true);
typeOf(verify(match.recording, { game: 'snake-game', options: { cols: 20 } }).state).is<unknown>(true);
typeOf(verify('{}').score).is<number>(true);
// @ts-expect-error An option of Snake.
verify(match.recording, { game: tetris, options: { wrap: true } });

typeOf(await solveAsync(parsePuzzle(''), { onProgress: ({ explored }) => explored })).is<Solution>(true);
