// What a test can ask of the runner's side: Node, a second origin, and pages of its own.
import { executeServerCommand } from '@web/test-runner-commands';

/** `dist/cdn/` on another origin, with CORS: `${cdnUrl}snake-game.js`. */
export const cdnUrl = document.querySelector('meta[name="cdn-url"]').content;

/** What `verify()` from `dist/cdn/engines.js` returns in Node. Rejects with its message if it throws. */
export function verifyInNode(recording, expected) {
  return executeServerCommand('verify', expected ? [recording, expected] : [recording]);
}

/** Opens a page of the repository from `file://`, in another tab, and gives the value of an expression there. */
export function evaluateInFile(path, expression) {
  return executeServerCommand('evaluate-in-file', { path, expression });
}

const servers = [];

/** Starts an `arcade-elements-server` with these contests until the test ends. `skip` puts its clock forward. */
export async function startContestServer(contests) {
  const url = await executeServerCommand('start-server', { contests });
  servers.push(url);
  return { url, skip: (ms) => executeServerCommand('skip-time', { url, ms }) };
}

afterEach(() => Promise.all(servers.splice(0).map((url) => executeServerCommand('stop-server', url))));

const frames = [];

/**
 * Serves `html` from this origin with the given response headers, and resolves to an iframe that has
 * loaded it. Other options become its attributes, such as `sandbox`. It is removed after the test.
 */
export async function loadPage(html, { headers = {}, ...attributes } = {}) {
  const src = `/written-pages/${crypto.randomUUID()}`;
  await fetch(src, { method: 'PUT', body: JSON.stringify({ html, headers }) });

  const frame = document.createElement('iframe');
  for (const [name, value] of Object.entries({ width: 760, height: 560, ...attributes, src })) {
    frame.setAttribute(name, value);
  }
  frames.push(frame);
  await new Promise((resolve) => {
    frame.addEventListener('load', resolve, { once: true });
    document.body.append(frame);
  });
  return frame;
}

afterEach(() => {
  // If a focused frame is removed, WebKit leaves no document focused, even in the next file.
  if (frames.length > 0) window.focus();
  for (const frame of frames.splice(0)) frame.remove();
});
