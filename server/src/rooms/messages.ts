import type { ClientMessage } from 'arcade-elements/rooms';
import { z } from 'zod';
import { describeIssues } from '../settings-error.js';
import { Refusal } from './refusal.js';

const values = z.record(z.string(), z.unknown());

// Unknown fields are refused, except in `hello`: a newer client has to get as far as being told about versions.
const messageSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    game: z.string(),
    version: z.string(),
    options: values,
    token: z.string().optional(),
  }),
  z.strictObject({ type: z.literal('ready'), handling: values }),
  // The game's rules check the move.
  z.strictObject({ type: z.literal('input'), round: z.int(), ms: z.int(), move: z.unknown() }),
  z.strictObject({ type: z.literal('ping'), sentMs: z.number() }),
  z.strictObject({ type: z.literal('resync') }),
  z.strictObject({ type: z.literal('leave') }),
]);

export function readMessage(text: string): ClientMessage {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Refusal('bad-message', 'A message is not JSON');
  }
  const { data, error } = messageSchema.safeParse(json);
  if (error)
    throw new Refusal('bad-message', `A message is wrong. ${describeIssues(error)[0].slice(0, 200)}`);
  return data as ClientMessage;
}
