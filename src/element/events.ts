import type { GameErrorCode } from '../core/errors.js';
import type { GameName, Result } from '../core/game.js';

/** Who is playing. A page's own script counts as the player. */
export type Source = 'player' | 'autoplay' | 'replay';

export type PauseCause = 'player' | 'script' | 'blur' | 'hidden';

/** What every event's `detail` holds. */
export interface GameDetail {
  game: GameName;
  score: number;
  level: number;
  source: Source;
  /** In Traffic Jam, the puzzle as it was at the start. */
  board?: string | null;
}

/** The events of all game elements, by name. */
export interface GameEventMap {
  'game-ready': CustomEvent<GameDetail>;
  'game-change': CustomEvent<GameDetail>;
  'game-start': CustomEvent<GameDetail>;
  'game-step': CustomEvent<GameDetail>;
  'game-score': CustomEvent<GameDetail & { delta: number }>;
  'game-pause': CustomEvent<GameDetail & { cause: PauseCause }>;
  'game-resume': CustomEvent<GameDetail & { cause: PauseCause }>;
  'game-over': CustomEvent<GameDetail & Result>;
  'game-edit': CustomEvent<GameDetail & { board: string | null }>;
  'game-error': CustomEvent<GameDetail & { code: GameErrorCode; message: string }>;
}
