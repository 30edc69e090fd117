// The demo's two games, which use only the public entries, behind one interface.
import { fixtureSync } from '@open-wc/testing';
import '../../../demo/games/dist/merge-game.js';
import { mergeRules } from '../../../demo/games/dist/merge-rules.js';
import '../../../demo/games/dist/tower-game.js';
import { towerRules } from '../../../demo/games/dist/tower-rules.js';
import { useFakeClock } from '../../support/clock.js';
import { settle, tick } from '../harness.js';

function dropAt(game, offset) {
  game.start();
  tick(game, 200);
  while (game.state.block.x !== game.state.floors.at(-1).x + offset) tick(game, 10);
  game.input('drop');
}

const slideAnyWay = (game) => ['down', 'left', 'right', 'up'].some((way) => game.input(way));

/**
 * `action` can be played after `begin()`, by `key` or by button `pad` of a gamepad. `option` is the game's own, and
 * `size` reads its effect. `score()` and `finish()` play until the first points and until the end.
 */
export const GAMES = [
  {
    tag: 'tower-game',
    rules: towerRules,
    setup: 'seed="a"',
    action: 'drop',
    key: 'Space',
    pad: 0,
    option: { name: 'base', label: 'Width', usual: 10, max: 14, size: (state) => state.floors[0].width },
    begin: (game) => (game.start(), tick(game, 600)),
    score: (game) => dropAt(game, 0),
    finish(game) {
      while (game.status !== 'over') dropAt(game, game.score % 2 ? -3 : 3);
    },
  },
  {
    tag: 'merge-game',
    rules: mergeRules,
    setup: 'seed="a"',
    action: 'left',
    key: 'ArrowLeft',
    pad: 14,
    option: { name: 'cols', label: 'Columns and rows', usual: 4, max: 6, size: (state) => state.cols },
    begin: (game) => game.start(),
    score(game) {
      while (!game.score) slideAnyWay(game);
    },
    finish(game) {
      while (slideAnyWay(game));
    },
  },
];

/** Puts markup in the page under the fake clock, and gives its game, drawn and with the focus. */
export async function mountOwn(markup, tag) {
  useFakeClock();
  const game = fixtureSync(`<div>${markup}</div>`).querySelector(tag);
  await settle(game);
  game.focus();
  await settle(game);
  return game;
}

/** The actions that the player has made. */
export const actionsOf = ({ recording }) =>
  recording.inputs.filter(([, kind]) => kind === 'tap' || kind === 'press').map(([, , action]) => action);
