import { json } from 'node:stream/consumers';

/** Middleware for `loadPage()`: a PUT of `{ html, headers }` stores a page, and a GET serves it. */
export function writtenPages() {
  const pages = new Map();
  return async (context, next) => {
    if (!context.path.startsWith('/written-pages/')) return next();
    if (context.method === 'PUT') {
      pages.set(context.path, await json(context.req));
      context.status = 204;
    } else if (pages.has(context.path)) {
      const { html, headers } = pages.get(context.path);
      // Written past Koa, or the runner would inject a script of its own and break the page's policy.
      context.respond = false;
      context.res.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', ...headers }).end(html);
    }
  };
}
