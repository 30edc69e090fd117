// The runner's side of the loader's tests.
import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';

/** Middleware that serves the scripts of `dist/cdn` under `/flaky/ID/`. A PUT there gives a pattern for those that fail. */
export function flakyCdn() {
  const failing = new Map();
  return async (context, next) => {
    const [, id, file] = /^\/flaky\/([\w-]+)\/((?:\w[\w.-]*\/)?\w[\w.-]*)?$/.exec(context.path) ?? [];
    if (!id) return next();
    const pattern = failing.get(id);
    if (context.method === 'PUT') failing.set(id, await text(context.req));
    const code =
      file && !(pattern && file.match(pattern)) && (await readFile(`dist/cdn/${file}`).catch(() => null));
    // Written past Koa, whose plugins would rewrite the imports.
    context.respond = false;
    context.res.writeHead(code || !file ? 200 : 503, { 'Content-Type': 'text/javascript' }).end(code || '');
  };
}
