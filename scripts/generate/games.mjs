// What the generators cannot read off the source text, because it is only known once the code has run.
import { defaultOf } from '../../src/core/options.ts';
import { attributesOf, schemeOf } from '../../src/element/definition.ts';
import { SnakeGame } from '../../src/games/snake/element/snake-game.ts';
import { TetrisGame } from '../../src/games/tetris/element/tetris-game.ts';
import { TrafficJam } from '../../src/games/traffic-jam/element/traffic-jam.ts';
import { LEADERBOARD } from './leaderboard.mjs';

function describeGame({ definition, styles }, { types, keyColumns = { Keys: {} } }) {
  const keysUnder = (options) => {
    const values = { ...options };
    for (const [name, option] of Object.entries(definition.rules.options))
      values[name] ??= defaultOf(option, values);
    return schemeOf(definition, values).keys;
  };
  return {
    attributes: attributesOf(definition),
    colors: definition.colors,
    labels: definition.labels,
    css: styles.flat(Infinity).join('\n'),
    keys: Object.fromEntries(
      Object.entries(keyColumns).map(([heading, options]) => [heading, keysUnder(options)]),
    ),
    types,
  };
}

/**
 * Each game, by tag. `types` spells out the base class's generic types as users know them. `keyColumns` has the
 * options for each column of the docs' table of keys.
 */
export const GAMES = {
  'snake-game': describeGame(SnakeGame, {
    types: {
      'StateOf<Rules>': 'SnakeState',
      'OptionsOf<Rules>': 'Required<SnakeOptions>',
      'ActionOf<Rules>': 'Direction | `2:${Direction}`',
    },
  }),
  'tetris-game': describeGame(TetrisGame, {
    types: {
      'StateOf<Rules>': 'TetrisState',
      'OptionsOf<Rules>': 'Required<TetrisOptions>',
      'ActionOf<Rules>': 'TetrisAction',
    },
    keyColumns: { '`rules="classic"`': { rules: 'classic' }, '`rules="modern"`': { rules: 'modern' } },
  }),
  'traffic-jam': describeGame(TrafficJam, {
    types: {
      'StateOf<Rules>': 'TrafficState',
      'OptionsOf<Rules>': 'Required<TrafficOptions>',
      'ActionOf<Rules>': 'TrafficAction',
    },
  }),
};

export const ELEMENTS = { ...GAMES, 'arcade-leaderboard': LEADERBOARD };

/** Every `--arcade-*` property that an element reads, in its styles or for its canvas, with its default. */
export function usedCssProperties(tag) {
  const { css, colors } = ELEMENTS[tag];
  const styled = css.matchAll(/var\(\s*(--arcade-[\w-]+)(?:,\s*((?:[^()]|\([^()]*\))*)\))?/g);
  return new Map([
    ...Array.from(styled, ([, name, fallback]) => [name, fallback]),
    ...Object.entries(colors).map(([name, entry]) => [`--arcade-${name}`, [entry].flat()[0]]),
  ]);
}
