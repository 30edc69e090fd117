// The code that puts a game on a page, in each way of loading it.

export const scriptTag = (file = 'arcade-elements.js') => `<script src="${file}"></script>`;

const ENTITIES = { '&': '&amp;', '<': '&lt;', '"': '&quot;', "'": '&#39;' };

const indent = (text) => text.replace(/^/gm, '  ');
const joinLines = (...lines) => lines.filter(Boolean).join('\n');

/** `escaped` lists the characters to write as entities, besides the quote. */
function spellAttribute(name, value, escaped = '&<') {
  if (value === '') return name;
  // JSON and markup read better between single quotes than with each of their own escaped.
  const quote = value.includes('"') ? "'" : '"';
  return `${name}=${quote}${value.replace(new RegExp(`[${escaped}${quote}]`, 'g'), (found) => ENTITIES[found])}${quote}`;
}

/** Each takes the tag, and the language if that is not English. */
const SCRIPTS = {
  script: (_tag, lang) => joinLines(scriptTag(), lang && scriptTag(`locales/${lang}.js`)),
  single: (tag, lang) => joinLines(scriptTag(`${tag}.js`), lang && scriptTag(`locales/${lang}.js`)),
  loader: () => '<script type="module" src="loader.js"></script>',
  npm: (tag, lang) =>
    joinLines(
      '<script type="module">',
      `  import 'arcade-elements/${tag}';`,
      lang && `  import 'arcade-elements/locales/${lang}';`,
      '</script>',
    ),
};

/** The lines that put a game with these attributes, and this style rule, on a page. */
export function embedCode(tag, attributes, rule = '', way = 'script') {
  const { lang } = attributes;
  const spelt = Object.entries(attributes).map(([name, value]) => spellAttribute(name, value));
  return joinLines(
    SCRIPTS[way](tag, lang !== 'en' && lang),
    rule && `<style>\n${indent(rule)}\n</style>`,
    `<${[tag, ...spelt].join(' ')}></${tag}>`,
  );
}

/** embed.html takes neither styles nor `src`, since a link must not make its site fetch anything. */
export const fitsEmbedPage = (attributes, rule) => !rule.includes('--arcade-') && !('src' in attributes);

function frameContent(tag, attributes, rule) {
  if (fitsEmbedPage(attributes, rule))
    return spellAttribute('src', `embed.html?${new URLSearchParams({ game: tag, ...attributes })}`);
  const filling = `${rule}\n${tag} { position: fixed; inset: 0; width: 100%; height: 100%; }`;
  return spellAttribute('srcdoc', `\n${embedCode(tag, attributes, filling, 'single')}`, '&');
}

/** An iframe of this size in CSS px, which shrinks to a smaller screen. The game fills it. */
export function iframeCode(tag, attributes, rule, { title, width, height }) {
  // A sandbox has no origin of its own to store anything under, or to fetch from.
  const needsOrigin = 'storage-key' in attributes || 'src' in attributes;
  const lines = [
    frameContent(tag, attributes, rule),
    `title="${title}" width="${width}" height="${height}"`,
    'style="max-width: 100%; max-height: 95svh; border: 0"',
    `sandbox="allow-scripts${needsOrigin ? ' allow-same-origin' : ''}"`,
    `allow="fullscreen; gamepad${'share' in attributes ? '; web-share; clipboard-write' : ''}"`,
  ];
  return `<iframe\n  ${lines.join('\n  ')}\n></iframe>`;
}
