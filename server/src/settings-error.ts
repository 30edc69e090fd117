import type { z } from 'zod';

/** A mistake by whoever starts the server. Its message is all that they need, so no stack is printed. */
export class SettingsError extends Error {
  override readonly name = 'SettingsError';
}

function describeIssue(issue: z.core.$ZodIssue): string[] {
  const field = (...more: string[]): string => [...issue.path, ...more].map(String).join('.');
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => `${field(key)}: is not a known field`);
  const { message } = issue.code === 'invalid_key' ? issue.issues[0] : issue;
  return [field() ? `${field()}: ${message}` : message];
}

/** One line for each bad field, which starts with its name. */
export function describeIssues(error: z.ZodError): string[] {
  return error.issues.flatMap(describeIssue);
}

export function parseSettings<Output>(schema: z.ZodType<Output>, given: unknown, subject: string): Output {
  const { data, error } = schema.safeParse(given);
  if (error) throw new SettingsError([`${subject} is not valid.`, ...describeIssues(error)].join('\n  '));
  return data;
}
