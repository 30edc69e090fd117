// The manual's sidebar, and the links to the previous and the next page. Both follow docs/README.md.
import { escape } from './page.mjs';

const INDEX = '/docs/README.md';

/** Each level-2 heading is a group, and the links that start its bullets are its pages. Missing pages are left out. */
export function readContents(manual) {
  const [, ...sections] = manual.get(INDEX).split(/^## /m);
  return sections.map((section) => ({
    title: section.match(/.*/)[0],
    pages: Array.from(section.matchAll(/^- \[(.+?)\]\((.+?)\)/gm), ([, title, file]) => ({
      title: title.replaceAll('`', ''),
      path: `/docs/${file}`,
    })).filter(({ path }) => manual.has(path)),
  }));
}

function renderEntry({ title, path }, here, headings) {
  if (path !== here) return `<li><a href="${path}">${escape(title)}</a></li>`;
  const sections = headings.map(({ id, text }) => `<li><a href="#${id}">${escape(text)}</a></li>`).join('');
  return `<li><a href="${path}" aria-current="page">${escape(title)}</a>${sections && `<ul>${sections}</ul>`}</li>`;
}

/** The page at the path `here` also lists its `headings`. */
export function renderSidebar(groups, here, headings) {
  const lists = groups.map(({ title, pages }) => {
    const entries = pages.map((entry) => renderEntry(entry, here, headings));
    return `<h2 class="eyebrow">${escape(title)}</h2><ul>${entries.join('')}</ul>`;
  });
  return `<details id="contents"><summary>Contents</summary><nav aria-label="Manual">${lists.join('')}</nav></details>`;
}

export function renderNeighbours(groups, here) {
  const pages = groups.flatMap((group) => group.pages);
  const place = pages.findIndex(({ path }) => path === here);
  const link = (entry, rel, word) =>
    entry ? `<a href="${entry.path}" rel="${rel}"><small>${word}</small> ${escape(entry.title)}</a>` : '';
  const links = link(pages[place - 1], 'prev', 'Previous') + link(pages[place + 1], 'next', 'Next');
  return `<nav class="neighbours" aria-label="Previous and next page">${links}</nav>`;
}
