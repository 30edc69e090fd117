// The files of the site that are made on request, apart from the manual's pages.
import { extname } from 'node:path';
import { examplePage } from './examples.mjs';
import { readManual } from './manual.mjs';
import { searchFiles } from './search.mjs';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.json': 'application/json' };

/** The search index and the manual's running examples, as `{ type, body }`. Undefined for any other path. */
export async function generatedFile(path) {
  if (path.startsWith('/pagefind/')) {
    const body = (await searchFiles()).get(path);
    return body && { type: TYPES[extname(path)] ?? 'application/octet-stream', body };
  }
  if (path.startsWith('/examples/')) {
    const body = examplePage(path, readManual());
    return body && { type: 'text/html; charset=utf-8', body };
  }
}
