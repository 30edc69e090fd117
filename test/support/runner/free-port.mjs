import { once } from 'node:events';
import { createServer } from 'node:net';

/** A port that the system picks, so that runs which start together do not race for the same one. */
export async function freePort(host) {
  const server = createServer().listen(0, host);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
