import * as pagefind from 'pagefind';
import { readContents } from './contents.mjs';
import { manualPage, readManual } from './manual.mjs';

let files;

/** Pagefind returns its errors instead of throwing them. */
function checked(answer) {
  if (answer.errors.length) throw new Error(`Pagefind failed: ${answer.errors.join(', ')}`);
  return answer;
}

async function buildIndex() {
  const manual = readManual();
  try {
    // Without the hyphen, a search for `storage-key` would find every page that has both words.
    const { index } = checked(await pagefind.createIndex({ includeCharacters: '-' }));
    for (const { path } of readContents(manual).flatMap(({ pages }) => pages)) {
      checked(await index.addHTMLFile({ url: path, content: manualPage(path, manual) }));
    }
    const built = checked(await index.getFiles());
    return new Map(
      built.files.map(({ path, content }) => [`/pagefind/${path.replaceAll('\\', '/')}`, content]),
    );
  } finally {
    await pagefind.close();
  }
}

/** Pagefind's scripts and its index of the manual, by path. They are built once, for the first search. */
export function searchFiles() {
  return (files ??= buildIndex());
}
