/** Why something was refused. The list may grow. */
export type GameErrorCode =
  | 'bad-option'
  | 'bad-action'
  | 'bad-board'
  | 'bad-recording'
  | 'bad-rules'
  | 'unknown-format'
  | 'options-differ'
  | 'over-limit'
  | 'illegal-move'
  | 'no-puzzle-found'
  | 'room-failed'
  | 'storage-failed'
  | 'load-failed';

/** What the package throws for bad input. The message names the cause. */
export class GameError extends Error {
  override readonly name = 'GameError';
  readonly code: GameErrorCode;

  constructor(code: GameErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** For a mistake in a game's own definition. */
export function rulesError(gameName: string, cause: string): GameError {
  return new GameError('bad-rules', `In the rules of ${gameName}, ${cause}`);
}

/** For a `board` option that cannot be played. The cause goes on from "The board". */
export function boardError(cause: string): GameError {
  return new GameError('bad-board', `The board ${cause}`);
}

/** Shows any value in a message, briefly, without running code that it may carry. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}
