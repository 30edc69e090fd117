// Keeps the manual complete and short.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { listExamples, listPages } from '../support/manual.js';

const groups = readFileSync('docs/README.md', 'utf8')
  .split(/^## /m)
  .slice(1)
  .map((text) => Array.from(text.matchAll(/^- \[.+?\]\((.+?)\): /gm), ([, name]) => `docs/${name}`));

/** examples.test.js runs these kinds of block on any page. A `text` block is data or output, and not code. */
const USUAL_KINDS = ['js', 'html', 'text'];

/** The pages with other blocks, by what runs those. */
const OTHER_BLOCKS = {
  '.ci/run': ['README.md'],
  'examples.test.js': ['docs/formats.md', 'docs/forms.md', 'docs/loading.md'],
  'command-line.test.js': [
    'docs/command-line.md',
    'docs/pictures.md',
    'docs/teaching.md',
    'docs/tournaments.md',
  ],
  'test/package': ['docs/frameworks.md', 'docs/own-game.md'],
  'test/rooms/slow': ['docs/online.md', 'docs/room-protocol.md'],
  'test/server/slow': ['docs/contests.md', 'docs/deploying.md', 'docs/server.md'],
};

it('the table of contents lists each page once', () => {
  const pages = listPages().filter((page) => !page.endsWith('README.md'));
  assert.deepEqual(groups.flat().sort(), pages.sort());
});

it('the introduction, the guides and the games come to under 12,000 words', () => {
  const texts = groups.slice(0, 3).flatMap((pages) => pages.map((page) => readFileSync(page, 'utf8')));
  const words = texts.join(' ').match(/\S+/g).length;
  assert.ok(words < 12_000, `They have ${words}. Move what is only looked up to the reference.`);
});

it('every block of code has a test that runs it', () => {
  const known = Object.values(OTHER_BLOCKS).flat();
  const untested = listExamples().filter(
    ({ page, kind }) => !USUAL_KINDS.includes(kind) && !known.includes(page),
  );
  assert.deepEqual(
    untested.map(({ name }) => name),
    [],
  );
});
