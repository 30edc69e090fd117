import { startServer } from '../../server/src/index.ts';

export const ADMIN = 'the-admin-token';

/**
 * Starts a server on a free loopback port, with a database in memory, until the test `t` ends.
 * Its clock stands still at `clock.ms` until a test moves it. `logged` holds the log's lines, parsed.
 */
export async function start(t, config = {}, { env, clock = { ms: Date.UTC(2027, 0, 6, 12) } } = {}) {
  const logged = [];
  const server = await startServer(config, {
    env: { PORT: '0', DATABASE_URL: ':memory:', ADMIN_TOKEN: ADMIN, ...env },
    log: { write: (line) => logged.push(JSON.parse(line)) },
    now: () => clock.ms,
  });
  t.after(server.close);
  return { ...server, clock, logged, call: caller(server.url) };
}

/** Makes `call('POST /path', { body, token, headers })`, which resolves to `{ status, headers, body }`. */
export function caller(url) {
  return async (route, { body, token, headers } = {}) => {
    const [method, path] = route.split(' ');
    const response = await fetch(url + path, {
      method,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    const isJson = response.headers.get('content-type')?.startsWith('application/json');
    return {
      status: response.status,
      headers: response.headers,
      body: await (isJson ? response.json() : response.text()),
    };
  };
}
