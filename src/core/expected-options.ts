// Compares a recording's options with those that the caller of `verify` expects.
import { GameError, quote } from './errors.js';
import type { Game } from './game.js';
import { isRecord, pickOptions, readOptions, type Values } from './options.js';
import { findDifference } from './playback.js';
import type { RecordedInput } from './recording.js';

interface Resolution {
  game: Game<Values>;
  asked: Values;
  outcome: Values | GameError;
}

const MAX_RESOLUTIONS = 100;

/** A cache, newest first. Resolving can take seconds if it generates a puzzle, and a server expects the same options often. */
const resolutions: Resolution[] = [];

function resolveAnew(game: Game<Values>, asked: Values): Resolution {
  try {
    return { game, asked, outcome: game.resolve(asked, false) };
  } catch (error) {
    // Failures are cached too, since a generator that gives up takes the longest.
    if (error instanceof GameError) return { game, asked, outcome: error };
    throw error;
  }
}

function resolve(game: Game<Values>, asked: Values): Values {
  const index = resolutions.findIndex((known) => known.game === game && !findDifference(known.asked, asked));
  const resolution = index < 0 ? resolveAnew(game, asked) : resolutions.splice(index, 1)[0];
  if (resolutions.unshift(resolution) > MAX_RESOLUTIONS) resolutions.pop();
  const { outcome } = resolution;
  if (outcome instanceof GameError) throw new GameError(outcome.code, outcome.message);
  return outcome;
}

/** Throws unless all that shapes the game is as expected, at the opening and after each change. */
export function checkOptions(
  game: Game<Values>,
  expected: Values,
  opening: Values,
  inputs: RecordedInput[],
): void {
  const resolved = resolve(game, readOptions(game.options, expected));
  const wanted = pickOptions(game.options, resolved, (option) => !option.personal && !option.transient);
  if (expected.seed == null) delete wanted.seed;
  const differs = (name: string, found: unknown, when: string): GameError =>
    new GameError(
      'options-differ',
      `The recording has ${name} ${quote(found)} ${when}, not ${quote(wanted[name])}`,
    );

  const name = findDifference(wanted, opening);
  if (name) throw differs(name, opening[name], 'at the start');
  for (const [ms, kind, changes] of inputs) {
    if (kind !== 'set' || !isRecord(changes)) continue;
    for (const [name, value] of Object.entries(changes)) {
      if (Object.hasOwn(wanted, name) && value !== wanted[name]) throw differs(name, value, `from ${ms} ms`);
    }
  }
}
