import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { generatedFile } from './site/generated.mjs';
import { manualPage } from './site/manual.mjs';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** What the demo and the manual need. The rest of the checkout is not served. */
const PUBLIC = /^\/(demo\/|docs\/|dist\/cdn\/|custom-elements\.json$)/;

export const USUAL_SERVER_URL = 'http://127.0.0.1:8080';

function sendHtml(response, status, html) {
  response.writeHead(status, { 'Content-Type': 'text/html; charset=utf-8' }).end(html);
}

async function sendNotFound(_request, response) {
  sendHtml(response, 404, await readFile(`${ROOT}demo/404.html`).catch(() => 'Not found'));
}

const sendFile = sirv(ROOT, { dev: true, onNoMatch: sendNotFound });

/** Demo pages name the server's usual address, so that their examples can be pasted. Here they get its real one. */
async function sendDemoPage(request, response, path, serverUrl) {
  const html = await readFile(ROOT + path.slice(1), 'utf8').catch(() => null);
  if (html === null) return sendNotFound(request, response);
  sendHtml(response, 200, html.replaceAll(USUAL_SERVER_URL, serverUrl));
}

async function answer(request, response, serverUrl) {
  const path = request.url.split('?')[0];
  if (path === '/' || path === '/demo') return response.writeHead(302, { Location: '/demo/' }).end();
  const manual = path.endsWith('.md') && manualPage(path);
  if (manual) return sendHtml(response, 200, manual);
  const generated = await generatedFile(path);
  if (generated) return response.writeHead(200, { 'Content-Type': generated.type }).end(generated.body);
  if (!PUBLIC.test(path) || /(\.|%2e){2}/i.test(path)) return sendNotFound(request, response);
  if (path === '/demo/') return sendDemoPage(request, response, '/demo/index.html', serverUrl);
  if (/^\/demo\/[\w-]+\.html$/.test(path)) return sendDemoPage(request, response, path, serverUrl);
  sendFile(request, response);
}

/**
 * Serves the demo, the manual and the CDN files on loopback, with CORS as a CDN does.
 * Port 0 takes a free one. Resolves to `{ origin, close }`.
 */
export async function serve(port = 0, serverUrl = USUAL_SERVER_URL) {
  const server = createServer((request, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    answer(request, response, serverUrl).catch((error) => response.writeHead(500).end(error.message));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}
