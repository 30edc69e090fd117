import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { generatedFile } from './site/generated.mjs';
import { manualPage } from './site/manual.mjs';
import { postScore } from './site/scores.mjs';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** What the demo and the manual need. The rest of the checkout is not served. */
const PUBLIC = /^\/(demo\/|docs\/|dist\/cdn\/|custom-elements\.json$)/;

function sendHtml(response, status, html) {
  response.writeHead(status, { 'Content-Type': 'text/html; charset=utf-8' }).end(html);
}

async function sendNotFound(_request, response) {
  sendHtml(response, 404, await readFile(`${ROOT}demo/404.html`).catch(() => 'Not found'));
}

const sendFile = sirv(ROOT, { dev: true, onNoMatch: sendNotFound });

async function answer(request, response) {
  const path = request.url.split('?')[0];
  if (path === '/' || path === '/demo') return response.writeHead(302, { Location: '/demo/' }).end();
  if (path === '/scores' && request.method === 'POST')
    return sendHtml(response, ...(await postScore(request)));
  const manual = path.endsWith('.md') && manualPage(path);
  if (manual) return sendHtml(response, 200, manual);
  const generated = await generatedFile(path);
  if (generated) return response.writeHead(200, { 'Content-Type': generated.type }).end(generated.body);
  if (!PUBLIC.test(path) || /(\.|%2e){2}/i.test(path)) return sendNotFound(request, response);
  sendFile(request, response);
}

/**
 * Serves the demo, the manual, the contest's scores and the CDN files on loopback, with CORS as a CDN does.
 * Port 0 takes a free one. Resolves to `{ origin, close }`.
 */
export async function serve(port = 0) {
  const server = createServer((request, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    answer(request, response).catch((error) => response.writeHead(500).end(error.message));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}
