export const scriptTag = (file = 'arcade-elements.js') => `<script src="${file}"></script>`;

function spellAttribute([name, value]) {
  if (value === '') return name;
  // JSON reads better between single quotes than with each of its own escaped.
  const quote = value.includes('"') ? "'" : '"';
  const escaped = value.replace(new RegExp(`[&<${quote}]`, 'g'), (found) => `&#${found.charCodeAt(0)};`);
  return `${name}=${quote}${escaped}${quote}`;
}

/** The lines that put a game with these attributes, and this style rule, on a page. */
export function embedCode(tag, attributes, rule = '') {
  const { lang = 'en' } = attributes;
  const opening = [tag, ...Object.entries(attributes).map(spellAttribute)].join(' ');
  return [
    scriptTag(),
    lang !== 'en' && scriptTag(`locales/${lang}.js`),
    rule && `<style>\n${rule.replace(/^/gm, '  ')}\n</style>`,
    `<${opening}></${tag}>`,
  ]
    .filter(Boolean)
    .join('\n');
}
