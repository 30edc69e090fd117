import { GameError, Match } from 'arcade-elements/core';
import { trafficJam } from 'arcade-elements/engines';
import { z } from 'zod';
import { gameSchema, type AnyGame } from '../game-schema.js';
import { Calendar, isTimeZone } from './calendar.js';

export type Options = Record<string, unknown>;

/** Which run is the better one. With `lowest` and `fastest`, only a run that was won is ranked. */
export type Ranking = 'highest' | 'lowest' | 'fastest';

/** A contest of the configuration, with its defaults. */
export interface Contest {
  id: string;
  game: AnyGame;
  /** Without the seed, which only a ticket tells. */
  options: Options;
  /** The seed that the configuration fixes. */
  seed?: string;
  sameSeed: boolean;
  isPuzzle: boolean;
  ranking: Ranking;
  calendar: Calendar;
  attempts: number | null;
  maxInputsPerSecond: number;
}

const fieldsSchema = z.strictObject({
  game: gameSchema,
  options: z.record(z.string(), z.unknown()).default({}),
  period: z.enum(['day', 'week', 'all']).default('all'),
  timeZone: z.string().refine(isTimeZone, 'must be a time zone such as Europe/Paris').default('UTC'),
  attempts: z.int().positive().optional(),
  sameSeed: z.boolean().default(false),
  ranking: z.enum(['highest', 'lowest', 'fastest']).optional(),
  // In Tetris, a finger that drags a piece to and fro makes an input for each cell.
  maxInputsPerSecond: z.int().min(1).max(1000).default(30),
});

/** Without any of these, Traffic Jam would give the first level of its pack in every period. */
const PUZZLE_CHOICES = ['board', 'difficulty', 'level', 'cols', 'rows'];

function findProblem(options: Options): string | undefined {
  if (options.rival === 'human') return 'rival cannot be human, since an entry is by one player';
  if (options.autoplay !== undefined) return 'autoplay cannot be used in a contest';
  if (options.seed === 'daily') return 'seed cannot be daily. Use period: "day" and sameSeed: true';
}

function settle(fields: z.output<typeof fieldsSchema>): Omit<Contest, 'id'> {
  const { game, sameSeed, maxInputsPerSecond } = fields;
  const problem = findProblem(fields.options);
  if (problem) throw new GameError('bad-option', problem);
  const isPuzzle = game.name === trafficJam.name;
  const { seed, ...options } = fields.options;
  if (isPuzzle && PUZZLE_CHOICES.every((name) => options[name] == null)) options.difficulty = 'medium';
  const trial = new Match(game, { ...options, seed });
  return {
    game,
    options,
    seed: (trial.options.seed as string) || undefined,
    sameSeed: sameSeed || isPuzzle,
    isPuzzle,
    ranking: fields.ranking ?? (isPuzzle ? 'lowest' : trial.goal ? 'fastest' : 'highest'),
    calendar: new Calendar(fields.period, fields.timeZone),
    attempts: fields.attempts ?? null,
    maxInputsPerSecond,
  };
}

const contestSchema = fieldsSchema.transform((fields, context) => {
  try {
    return settle(fields);
  } catch (error) {
    // A game of one's own may come with another copy of the class.
    if ((error as Error).name !== 'GameError') throw error;
    context.addIssue({ code: 'custom', path: ['options'], message: (error as Error).message });
    return z.NEVER;
  }
});

const idSchema = z.string().regex(/^[\w-]{1,64}$/, 'must be named with up to 64 of A-Z, a-z, 0-9, - and _');

/** It comes out as a map by id. */
export const contestsSchema = z
  .record(idSchema, contestSchema)
  .default({})
  .transform(
    (contests) =>
      new Map<string, Contest>(Object.entries(contests).map(([id, contest]) => [id, { id, ...contest }])),
  );
