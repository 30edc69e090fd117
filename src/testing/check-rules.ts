import { GameError } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { Match } from '../core/match.js';
import { optionError } from '../core/options.js';
import { Playback } from '../core/playback.js';
import { Random } from '../core/random.js';
import { formatRecording, parseRecording } from '../core/read-recording.js';
import { createScript, takeTurn, type Turn } from './script.js';

export interface CheckOptions<Options = object, State = unknown, Action = unknown> {
  /** How many games to play. The default is 30. */
  games?: number;
  /** The options to play under. With a `seed`, every game has that one. */
  options?: Options;
  /** The actions to choose from. By default they are the rules' `actions`. */
  actions?: (state: State) => readonly Action[];
}

const TURNS = 200;
const TIME_SLICES = 7;
/** Where the rules have an autoplay bot, it plays one game in so many. */
const AUTOPLAY_EVERY = 5;

const OUTSIDE_STATE = 'Keep every variable that changes inside the state, and create it anew in init';

// The rules compile without host types. Node and all browsers have this.
declare const performance: object;

/** Runs `work` while calls to the clock and to `Math.random` throw, which names a cause that differences cannot. */
function withoutClockOrChance(work: () => void): void {
  const forbidden = [
    { owner: Math, name: 'random', cause: 'Math.random is called. Use random from the context' },
    { owner: Date, name: 'now', cause: 'Date.now is called. Use timeMs from the context' },
    { owner: performance, name: 'now', cause: 'performance.now is called. Use timeMs from the context' },
  ].map((entry) => ({ ...entry, original: Object.getOwnPropertyDescriptor(entry.owner, entry.name) }));
  try {
    for (const { owner, name, cause } of forbidden) {
      Reflect.set(owner, name, () => {
        throw new Error(cause);
      });
    }
    work();
  } finally {
    for (const { owner, name, original } of forbidden) {
      if (original) Object.defineProperty(owner, name, original);
      else Reflect.deleteProperty(owner, name);
    }
  }
}

/** All that can be seen of a match, as text. */
function describe({ status, timeMs, score, result, state }: Match): string {
  return JSON.stringify({ status, timeMs, score, result, state }, (_, value: unknown) =>
    value instanceof Map || value instanceof Set ? [...value] : value,
  );
}

/** Throws unless both have the same texts, and shows the first place where they differ. */
function expectSame(expected: string[], found: string[], what: string, advice: string): void {
  const index = expected.findIndex((text, i) => text !== found[i]);
  if (index < 0) return;
  let offset = 0;
  while (expected[index][offset] === found[index][offset]) offset++;
  const excerpt = (text: string): string => `…${text.slice(Math.max(0, offset - 30), offset + 20)}…`;
  throw new Error(`${what}: ${excerpt(found[index])}, not ${excerpt(expected[index])}. ${advice}`);
}

function checkGame(
  game: Game,
  options: object,
  script: Turn[],
  listActions: (state: never) => readonly unknown[],
): void {
  /** Describes the match after each turn. */
  const play = (match: Match, turns: Turn[], slices = 1): string[] =>
    turns.map((turn) => {
      takeTurn(match, turn, listActions, slices);
      return describe(match);
    });

  const first = new Match(game, options);
  const expected = play(first, script);
  expectSame(
    expected,
    play(new Match(game, options), script),
    'the same inputs give another game',
    OUTSIDE_STATE,
  );
  expectSame(
    expected,
    play(new Match(game, options), script, TIME_SLICES),
    'another cut of time gives another game',
    OUTSIDE_STATE,
  );

  if (first.recording) {
    const replay = new Playback(game, parseRecording(formatRecording(first.recording))).playTo();
    const advice = 'Read options only in the functions that get them, and let optionsChanged match init';
    expectSame(expected.slice(-1), [describe(replay.match)], 'its replay ends differently', advice);
  }

  // The clone plays to the end first. Whatever it shares with the original then shows in the original's game.
  const turnsPlayed = new Set(expected).size;
  for (const clonedAt of [0, turnsPlayed >> 1]) {
    const original = new Match(game, options);
    play(original, script.slice(0, clonedAt));
    const advice = game.rules.copy
      ? `${OUTSIDE_STATE}, and let copy share nothing that changes`
      : OUTSIDE_STATE;
    for (const match of [original.clone(), original]) {
      const found = play(match, script.slice(clonedAt));
      expectSame(expected.slice(clonedAt), found, 'a clone and its original go on differently', advice);
    }
  }
}

/**
 * Plays seeded random games. It throws a `GameError`, with the seed and the cause, if the rules read a clock or
 * `Math.random`, or if a replay, a clone or a different cut of time gives another result.
 */
export function checkRules<Options, State, Action>(
  rules: Game<Options, State, Action, unknown, unknown>,
  { games = 30, options, actions }: NoInfer<CheckOptions<Options, State, Action>> = {},
): void {
  if (!rules?.rules) throw optionError('rules', 'must be from defineRules', rules);
  if (!(Number.isInteger(games) && games > 0))
    throw optionError('games', 'must be a whole number from 1', games);
  if (!actions && !rules.actions.length) {
    throw optionError('actions', 'must be a function that lists them, since the rules do not', actions);
  }
  for (let index = 0; index < games; index++) {
    const autoplay = !!rules.bots.autoplay && index % AUTOPLAY_EVERY === AUTOPLAY_EVERY - 1;
    const played = { seed: `check ${index}`, autoplay, ...options };
    const script = createScript(new Random(`script ${index}`), TURNS);
    try {
      withoutClockOrChance(() => checkGame(rules as Game, played, script, actions ?? (() => rules.actions)));
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      const failure = new GameError('bad-rules', `${rules.name} fails with seed "${played.seed}": ${cause}`);
      failure.cause = error;
      throw failure;
    }
  }
}
