// The process in which games are played. It gets pairings from the pool, and answers each with its outcome.
import { playSnake } from './play-snake.js';
import { playTetris } from './play-tetris.js';
import { killGroup } from './process-group.js';
import type { Pairing, Settings } from './types.js';

/** For when the tournament was killed before it could end this process and its bots. */
function endAll(): void {
  killGroup(process.pid);
}

process.on('disconnect', endAll);
process.on('message', async ({ pairing, settings }: { pairing: Pairing; settings: Settings }) => {
  const play = settings.game === 'snake-game' ? playSnake : playTetris;
  process.send!(await play(pairing, settings), (error: Error | null) => error && endAll());
});
