// Reads the manual's pages, as a Markdown renderer sees them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';

/** The paths of the README and the pages under a package's root. */
export function listPages(root = '.') {
  const names = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  return ['README.md', ...names.map((name) => `docs/${name}`)];
}

/** Every token of these types in a file, nested ones included. */
export function tokensOf(file, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(file, 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

/** Every block of code. Its `kind` is the text after the opening fence, such as `js` or `js title="bot.js"`. */
export function listExamples() {
  return listPages().flatMap((page) =>
    tokensOf(page, 'code').map(({ lang, text }, i) => ({
      page,
      name: `${page}, block ${i + 1}`,
      kind: lang,
      code: text,
    })),
  );
}
