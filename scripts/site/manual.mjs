// The manual as pages of the demo. Each keeps the path of its Markdown file, so that links work as they are written.
import { readdirSync, readFileSync } from 'node:fs';
import { Marked, Renderer } from 'marked';
import { escape, page } from './page.mjs';

const ROOT = new URL('../../', import.meta.url);
const README = '/README.md';
/** Those that the demo's code samples can colour. */
const COLOURED = ['html', 'css', 'js', 'ts', 'tsx', 'json', 'vue', 'svelte'];

const read = (path) => readFileSync(new URL(`.${path}`, ROOT), 'utf8');
const titleOf = (text) => text.match(/^# (.+)/m)?.[1].replaceAll('`', '') ?? 'Manual';

/** The text of each page, by its path. */
export function readManual() {
  const paths = readdirSync(new URL('docs', ROOT), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `/docs/${name.replaceAll('\\', '/')}`);
  return new Map([README, '/server/README.md', ...paths].map((path) => [path, read(path)]));
}

/** Headings get the ids that GitHub gives them. */
function toHtml(markdown) {
  const uses = new Map();
  const renderer = {
    heading({ depth, text, tokens }) {
      const slug = text
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-');
      const earlier = uses.get(slug) ?? 0;
      uses.set(slug, earlier + 1);
      return `<h${depth} id="${earlier ? `${slug}-${earlier}` : slug}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    code({ text, lang }) {
      const [, kind, title] = (lang || 'text').match(/^(\S+)(?: title="(.+)")?/);
      const plain = COLOURED.includes(kind) ? '' : ' plain';
      return `<code-sample label="${escape(title ?? kind)}"${plain}><pre>${escape(text)}</pre></code-sample>`;
    },
    table(token) {
      return `<div class="table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
    },
  };
  return new Marked({ renderer }).parse(markdown);
}

/** The pages that the README links to, in the order of its last mention of each, which is its table of contents. */
function contents(manual, here) {
  const linked = Array.from(manual.get(README).matchAll(/\]\((docs\/[\w-]+\.md)/g), ([, path]) => `/${path}`);
  const paths = linked.filter((path, i) => manual.has(path) && linked.lastIndexOf(path) === i);
  const links = [README, ...paths].map((path) => {
    const title = path === README ? 'Overview' : titleOf(manual.get(path));
    return `<a href="${path}"${path === here ? ' aria-current="page"' : ''}>${escape(title)}</a>`;
  });
  return `<nav aria-label="Manual">${links.join('')}</nav>`;
}

/** The HTML of the page at a path, if the manual has one there. */
export function manualPage(path) {
  const manual = readManual();
  const text = manual.get(path);
  return text && page(titleOf(text), `<article>${toHtml(text)}</article>${contents(manual, path)}`);
}
