import type { HttpBindings } from '@hono/node-server';
import { Hono, type MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import type { Logger } from 'pino';
import type { ServerContext } from '../context.js';
import { ApiError } from './api-error.js';
import { isAllowedOrigin } from './origins.js';
import { receiveBody } from './request.js';

export interface AppEnv {
  Bindings: HttpBindings;
  Variables: {
    /** The key by which limits know the client. */
    client: string;
    body: string;
  };
}

export type App = Hono<AppEnv>;

/** One line a request. It holds no address, header or body, so no token or name reaches the log. */
function logRequests(log: Logger): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    const startMs = performance.now();
    await next();
    const ms = Math.round((performance.now() - startMs) * 10) / 10;
    const line = { method: c.req.method, path: c.req.path, status: c.res.status, ms };
    if (!c.error) log.info(line, 'request');
    else if (c.error instanceof ApiError) log.info({ ...line, code: c.error.code }, c.error.message);
    else log.error({ ...line, err: c.error }, 'request failed');
  };
}

/** An app with all that every route needs, and no routes yet. */
export function createApp({ config, log, admit }: ServerContext): App {
  const app: App = new Hono();

  app.use(logRequests(log));
  app.use(
    cors({
      origin: (origin) => (isAllowedOrigin(config.origins, origin) ? origin : null),
      allowMethods: ['GET', 'POST', 'PATCH', 'PUT', 'DELETE'],
      allowHeaders: ['Authorization', 'Content-Type'],
      exposeHeaders: ['Retry-After'],
      maxAge: 7200,
    }),
  );
  app.use(async (c, next) => {
    c.header('Cache-Control', 'no-store');
    c.header('X-Content-Type-Options', 'nosniff');
    c.set('client', await admit(c.env.incoming));
    c.set('body', await receiveBody(c.env.incoming, config.limits.bodyBytes));
    await next();
  });

  app.notFound(() => {
    throw new ApiError(404, 'not-found', 'There is no such route');
  });
  app.onError((error, c) =>
    error instanceof ApiError
      ? c.json({ code: error.code, message: error.message }, error.status, error.headers)
      : c.json({ code: 'server-error', message: 'The server failed. Try again later' }, 500),
  );
  return app;
}
