import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { SettingsError } from '../settings-error.js';
import type { App } from './app.js';

/** How long requests that are under way get to finish when the server stops. */
const CLOSE_GRACE_MS = 5000;
const IDLE_CHECK_MS = 20;

export function createHttpServer(app: App): Server {
  // The app would otherwise replace the global `Request` and `Response` of a program that embeds the server.
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  return createServer({ headersTimeout: 10_000, requestTimeout: 30_000 }, listener);
}

/** Resolves to the server's URL. */
export async function listen(server: Server, host: string, port: number): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'another program uses that port' : message;
    throw new SettingsError(`Cannot listen on HOST ${host} and PORT ${port}: ${cause}`, { cause: error });
  }
  const bound = server.address() as AddressInfo;
  return `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`;
}

/** Takes no more connections, and resolves when the requests under way have their answers. */
export async function stopListening(server: Server): Promise<void> {
  // Node closes only the connections that are idle now, and would keep the others alive after their answers.
  const idleCheck = setInterval(() => server.closeIdleConnections(), IDLE_CHECK_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(idleCheck);
  clearTimeout(deadline);
}
