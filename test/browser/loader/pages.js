// Pages that have only the loader.
import { cdnUrl, loadPage } from '../../support/server.js';
import { catchWarnings, detailsOf, TAGS, until } from '../harness.js';

/** `add` puts markup in the page, and gives its first game. `fetched` lists the scripts so far, without their hashes. */
export async function loaderPage(markup = '', { from = cdnUrl, ...options } = {}) {
  const script = `<script type="module" src="${from}loader.js"></script>`;
  const frame = await loadPage(`<!doctype html><html lang="en">${script}<body>${markup}`, options);
  const { contentWindow: view, contentDocument: page } = frame;
  return {
    view,
    page,
    warnings: catchWarnings(view),
    errors: detailsOf(page, 'game-error'),
    add(markup) {
      page.body.insertAdjacentHTML('beforeend', markup);
      return [...page.querySelectorAll(TAGS)].at(-1);
    },
    fetched: () =>
      view.performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.startsWith(from))
        .map(({ name }) => name.slice(from.length).replace(/^chunks\/|(-[\w-]{8})?\.js.*/g, '')),
  };
}

/** Like `loaderPage`, from a server on which files that match the pattern `broken` fail until `mend` is called. */
export async function flakyPage(broken) {
  const from = `${location.origin}/flaky/${crypto.randomUUID()}/`;
  const fail = (body) => fetch(from, { method: 'PUT', body });
  await fail(broken);
  return { ...(await loaderPage('', { from })), mend: () => fail('') };
}

export async function arrival(game) {
  await until(() => game.hasUpdated);
  return game;
}
