// The contest's form goes to the server of the manual's recipe, run as it is printed. Its answer is shown as a page.
import { once } from 'node:events';
import { request as send } from 'node:http';
import { json } from 'node:stream/consumers';
import { readManual } from './manual.mjs';
import { escape, page } from './page.mjs';

const RECIPE = /^```js title="server\.js"\r?\n([^]*?)^```/m;

let started;

async function startRecipe() {
  const [, code] = [...readManual().values()].join('\n').match(RECIPE);
  const source = code
    .replace('arcade-elements/engines', new URL('../../dist/cdn/engines.js', import.meta.url))
    .replace('process.env.PORT', '0');
  const { server } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  if (!server.listening) await once(server, 'listening');
  // It lasts as long as the demo's server keeps the process alive.
  return server.unref();
}

function showAnswer({ error, player, score, best }) {
  if (error) return `<h1>This run does not count</h1><p class="lede">${escape(error)}</p>`;
  const rows = best.map(
    (entry, i) => `<tr><td>${i + 1}</td><td>${escape(entry.player)}</td><td>${entry.score}</td></tr>`,
  );
  return `<h1>${escape(player)} scored ${score}</h1>
    <p class="lede">The server played the run again to find that out. These are the day’s best.</p>
    <table><tr><th>Place</th><th>Name</th><th>Score</th></tr>${rows.join('')}</table>`;
}

/** Passes on a posted form, and resolves to the status and the HTML of the answer. */
export async function postScore(request) {
  const { address: host, port } = (await (started ??= startRecipe())).address();
  const passed = request.pipe(send({ host, port, method: 'POST', path: '/scores', agent: false }));
  const [answer] = await once(passed, 'response');
  // A form that is refused for its length is cut off while it is still being sent.
  passed.on('error', () => request.resume());
  const again = '<p><a class="button primary" href="/demo/contest.html">Play again</a></p>';
  return [answer.statusCode, page('Scores', `<article>${showAnswer(await json(answer))}${again}</article>`)];
}
