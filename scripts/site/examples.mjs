// The manual's HTML examples run as they are printed, each in a page of its own, so that their styles and scripts stay apart.
import { existsSync } from 'node:fs';
import { Marked } from 'marked';

const CDN = new URL('../../dist/cdn/', import.meta.url);
const GAME_TAG = /<(snake-game|tetris-game|traffic-jam)\b/;
/** These need a server or a bundler, would take the focus from the reader, or would grow with their own frame. */
const CANNOT_RUN = /\b(server=|action=|fetch\(|import\b|autofocus|\d+[sdl]?vh\b)/;
const FILE = /(?:\bsrc="|<link [^>]*href="|\burl\(['"]?)([^'")]+)/g;

/** The manual serves `dist/cdn/` beside the page, or as `/arcade/`. */
const besidePage = (code) => code.replaceAll('="/arcade/', '="');

/** Whether a code block shows a game, and needs nothing but the files of `dist/cdn/`. */
export function canRun({ type, lang, text }) {
  if (type !== 'code' || !/^html\b/.test(lang) || !GAME_TAG.test(text) || CANNOT_RUN.test(text)) return false;
  const files = Array.from(besidePage(text).matchAll(FILE), ([, file]) => file);
  return files.every((file) => /^\w[\w/.-]*$/.test(file) && existsSync(new URL(file, CDN)));
}

/** Where the running example of a number, from 1, of the manual's page at `path` is served. */
export const examplePath = (path, number) => `/examples${path.replace(/\.md$/, '')}/${number}`;

/** The HTML of the running example at a path, if there is one. */
export function examplePage(path, manual) {
  const [, name, number] = path.match(/^\/examples(.+)\/(\d+)$/) ?? [];
  const marked = new Marked();
  const examples = marked.walkTokens(marked.lexer(manual.get(`${name}.md`) ?? ''), (token) =>
    canRun(token) ? token.text : [],
  );
  const code = examples[number - 1];
  if (!code) return undefined;
  const loadsGames = /<script [^>]*src="(?!.*locales\/)/.test(code);
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Example · arcade-elements</title>
    <base href="/dist/cdn/" target="_top" />
    <link rel="icon" href="/demo/icon.svg" />
    <link rel="stylesheet" href="/demo/styles/example.css" />
    ${loadsGames ? '' : '<script src="arcade-elements.js"></script>'}
  </head>
  <body>
${besidePage(code)}
  </body>
</html>`;
}
