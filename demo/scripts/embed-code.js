function spellAttribute([name, value]) {
  if (value === '') return name;
  // JSON reads better between single quotes than with each of its own escaped.
  const quote = value.includes('"') ? "'" : '"';
  const escaped = value.replace(new RegExp(`[&<\n${quote}]`, 'g'), (found) => `&#${found.charCodeAt(0)};`);
  return `${name}=${quote}${escaped}${quote}`;
}

/** The two lines that put a game with these attributes on a page. */
export function embedCode(tag, attributes) {
  const opening = [tag, ...Object.entries(attributes).map(spellAttribute)].join(' ');
  return `<script src="arcade-elements.js"></script>\n<${opening}></${tag}>`;
}
