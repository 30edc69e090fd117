// What Snake and Tetris share of races and of games for two.
import type { Engine } from '../../core/game.js';
import type { Labels } from '../ui/labels.js';
import type { Feature, Parts } from '../definition.js';
import type { Keys } from './keyboard.js';
import type { Outcome } from '../ui/end-card.js';
import type { Stats } from '../ui/score-line.js';

export const RIVAL_LABELS = {
  'player-1': 'Player 1',
  'player-2': 'Player 2',
  you: 'You',
  rival: 'Rival',
  lead: 'Lead',
} satisfies Labels;

interface Sided<Side> {
  readonly sides: readonly Side[];
}

/** The other side of a race or of a game for two. */
export function rivalOf<Side>({
  engine,
  race,
}: {
  engine: Sided<Side>;
  race: Parts['session']['race'];
}): Side | undefined {
  return race ? (race.match.engine as Engine & Sided<Side>).sides[0] : engine.sides[1];
}

/** A table by action, for two: the second side's actions are spelt like `2:left`. */
export function forBothSides<Value>(
  table: Record<string, Value>,
  pick: (value: Value, side: number) => Value,
): Record<string, Value> {
  return Object.fromEntries(
    ['', '2:'].flatMap((prefix, side) =>
      Object.entries(table).map(([name, value]) => [prefix + name, pick(value, side)]),
    ),
  );
}

/**
 * One keyboard for two. Restart moves away from the first player's hand.
 * @param pick - A side's keys for an action, from those of a game for one.
 */
export function keysForTwo(
  { pause, restart, ...actions }: Keys,
  pick: (codes: string[], side: number) => string[],
): Keys {
  return { ...forBothSides(actions, pick), pause, restart: ['Backspace'] };
}

/**
 * The figures of the score line, by what the game is played for.
 * @param progress - How far each side has come.
 */
export function standings(
  { session: { match, options, race }, keeper: { best }, chrome: { say } }: Parts,
  [own, other]: number[],
): Stats {
  const { score, timeMs, limitMs, result } = match;
  const timed = !!match.engine.goal;
  const clockMs = result || limitMs === Infinity ? timeMs : limitMs - timeMs;
  const time = timed && { time: say.time(clockMs, result ? 3 : 1) };
  if (options.rival === 'human')
    return { ...time, 'player-1': say.number(own), 'player-2': say.number(other) };
  if (options.rival) return { ...time, [timed ? 'you' : 'score']: say.number(own), rival: say.number(other) };
  return {
    ...(time || { score: say.number(score) }),
    ...(race && { lead: (own > other ? '+' : '') + say.number(own - other) }),
    best: best ? (timed ? say.time(best.durationMs, 3) : say.number(best.score)) : '–',
  };
}

/** A missed goal has no time to be proud of, so the end card says how near it came. */
export function shortfall({ session, chrome: { say } }: Parts): Partial<Outcome> {
  const { goal } = session.engine;
  return goal ? { figure: ['goal', `${say.number(goal.reached)}/${say.number(goal.count)}`] } : {};
}

/** A rival's score is no news of its own, so any move may have changed it. */
export function followRival({ session, chrome }: Parts): Feature {
  return {
    hear(news): void {
      if (news === 'move' && (session.race || session.options.rival)) chrome.invalidate();
    },
  };
}
