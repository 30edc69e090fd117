// Written by `npm run generate` from custom-elements.json.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { GameEventMap, SnakeGame, TetrisGame, TrafficJam } from './index.js';

type Handler<Name extends keyof GameEventMap> = (event: GameEventMap[Name]) => void;

type Tag<Element, Props> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & Props;

interface SnakeGameProps {
  /** The rule set. */
  rules?: SnakeGame['rules'] | undefined;
  /** The board's width in cells. A `board` that fixes its own size wins. */
  cols?: SnakeGame['cols'] | `${number}` | undefined;
  /** The board's height in cells. A `board` that fixes its own size wins. */
  rows?: SnakeGame['rows'] | `${number}` | undefined;
  /** Multiplies Snake's pace, Tetris's gravity and solution playback. It applies at once. */
  speed?: SnakeGame['speed'] | `${number}` | undefined;
  /** The starting level; in Traffic Jam, which puzzle of the pack. */
  level?: SnakeGame['level'] | `${number}` | undefined;
  /** The same text gives the same game, and `daily` stands for the UTC date. Without one, each game is random. */
  seed?: SnakeGame['seed'] | undefined;
  /** The start as text, with rows split by line breaks or `/`: Snake's walls, Tetris's stack, Traffic Jam's puzzles. */
  board?: SnakeGame['board'] | undefined;
  /** The edges join. */
  wrap?: SnakeGame['wrap'] | undefined;
  /** How many apples are on the board at once. */
  apples?: SnakeGame['apples'] | `${number}` | undefined;
  /** The natural size of a cell in CSS px. The element shrinks to fit, and fills a width or height set by CSS. */
  'cell-size'?: SnakeGame['cellSize'] | `${number}` | undefined;
  /** The natural size of a cell in CSS px. The element shrinks to fit, and fills a width or height set by CSS. */
  cellSize?: SnakeGame['cellSize'] | `${number}` | undefined;
  /** The game plays itself until a player takes over, and again after 30 idle seconds. */
  autoplay?: SnakeGame['autoplay'] | undefined;
  /** On-screen buttons. With `auto`, Snake and Tetris show them on touch screens. */
  'touch-controls'?: SnakeGame['touchControls'] | undefined;
  /** On-screen buttons. With `auto`, Snake and Tetris show them on touch screens. */
  touchControls?: SnakeGame['touchControls'] | undefined;
  /** With `auto`, any pad steers the focused game. The pad of an index steers this game without the focus. */
  gamepad?: SnakeGame['gamepad'] | `${number}` | undefined;
  /** `KeyboardEvent.code` lists by action, merged over the defaults. The attribute takes JSON. */
  keys?: SnakeGame['keys'] | string | undefined;
  /** Texts by name, merged over the defaults. The attribute takes JSON. */
  labels?: SnakeGame['labels'] | string | undefined;
  /** Synthesised effects, with a mute button. */
  sound?: SnakeGame['sound'] | undefined;
  /** Keeps bests, the game in progress and solved levels in `localStorage`. Without it, nothing is stored. */
  'storage-key'?: SnakeGame['storageKey'] | undefined;
  /** Keeps bests, the game in progress and solved levels in `localStorage`. Without it, nothing is stored. */
  storageKey?: SnakeGame['storageKey'] | undefined;
  /** A game leaves `ready`. */
  'ongame-start'?: Handler<'game-start'> | undefined;
  /** At once after each Snake tick, Tetris lock or Traffic Jam move. `input()` from its handler counts for the next. */
  'ongame-step'?: Handler<'game-step'> | undefined;
  /** The score changes in play. `detail` adds `delta`. */
  'ongame-score'?: Handler<'game-score'> | undefined;
  /** The game pauses. `detail` adds `cause`: `player`, `script`, `blur` or `hidden`. */
  'ongame-pause'?: Handler<'game-pause'> | undefined;
  /** The game goes on. `detail` adds `cause`. */
  'ongame-resume'?: Handler<'game-resume'> | undefined;
  /** Lost, won or solved. `detail` adds the fields of `result`. */
  'ongame-over'?: Handler<'game-over'> | undefined;
  /** A bad attribute, board, action or recording, or failed storage. `detail` adds `code` and `message`. */
  'ongame-error'?: Handler<'game-error'> | undefined;
}

