// Decides what a run is worth. It reads no database and no clock.
import { formatRecording, parseRecording, verify } from 'arcade-elements/core';
import type { GameError, Recording, VerifyResult } from 'arcade-elements/core';
import { ApiError } from '../http/api-error.js';
import { hash } from '../secrets.js';
import type { Contest, Options } from './contest.js';

/** For the network, a countdown and a page that stalls. */
const SPARE_MS = 10_000;
const SPARE_SHARE = 0.05;

export interface Run {
  line: string;
  score: number;
  durationMs: number;
  /** Lower is better. */
  sortKey: number;
  /** The contest ranks only wins, and this is none. */
  missedGoal: boolean;
  fingerprint: string;
}

/** Turns the package's refusals into the server's. */
function refusing<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const { name, code, message } = error as GameError;
    if (name !== 'GameError' || code === 'bad-rules') throw error;
    if (code !== 'over-limit') throw new ApiError(400, code, message);
    if (message.includes('inputs in the second')) throw new ApiError(400, 'inhumanly-fast', message);
    throw new ApiError(413, 'run-too-long', message);
  }
}

/** It leaves out what a copy could change at no cost: pauses, releases and handling. */
function fingerprintOf(contest: Contest, options: Options, { inputs }: Recording): string {
  const actions = inputs.filter(([, kind]) => kind === 'tap' || kind === 'press');
  const timed = actions.map(([ms, , action]) => [ms, action]);
  return hash(JSON.stringify([contest.id, contest.isPuzzle ? options.board : options.seed, timed]));
}

function sortKeyOf({ ranking }: Contest, { score }: VerifyResult, durationMs: number): number {
  return { highest: 0 - score, lowest: score, fastest: durationMs }[ranking];
}

/** Replays a recording, its JSON or its line. One that cannot count throws an `ApiError`. */
export function judge(contest: Contest, options: Options, given: unknown, maxSeconds: number): Run {
  const { game, maxInputsPerSecond } = contest;
  const recording = refusing(() => parseRecording(given as string));
  const { durationMs } = recording;
  // A time limit ends the replay by itself, and may be longer.
  if (options.timeLimit == null && durationMs > 1000 * maxSeconds) {
    throw new ApiError(413, 'run-too-long', `The run is longer than ${maxSeconds} s`);
  }
  const verdict = refusing(() => verify(recording, { game, options, maxInputsPerSecond }));
  const { result, score } = verdict;
  if (!result) throw new ApiError(400, 'unfinished', 'The game is not finished');
  if (result.assisted) throw new ApiError(400, 'assisted', 'The game was played with help');
  const isLine = typeof given === 'string' && /^rec[a-z\d]+$/i.test(given);
  return {
    line: isLine ? given : formatRecording(recording),
    score,
    durationMs,
    sortKey: sortKeyOf(contest, verdict, durationMs),
    missedGoal: contest.ranking !== 'highest' && !result.won,
    fingerprint: fingerprintOf(contest, options, recording),
  };
}

/** When a run can arrive, if it was played at the true pace from the moment of its ticket. */
export function arrivalWindow(issuedAt: number, durationMs: number): { earliest: number; latest: number } {
  const spareMs = SPARE_MS + Math.round(SPARE_SHARE * durationMs);
  return { earliest: issuedAt + durationMs - spareMs, latest: issuedAt + durationMs + spareMs };
}
