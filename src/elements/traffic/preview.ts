import { GameError, quote } from '../../engines/errors.js';
import { readMove } from '../../engines/traffic/engine.js';
import { applyMove, type Move, type Puzzle } from '../../engines/traffic/puzzle.js';

function notMoves(what: unknown): GameError {
  return new GameError('bad-action', `A solution is a list of moves, not ${quote(what)}`);
}

/** A solution on the slider, with every position on its way. It never touches the game. */
export class Preview {
  readonly moves: Move[];
  /** How many of the moves the lot on screen has made. */
  shown = 0;

  #positions: Puzzle[];

  /** Anything but a list of legal moves throws a `GameError`. */
  constructor(start: Puzzle, given: readonly unknown[]) {
    if (!Array.isArray(given)) throw notMoves(given);
    const positions = (this.#positions = [start]);
    this.moves = Array.from(given, (spelt, i) => {
      const move = readMove(spelt);
      if (!move) throw notMoves(spelt);
      positions.push(applyMove(positions[i], move));
      return move;
    });
  }

  get puzzle(): Puzzle {
    return this.#positions[this.shown];
  }
}
