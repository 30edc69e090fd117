import type { Config } from '../config.js';
import type { ServerContext } from '../context.js';
import { ApiError } from './api-error.js';
import { clientKey } from './client-address.js';
import { isAllowedOrigin } from './origins.js';
import { RateLimit } from './rate-limit.js';

/** The checks that every request passes first, whether it is for a route or for a socket. */
export function createAdmission({ origins, trustProxy, limits }: Config): ServerContext['admit'] {
  const requests = new RateLimit(limits.requestsPerMinute, 'requests');
  return async (request) => {
    // A request with no origin comes from a program or an address bar, not from another site's script.
    const { origin } = request.headers;
    if (origin !== undefined && !isAllowedOrigin(origins, origin)) {
      const message = `Pages at ${origin.slice(0, 100)} may not use this server. Its configuration lists the origins`;
      throw new ApiError(403, 'origin-not-allowed', message);
    }
    const client = clientKey(request, trustProxy);
    await requests.take(client);
    return client;
  };
}
