import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** What the demo needs. The rest of the checkout is not served. */
const PUBLIC = /^\/(demo\/|dist\/cdn\/|custom-elements\.json$)/;

async function sendNotFound(_request, response) {
  const page = await readFile(`${ROOT}demo/404.html`).catch(() => 'Not found');
  response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(page);
}

/**
 * Serves the demo and the CDN files on loopback, the latter with CORS as a CDN does.
 * Port 0 takes a free one. Resolves to `{ origin, close }`.
 */
export async function serve(port = 0) {
  const sendFile = sirv(ROOT, { dev: true, onNoMatch: sendNotFound });
  const server = createServer((request, response) => {
    const path = request.url.split('?')[0];
    if (path === '/' || path === '/demo') return response.writeHead(302, { Location: '/demo/' }).end();
    if (!PUBLIC.test(path) || /(\.|%2e){2}/i.test(path)) return sendNotFound(request, response);
    if (path.startsWith('/dist/cdn/')) response.setHeader('Access-Control-Allow-Origin', '*');
    sendFile(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}
