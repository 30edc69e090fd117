// Random games of every kind, for the tests of what all engines share.
import fc from 'fast-check';
import { legalMoves, Match, snake, tetris, trafficJam } from '../../src/engines.js';
import { ACTIONS as TETRIS_ACTIONS } from './tetris/setup.js';

export const PUZZLE = 'ooBoooooBoooAABoooooooooooCCoooooooo';

const ARROWS = ['up', 'down', 'left', 'right'];

export const KINDS = [
  ...['classic', 'field', 'modern'].map((rules) => [
    snake,
    { rules, cols: 8, rows: 8, wrap: true, apples: 5 },
  ]),
  [snake, {}],
  ...['portal', 'maze', 'peaceful'].map((mode) => [
    snake,
    { mode, cols: 8, rows: 8, apples: 5, goal: 'score:6' },
  ]),
  [snake, { rules: 'modern', wrap: true, rival: 'human' }],
  [tetris, { rules: 'modern', rival: 'human' }],
  [tetris, { rules: 'modern', mode: 'dig', goal: 'garbage:3', noHold: true }],
  [snake, { wrap: true, timeLimit: 3 }],
  [tetris, { rules: 'modern', timeLimit: 3 }],
  [trafficJam, { board: PUZZLE, timeLimit: 3 }],
  ...['classic', 'modern'].map((rules) => [tetris, { rules, cols: 6, level: 7 }]),
  [tetris, { rules: 'modern', mode: 'sprint', das: 40, arr: 0 }],
  [trafficJam, { board: PUZZLE }],
];

function actionsOf(game, match) {
  if (game === trafficJam) return [...legalMoves(match.state), 'undo', 'redo'];
  const actions = game === snake ? ARROWS : TETRIS_ACTIONS;
  return match.options.rival === 'human' ? actions.flatMap((action) => [action, `2:${action}`]) : actions;
}

/** A game, and a script of things to do in it, each after a wait. */
export const scriptedGames = fc.record({
  kind: fc.constantFrom(...KINDS),
  seed: fc.string({ maxLength: 5 }),
  script: fc.array(
    fc.record({
      waitMs: fc.oneof(fc.constant(0), fc.nat(600)),
      verb: fc.constantFrom(
        'input',
        'input',
        'input',
        'press',
        'press',
        'release',
        'pause',
        'resume',
        'resume',
        'set',
      ),
      choice: fc.nat(100),
    }),
    { maxLength: 60, size: 'max' },
  ),
});

export function newMatch({ kind: [game, options], seed }) {
  return new Match(game, { ...options, seed });
}

export function follow(match, game, script, wait = (ms) => match.advance(ms)) {
  for (const { waitMs, verb, choice } of script) {
    wait(waitMs);
    const actions = actionsOf(game, match);
    match[verb](verb === 'set' ? { speed: (choice + 1) / 20 + 0.05 } : actions[choice % actions.length]);
  }
  return match;
}

/** Every game, mode and rule set, alone, with a second person, against a bot and on autoplay. */
export const EVERY_KIND = [
  ...['classic', 'field', 'modern'].flatMap((rules) =>
    ['endless', 'portal', 'maze', 'peaceful'].map((mode) => [
      snake,
      { rules, mode, cols: 10, rows: 10, wrap: true, apples: mode === 'maze' ? 20 : 5 },
    ]),
  ),
  ...['classic', 'modern'].flatMap((rules) =>
    ['endless', 'marathon', 'sprint', 'ultra', 'dig'].map((mode) => [
      tetris,
      { rules, mode, sequence: 'TI' },
    ]),
  ),
]
  .flatMap(([game, options]) =>
    [{}, { rival: 'human' }, { rival: 'bot', skill: 'hard' }, { autoplay: true }].map((players) => [
      game,
      { ...options, ...players },
    ]),
  )
  .concat([
    [tetris, { rules: 'modern', autoplay: true, skill: 'easy' }],
    [trafficJam, { board: PUZZLE }],
    [trafficJam, { level: 20, autoplay: true }],
  ]);

export function play(played) {
  return follow(newMatch(played), played.kind[0], played.script);
}

export function refusal(code, message) {
  return { name: 'GameError', code, message };
}

export function outcomeOf({ status, score, state, result }) {
  return { status, score, state, result };
}
