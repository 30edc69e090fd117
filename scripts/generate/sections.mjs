import { readFileSync } from 'node:fs';

/** From `<!-- generated: NAME -->` to `<!-- /generated -->`. */
const SECTION = /^(<!-- generated: (\S+).*\n)[^]*?^(<!-- \/generated)/gm;

/** The text of a hand-written file, with its generated sections filled from `sections`, by name. */
export function fillSections(file, sections) {
  const unused = new Set(Object.keys(sections));
  const text = readFileSync(file, 'utf8').replace(SECTION, (_, opening, name, closing) => {
    if (!unused.delete(name)) throw new Error(`${file} has an unknown or repeated section, ${name}.`);
    return `${opening}${sections[name]}\n${closing}`;
  });
  if (unused.size) throw new Error(`${file} has no markers for ${[...unused].join(', ')}.`);
  return text;
}
