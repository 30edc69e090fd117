// The manual as pages of the demo. Each keeps the path of its Markdown file, so that links work as they are written.
import { readdirSync, readFileSync } from 'node:fs';
import { readContents, renderNeighbours, renderSidebar } from './contents.mjs';
import { renderMarkdown } from './markdown.mjs';
import { page } from './page.mjs';

const ROOT = new URL('../../', import.meta.url);
const README = '/README.md';

const read = (path) => readFileSync(new URL(`.${path}`, ROOT), 'utf8');
const titleOf = (text) => text.match(/^# (.+)/m)?.[1].replaceAll('`', '') ?? 'Manual';

/** The text of each page, by its path. */
export function readManual() {
  const paths = readdirSync(new URL('docs', ROOT), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `/docs/${name.replaceAll('\\', '/')}`);
  return new Map([README, '/server/README.md', ...paths].map((path) => [path, read(path)]));
}

/** The text of a file outside `docs/`, but only if a page of the manual links to it. */
export function linkedSource(path) {
  const isLinked = [...readManual().values()].some((text) => text.includes(`](..${path})`));
  return isLinked ? read(path) : undefined;
}

/** The HTML of the page at a path, if the manual has one there. */
export function manualPage(path, manual = readManual()) {
  const text = manual.get(path);
  if (!text) return undefined;
  const groups = readContents(manual);
  const { html, headings } = renderMarkdown(text, path);
  const article = `<article data-pagefind-body>${html}</article>`;
  return page(
    titleOf(text),
    renderSidebar(groups, path, headings) + article + renderNeighbours(groups, path),
  );
}
