import type { Match } from '../core/match.js';
import { spellAction } from '../core/players.js';
import type { Random } from '../core/random.js';

/** One thing to do in a game, after a wait. It is chosen beforehand, so several matches can follow one script. */
export interface Turn {
  waitMs: number;
  verb: 'input' | 'press' | 'release' | 'pause' | 'set';
  /** Picks the action or the speed. */
  choice: number;
}

const VERBS: Turn['verb'][] = [
  ...Array<'input'>(12).fill('input'),
  ...Array<'press'>(3).fill('press'),
  ...Array<'release'>(3).fill('release'),
  'pause',
  'set',
];
const SPEEDS = [0.3, 1, 1.7, 3];
/** Some players are quick and some are slow. */
const LONGEST_WAITS_MS = [20, 150, 600];

export function createScript(random: Random, length: number): Turn[] {
  const longestWaitMs = LONGEST_WAITS_MS[random.nextInt(LONGEST_WAITS_MS.length)];
  return Array.from({ length }, () => ({
    waitMs: random.nextInt(4) ? random.nextInt(longestWaitMs) : 0,
    verb: VERBS[random.nextInt(VERBS.length)],
    choice: random.nextInt(1_000_000),
  }));
}

/** Takes a turn, with its wait cut into so many slices. */
export function takeTurn(
  match: Match,
  { waitMs, verb, choice }: Turn,
  listActions: (state: never) => readonly unknown[],
  slices: number,
): void {
  for (let slice = 0; slice < slices; slice++) match.advance(waitMs / slices);
  if (verb === 'set') return match.set({ speed: SPEEDS[choice % SPEEDS.length] });
  if (verb === 'pause') {
    match.pause();
    return match.resume();
  }
  const actions = listActions(match.state as never);
  if (!actions.length) return;
  const action = actions[choice % actions.length];
  const player = 1 + (Math.floor(choice / actions.length) % match.players);
  match[verb](typeof action === 'string' ? spellAction(player, action) : action);
}
