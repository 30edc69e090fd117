// What every page has: the header, the footer and code samples.
import './code-sample.js';
import { create } from './dom.js';
import { createSearchButton } from './search.js';

const HEADER = { 'playground.html': 'Playground', './#examples': 'Examples', '../docs/README.md': 'Manual' };
const FOOTER = {
  'rivals.html': 'Rivals',
  'daily.html': 'Daily games',
  'workshop.html': 'Workshop',
  'own-games.html': 'Your own game',
  'themes.html': 'Themes',
  'languages.html': 'Languages',
  'contest.html': 'Contest',
  'course.html': 'Course page',
  'article.html': 'Article',
};

/** The manual and the 404 page are served outside the demo's folder. */
const inDemo = (path) => new URL(path, new URL('..', import.meta.url));

function createNav(label, pages) {
  const links = Object.entries(pages).map(([path, title]) => {
    const href = inDemo(path);
    const here = !href.hash && href.pathname === location.pathname;
    return create('a', { href, 'aria-current': here ? 'page' : undefined }, title);
  });
  return create('nav', { 'aria-label': label }, ...links);
}

const logo = create('img', { src: inDemo('icon.svg'), alt: '', width: 26, height: 26 });

document
  .querySelector('body > header')
  .append(
    create('a', { class: 'brand', href: inDemo('./') }, logo, create('span', {}, 'arcade-elements')),
    createNav('Site', HEADER),
    createSearchButton(),
  );

document
  .querySelector('body > footer')
  .append(
    createNav('Examples', FOOTER),
    create('p', {}, 'arcade-elements is free software under the MIT licence.'),
    create('p', {}, 'The games’ names belong to their owners. This project is not affiliated with them.'),
  );