interface TetrisGameProps {
  /** The rule set. */
  rules?: TetrisGame['rules'] | undefined;
  /** `marathon` ends after 150 rows, `sprint` after 40, and `ultra` after two minutes. */
  mode?: TetrisGame['mode'] | undefined;
  /** The board's width in cells. A `board` that fixes its own size wins. */
  cols?: TetrisGame['cols'] | `${number}` | undefined;
  /** The board's height in cells. A `board` that fixes its own size wins. */
  rows?: TetrisGame['rows'] | `${number}` | undefined;
  /** Multiplies Snake's pace, Tetris's gravity and solution playback. It applies at once. */
  speed?: TetrisGame['speed'] | `${number}` | undefined;
  /** The starting level; in Traffic Jam, which puzzle of the pack. */
  level?: TetrisGame['level'] | `${number}` | undefined;
  /** The same text gives the same game, and `daily` stands for the UTC date. Without one, each game is random. */
  seed?: TetrisGame['seed'] | undefined;
  /** The start as text, with rows split by line breaks or `/`: Snake's walls, Tetris's stack, Traffic Jam's puzzles. */
  board?: TetrisGame['board'] | undefined;
  /** Pieces to deal first, as in `TILJ`. */
  sequence?: TetrisGame['sequence'] | undefined;
  /** Ends the game once so many pieces have locked. */
  pieces?: TetrisGame['pieces'] | `${number}` | undefined;
  /** How long a direction is held before it repeats, in ms. */
  das?: TetrisGame['das'] | `${number}` | undefined;
  /** The time between repeats in ms. 0 goes straight to the wall. */
  arr?: TetrisGame['arr'] | `${number}` | undefined;
  /** How many times faster a piece falls during a soft drop. */
  sdf?: TetrisGame['sdf'] | `${number}` | undefined;
  /** The natural size of a cell in CSS px. The element shrinks to fit, and fills a width or height set by CSS. */
  'cell-size'?: TetrisGame['cellSize'] | `${number}` | undefined;
  /** The natural size of a cell in CSS px. The element shrinks to fit, and fills a width or height set by CSS. */
  cellSize?: TetrisGame['cellSize'] | `${number}` | undefined;
  /** The game plays itself until a player takes over, and again after 30 idle seconds. */
  autoplay?: TetrisGame['autoplay'] | undefined;
  /** On-screen buttons. With `auto`, Snake and Tetris show them on touch screens. */
  'touch-controls'?: TetrisGame['touchControls'] | undefined;
  /** On-screen buttons. With `auto`, Snake and Tetris show them on touch screens. */
  touchControls?: TetrisGame['touchControls'] | undefined;
  /** With `auto`, any pad steers the focused game. The pad of an index steers this game without the focus. */
  gamepad?: TetrisGame['gamepad'] | `${number}` | undefined;
  /** `KeyboardEvent.code` lists by action, merged over the defaults. The attribute takes JSON. */
  keys?: TetrisGame['keys'] | string | undefined;
  /** Texts by name, merged over the defaults. The attribute takes JSON. */
  labels?: TetrisGame['labels'] | string | undefined;
  /** Synthesised effects, with a mute button. */
  sound?: TetrisGame['sound'] | undefined;
  /** Keeps bests, the game in progress and solved levels in `localStorage`. Without it, nothing is stored. */
  'storage-key'?: TetrisGame['storageKey'] | undefined;
  /** Keeps bests, the game in progress and solved levels in `localStorage`. Without it, nothing is stored. */
  storageKey?: TetrisGame['storageKey'] | undefined;
  /** A game leaves `ready`. */
  'ongame-start'?: Handler<'game-start'> | undefined;
  /** At once after each Snake tick, Tetris lock or Traffic Jam move. `input()` from its handler counts for the next. */
  'ongame-step'?: Handler<'game-step'> | undefined;
  /** The score changes in play. `detail` adds `delta`. */
  'ongame-score'?: Handler<'game-score'> | undefined;
  /** The game pauses. `detail` adds `cause`: `player`, `script`, `blur` or `hidden`. */
  'ongame-pause'?: Handler<'game-pause'> | undefined;
  /** The game goes on. `detail` adds `cause`. */
  'ongame-resume'?: Handler<'game-resume'> | undefined;
  /** Lost, won or solved. `detail` adds the fields of `result`. */
  'ongame-over'?: Handler<'game-over'> | undefined;
  /** A bad attribute, board, action or recording, or failed storage. `detail` adds `code` and `message`. */
  'ongame-error'?: Handler<'game-error'> | undefined;
}

