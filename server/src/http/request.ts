// Reads what a request holds. Anything malformed is a 400 that names the field.
import type { IncomingMessage } from 'node:http';
import type { Context } from 'hono';
import type { z } from 'zod';
import { describeIssues } from '../settings-error.js';
import { ApiError } from './api-error.js';

function check<Output>(schema: z.ZodType<Output>, given: unknown): Output {
  const { data, error } = schema.safeParse(given);
  if (error) throw new ApiError(400, 'bad-request', describeIssues(error).join('. ').slice(0, 300));
  return data;
}

/** Hono's `bodyLimit` fails on a request without a length, unless it may replace the global `Request`. */
export async function receiveBody(request: IncomingMessage, maxBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    // The connection has to outlast the loop, or the client would not get its 413.
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if ((bytes += chunk.length) > maxBytes) break;
      chunks.push(chunk);
    }
  } catch {
    throw new ApiError(400, 'bad-request', 'The request was cut short');
  }
  if (bytes > maxBytes)
    throw new ApiError(413, 'body-too-large', `The body is larger than ${maxBytes} bytes`);
  return new TextDecoder().decode(Buffer.concat(chunks));
}

export function readBody<Output>(c: { var: { body: string } }, schema: z.ZodType<Output>): Output {
  let body: unknown;
  try {
    body = JSON.parse(c.var.body);
  } catch {
    throw new ApiError(400, 'bad-request', 'The body must be JSON');
  }
  return check(schema, body);
}

/** An empty parameter counts as left out. */
export function readQuery<Output>(c: Context, schema: z.ZodType<Output>): Output {
  return check(schema, Object.fromEntries(Object.entries(c.req.query()).filter(([, value]) => value)));
}

export function bearerToken(c: Context): string | undefined {
  return c.req.header('Authorization')?.match(/^Bearer +(\S+)$/i)?.[1];
}
