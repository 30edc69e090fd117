import { z } from 'zod';

const LOCALHOST = /^https?:\/\/(([a-z\d-]+\.)*localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/** It comes out as browsers send it: in lower case, with no slash at the end and no default port. */
const originSchema = z.string().transform((given, context) => {
  const url = URL.canParse(given) ? new URL(given) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` && !url.host.includes('*')) {
    return url.origin;
  }
  context.addIssue('must be an origin such as https://example.com, with no path or wildcard');
  return z.NEVER;
});

export const originsSchema = z.array(originSchema).optional();

/** Without a list, only pages on localhost are allowed. */
export function isAllowedOrigin(origins: readonly string[] | undefined, origin: string): boolean {
  return origins ? origins.includes(origin) : LOCALHOST.test(origin);
}
