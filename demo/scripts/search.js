// Searches the manual with Pagefind, whose script and index are fetched only when a visitor asks for them.
import { create } from './dom.js';

let modal;

async function loadModal() {
  const styles = create('link', { rel: 'stylesheet', href: '/pagefind/pagefind-component-ui.css' });
  const styled = new Promise((resolve) => styles.addEventListener('load', resolve));
  document.head.prepend(styles);
  await Promise.all([styled, import(new URL('/pagefind/pagefind-component-ui.js', location.href))]);
  document.body.append(create('pagefind-config', { 'excerpt-length': 16 }));
  return document.body.appendChild(create('pagefind-modal'));
}

async function openSearch() {
  (await (modal ??= loadModal())).open();
}

/** The header's button. Ctrl-K, or Cmd-K, does the same. */
export function createSearchButton() {
  const button = create('button', { id: 'search', type: 'button' }, create('span', {}, 'Search'));
  button.addEventListener('click', openSearch);
  addEventListener('keydown', (event) => {
    if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    openSearch();
  });
  return button;
}