interface TrafficJamProps {
  /** The board's width in cells. A `board` that fixes its own size wins. */
  cols?: TrafficJam['cols'] | `${number}` | undefined;
  /** The board's height in cells. A `board` that fixes its own size wins. */
  rows?: TrafficJam['rows'] | `${number}` | undefined;
  /** Multiplies Snake's pace, Tetris's gravity and solution playback. It applies at once. */
  speed?: TrafficJam['speed'] | `${number}` | undefined;
  /** The starting level; in Traffic Jam, which puzzle of the pack. */
  level?: TrafficJam['level'] | `${number}` | undefined;
  /** The same text gives the same game, and `daily` stands for the UTC date. Without one, each game is random. */
  seed?: TrafficJam['seed'] | undefined;
  /** The start as text, with rows split by line breaks or `/`: Snake's walls, Tetris's stack, Traffic Jam's puzzles. */
  board?: TrafficJam['board'] | undefined;
  /** Generates puzzles from `seed` in place of the built-in pack. */
  difficulty?: TrafficJam['difficulty'] | undefined;
  /** `edit` opens the editor. `view` is a diagram: the lot alone, with a text description and no tab stop. */
  mode?: TrafficJam['mode'] | undefined;
  /** Writes each vehicle's id on it. */
  'show-ids'?: TrafficJam['showIds'] | undefined;
  /** Writes each vehicle's id on it. */
  showIds?: TrafficJam['showIds'] | undefined;
  /** The natural size of a cell in CSS px. The element shrinks to fit, and fills a width or height set by CSS. */
  'cell-size'?: TrafficJam['cellSize'] | `${number}` | undefined;
  /** The natural size of a cell in CSS px. The element shrinks to fit, and fills a width or height set by CSS. */
  cellSize?: TrafficJam['cellSize'] | `${number}` | undefined;
  /** The game plays itself until a player takes over, and again after 30 idle seconds. */
  autoplay?: TrafficJam['autoplay'] | undefined;
  /** On-screen buttons. With `auto`, Snake and Tetris show them on touch screens. */
  'touch-controls'?: TrafficJam['touchControls'] | undefined;
  /** On-screen buttons. With `auto`, Snake and Tetris show them on touch screens. */
  touchControls?: TrafficJam['touchControls'] | undefined;
  /** With `auto`, any pad steers the focused game. The pad of an index steers this game without the focus. */
  gamepad?: TrafficJam['gamepad'] | `${number}` | undefined;
  /** `KeyboardEvent.code` lists by action, merged over the defaults. The attribute takes JSON. */
  keys?: TrafficJam['keys'] | string | undefined;
  /** Texts by name, merged over the defaults. The attribute takes JSON. */
  labels?: TrafficJam['labels'] | string | undefined;
  /** Synthesised effects, with a mute button. */
  sound?: TrafficJam['sound'] | undefined;
  /** Keeps bests, the game in progress and solved levels in `localStorage`. Without it, nothing is stored. */
  'storage-key'?: TrafficJam['storageKey'] | undefined;
  /** Keeps bests, the game in progress and solved levels in `localStorage`. Without it, nothing is stored. */
  storageKey?: TrafficJam['storageKey'] | undefined;
  /** The editor changed the puzzle. `detail` adds `board`: the puzzle as text, or null without a red car. */
  'ongame-edit'?: Handler<'game-edit'> | undefined;
  /** A game leaves `ready`. */
  'ongame-start'?: Handler<'game-start'> | undefined;
  /** At once after each Snake tick, Tetris lock or Traffic Jam move. `input()` from its handler counts for the next. */
  'ongame-step'?: Handler<'game-step'> | undefined;
  /** The score changes in play. `detail` adds `delta`. */
  'ongame-score'?: Handler<'game-score'> | undefined;
  /** The game pauses. `detail` adds `cause`: `player`, `script`, `blur` or `hidden`. */
  'ongame-pause'?: Handler<'game-pause'> | undefined;
  /** The game goes on. `detail` adds `cause`. */
  'ongame-resume'?: Handler<'game-resume'> | undefined;
  /** Lost, won or solved. `detail` adds the fields of `result`. */
  'ongame-over'?: Handler<'game-over'> | undefined;
  /** A bad attribute, board, action or recording, or failed storage. `detail` adds `code` and `message`. */
  'ongame-error'?: Handler<'game-error'> | undefined;
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      /** Snake: eat the apples, and hit neither a wall nor yourself. */
      'snake-game': Tag<SnakeGame, SnakeGameProps>;
      /** Tetris: turn and drop the falling pieces so that they fill whole rows. */
      'tetris-game': Tag<TetrisGame, TetrisGameProps>;
      /** Traffic Jam: slide the cars and trucks until the red car can leave. It has an editor and a solver. */
      'traffic-jam': Tag<TrafficJam, TrafficJamProps>;
    }
  }
}
