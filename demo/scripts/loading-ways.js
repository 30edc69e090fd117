// The playground's ways of loading a game: their names, their code, and what a page needs for each.
import { embedCode, fitsEmbedPage, iframeCode } from './embed-code.js';

export const WAYS = {
  script: 'Script',
  single: 'One game',
  loader: 'Loader',
  npm: 'npm',
  iframe: 'Iframe',
};

const NOTES = {
  script: 'One file holds all three games. Copy it from dist/cdn/ to the folder of your page.',
  single: 'A smaller file holds only this game. Copy it from dist/cdn/ to the folder of your page.',
  loader:
    'The loader fetches the games and languages that the page uses. Copy all of dist/cdn/ beside your page.',
  npm: 'Install the package, and build the page with a bundler such as Vite.',
  iframe:
    'For a site that allows no scripts. Serve dist/cdn/ anywhere, and put its address before embed.html.',
};

function iframeNote(attributes, rule) {
  const ownPage =
    'embed.html takes no theme, picture or src, so this frame holds a page of its own. Copy the script from dist/cdn/ to the folder of your page.';
  const fits = fitsEmbedPage(attributes, rule);
  return [
    fits ? NOTES.iframe : ownPage,
    !fits &&
      attributes.share === '' &&
      'That page has no address, so give share the address of one that has.',
    'name' in attributes && 'A game in a frame is not a field of the form around the frame.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** The `code` for a game in one of the `WAYS`, and a `note` on using it. `frame` is the title and size of an iframe. */
export function codeFor(way, { tag, attributes, rule, frame }) {
  return way === 'iframe'
    ? { code: iframeCode(tag, attributes, rule, frame), note: iframeNote(attributes, rule) }
    : { code: embedCode(tag, attributes, rule, way), note: NOTES[way] };
}
