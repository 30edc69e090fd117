import { Marked } from 'marked';
import { canRun, examplePath } from './examples.mjs';
import { escape } from './page.mjs';

/** Those that the demo's code samples can colour. */
const COLOURED = ['html', 'css', 'js', 'ts', 'tsx', 'json', 'vue', 'svelte'];
/** About as many characters as fit across a phone. */
const PHONE_CHARACTERS = 40;

const plainText = (markdown) => markdown.replace(/\[(.*?)\]\(.*?\)/g, '$1').replaceAll('`', '');

/** Headings get the ids that GitHub gives them. */
const slugOf = (text) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

function renderCode({ text, lang }) {
  const [, kind, title] = (lang || 'text').match(/^(\S+)(?: title="(.+)")?/);
  const plain = COLOURED.includes(kind) ? '' : ' plain';
  return `<code-sample label="${escape(title ?? kind)}"${plain}><pre>${escape(text)}</pre></code-sample>`;
}

function renderExample(path, number) {
  const frame = `<iframe src="${examplePath(path, number)}" title="Example ${number}, running" loading="lazy" allow="fullscreen; gamepad"></iframe>`;
  return `<div class="example stage">${frame}</div>`;
}

/** A phone shows each row of a `wide` table as a card, where a cell's `data-label` stands in for its column's heading. */
function renderTable({ header, rows }, parser) {
  const widths = header.map((_, x) =>
    Math.max(...[header, ...rows].map((row) => plainText(row[x].text).length)),
  );
  const wide = widths.reduce((sum, width) => sum + width + 2, 0) > PHONE_CHARACTERS;
  const renderHeading = ({ tokens }) =>
    tokens.length ? `<th>${parser.parseInline(tokens)}</th>` : '<td></td>';
  const renderCell = ({ tokens }, x) => {
    const content = tokens.length ? `<div>${parser.parseInline(tokens)}</div>` : '';
    return `<td data-label="${escape(plainText(header[x].text))}">${content}</td>`;
  };
  const body = rows.map((row) => `<tr>${row.map(renderCell).join(' ')}</tr>`);
  return `<div class="table${wide ? ' wide' : ''}" tabindex="0"><table>
    <thead><tr>${header.map(renderHeading).join(' ')}</tr></thead>
    <tbody>${body.join('')}</tbody>
  </table></div>`;
}

/** The `html` of the manual's page at a path, and its level-2 `headings`. */
export function renderMarkdown(markdown, path) {
  const uses = new Map();
  const headings = [];
  let examples = 0;
  const renderer = {
    heading({ depth, text, tokens }) {
      const slug = slugOf(text);
      const earlier = uses.get(slug) ?? 0;
      uses.set(slug, earlier + 1);
      const id = earlier ? `${slug}-${earlier}` : slug;
      if (depth === 2) headings.push({ id, text: plainText(text) });
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    code: (token) => renderCode(token) + (canRun(token) ? renderExample(path, ++examples) : ''),
    table(token) {
      return renderTable(token, this.parser);
    },
  };
  return { html: new Marked({ renderer }).parse(markdown), headings };
}
