// The files of the site that are made on request, apart from the manual's pages.
import { extname } from 'node:path';
import { examplePage } from './examples.mjs';
import { linkedSource, readManual } from './manual.mjs';
import { searchFiles } from './search.mjs';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.json': 'application/json' };

/** The search index, a running example or a source file that the manual links to, as `{ type, body }`, if `path` is one. */
export async function generatedFile(path) {
  if (path.startsWith('/pagefind/')) {
    const body = (await searchFiles()).get(path);
    return body && { type: TYPES[extname(path)] ?? 'application/octet-stream', body };
  }
  if (path.startsWith('/examples/')) {
    const body = examplePage(path, readManual());
    return body && { type: 'text/html; charset=utf-8', body };
  }
  if (/^\/(src|server)\//.test(path)) {
    const body = linkedSource(path);
    return body && { type: 'text/plain; charset=utf-8', body };
  }
}
