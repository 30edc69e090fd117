// The manual as someone reads it in node_modules.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { listPages, tokensOf } from '../../support/manual.js';
import { installed } from '../support/installed.js';
import { CHECKOUT } from '../support/project.js';

/** The ids that GitHub gives to a page's headings. A repeated one gets a number. */
function anchorsOf(file) {
  const uses = new Map();
  return tokensOf(file, 'heading').map(({ text }) => {
    const slug = text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-');
    const earlier = uses.get(slug) ?? 0;
    uses.set(slug, earlier + 1);
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

function leadsSomewhere(from, href) {
  const [path, anchor] = href.split('#');
  const target = path ? join(dirname(from), path) : from;
  if (!target.startsWith(installed) || !existsSync(target)) return false;
  return !anchor || anchorsOf(target).includes(anchor);
}

describe('the published manual', () => {
  it('has every page', () => {
    assert.deepEqual(listPages(installed), listPages(CHECKOUT));
  });

  it('has no link, anchor or picture that leads out of the package, or nowhere', () => {
    const links = listPages(installed).flatMap((page) =>
      tokensOf(join(installed, page), 'link', 'image')
        .filter(({ href }) => !URL.canParse(href))
        .map(({ href }) => ({ page, href })),
    );
    assert.ok(links.some(({ href }) => href.includes('#')));
    assert.deepEqual(
      links.filter(({ page, href }) => !leadsSomewhere(join(installed, page), href)),
      [],
    );
  });
});
