import { z } from 'zod';
import { parseSettings } from './settings-error.js';

const PORT_PROBLEM = 'must be a whole number from 0 to 65535';

const environmentSchema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce
    .number(PORT_PROBLEM)
    .int(PORT_PROBLEM)
    .min(0, PORT_PROBLEM)
    .max(65_535, PORT_PROBLEM)
    .default(8080),
  DATABASE_URL: z.string().default('arcade.db'),
  ADMIN_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'must be ASCII letters, digits or punctuation, since it is sent in a header')
    .optional(),
});

export type Environment = z.output<typeof environmentSchema>;

/** A variable that is empty counts as not set, so that `HOST=` never means every interface. */
export function readEnvironment(variables: Record<string, string | undefined>): Environment {
  const set = Object.entries(variables).map(([name, value]) => [name, value?.trim() || undefined]);
  return parseSettings(environmentSchema, Object.fromEntries(set), 'The environment');
}
