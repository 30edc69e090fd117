// What the generators cannot read off the source text, because it is only known once the code has run.
import { SNAKE_SCHEME } from '../../src/games/snake/element/controls.ts';
import { SNAKE } from '../../src/games/snake/element/definition.ts';
import { TETRIS_SCHEMES } from '../../src/games/tetris/element/controls.ts';
import { TETRIS } from '../../src/games/tetris/element/definition.ts';
import { TRAFFIC_KEYS } from '../../src/games/traffic-jam/element/controls.ts';
import { TRAFFIC } from '../../src/games/traffic-jam/element/definition.ts';
import { shellStyles } from '../../src/element/ui/styles.ts';

/** Each definition, by tag. `keys` holds one key map for each column of the docs' table. */
export const GAMES = {
  'snake-game': { ...SNAKE, keys: { Keys: SNAKE_SCHEME.keys } },
  'tetris-game': {
    ...TETRIS,
    keys: Object.fromEntries(
      Object.entries(TETRIS_SCHEMES).map(([rules, { keys }]) => [`\`rules="${rules}"\``, keys]),
    ),
  },
  'traffic-jam': { ...TRAFFIC, keys: { Keys: TRAFFIC_KEYS } },
};

/** Every `--arcade-*` property that an element reads, in its styles or for its canvas, with its default. */
export function usedCssProperties(tag) {
  const { styles, colors } = GAMES[tag];
  const css = [shellStyles, ...styles].join('\n');
  const styled = css.matchAll(/var\(\s*(--arcade-[\w-]+)(?:,\s*((?:[^()]|\([^()]*\))*)\))?/g);
  return new Map([
    ...Array.from(styled, ([, name, fallback]) => [name, fallback]),
    ...Object.entries(colors).map(([name, [fallback]]) => [`--arcade-${name}`, fallback]),
  ]);
}
