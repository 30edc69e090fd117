// What every page has: the header, the footer and code samples.
import './code-sample.js';
import { create } from './dom.js';

const PAGES = { 'playground.html': 'Playground', 'workshop.html': 'Workshop', 'daily.html': 'Daily sprint' };

const links = Object.entries(PAGES).map(([href, title]) =>
  create('a', { href, 'aria-current': location.pathname.endsWith(`/${href}`) ? 'page' : undefined }, title),
);
const logo = create('img', { src: 'icon.svg', alt: '', width: 26, height: 26 });

document
  .querySelector('header')
  .append(create('a', { class: 'brand', href: './' }, logo, 'arcade-elements'), create('nav', {}, ...links));

document
  .querySelector('footer')
  .append(
    create('p', {}, 'arcade-elements is free software under the MIT licence.'),
    create('p', {}, 'The games’ names belong to their owners. This project is not affiliated with them.'),
  );
