// Written by `npm run generate` from custom-elements.json.
import type { GameEventMap } from './events.js';

declare global {
  // The event maps of elements, `document` and `window` all extend this one.
  interface GlobalEventHandlersEventMap {
    /** A game leaves `ready`. */
    'game-start': GameEventMap['game-start'];
    /** At once after each Snake tick, Tetris lock or Traffic Jam move. `input()` from its handler counts for the next. */
    'game-step': GameEventMap['game-step'];
    /** The score changes in play. `detail` adds `delta`. */
    'game-score': GameEventMap['game-score'];
    /** The game pauses. `detail` adds `cause`: `player`, `script`, `blur` or `hidden`. */
    'game-pause': GameEventMap['game-pause'];
    /** The game goes on. `detail` adds `cause`. */
    'game-resume': GameEventMap['game-resume'];
    /** Lost, won or solved. `detail` adds the fields of `result`. */
    'game-over': GameEventMap['game-over'];
    /** A bad attribute, board, action or recording, or failed storage. `detail` adds `code` and `message`. */
    'game-error': GameEventMap['game-error'];
    /** The editor changed the puzzle. `detail` adds `board`: the puzzle as text, or null without a red car. */
    'game-edit': GameEventMap['game-edit'];
  }
}
