// What the generators cannot read off the source text, because it is only known once the code has run.
import { SNAKE_COLORS } from '../../src/elements/snake/painter.ts';
import { SNAKE_KEYS, SNAKE_LABELS, SnakeGame } from '../../src/elements/snake/snake-game.ts';
import { TETRIS_SCHEMES } from '../../src/elements/tetris/controls.ts';
import { TETRIS_LABELS } from '../../src/elements/tetris/labels.ts';
import { TETRIS_COLORS } from '../../src/elements/tetris/painter.ts';
import { TetrisGame } from '../../src/elements/tetris/tetris-game.ts';
import { TRAFFIC_KEYS } from '../../src/elements/traffic/controls.ts';
import { TRAFFIC_LABELS } from '../../src/elements/traffic/labels.ts';
import { TRAFFIC_COLORS } from '../../src/elements/traffic/painter.ts';
import { TrafficJam } from '../../src/elements/traffic/traffic-jam.ts';

/** By tag. `keys` holds one key map for each column of the docs' table. */
export const GAMES = {
  'snake-game': {
    element: SnakeGame,
    colors: SNAKE_COLORS,
    labels: SNAKE_LABELS,
    keys: { Keys: SNAKE_KEYS },
  },
  'tetris-game': {
    element: TetrisGame,
    colors: TETRIS_COLORS,
    labels: TETRIS_LABELS,
    keys: Object.fromEntries(
      Object.entries(TETRIS_SCHEMES).map(([rules, { keys }]) => [`\`rules="${rules}"\``, keys]),
    ),
  },
  'traffic-jam': {
    element: TrafficJam,
    colors: TRAFFIC_COLORS,
    labels: TRAFFIC_LABELS,
    keys: { Keys: TRAFFIC_KEYS },
  },
};

/** Every `--arcade-*` property that an element reads, in its styles or for its canvas, with its default. */
export function usedCssProperties(tag) {
  const { element, colors } = GAMES[tag];
  const css = [element.styles].flat(Infinity).join('\n');
  const styled = css.matchAll(/var\(\s*(--arcade-[\w-]+)(?:,\s*((?:[^()]|\([^()]*\))*)\))?/g);
  return new Map([
    ...Array.from(styled, ([, name, fallback]) => [name, fallback]),
    ...Object.entries(colors).map(([name, [fallback]]) => [`--arcade-${name}`, fallback]),
  ]);
}
