// The tables of docs/labels.md.
import { ENGLISH } from '../../src/element/ui/english.ts';
import { GAMES } from './games.mjs';
import { code, table } from './markdown.mjs';

function keyTable(keyMaps) {
  const maps = Object.values(keyMaps);
  const keysOf = (action) => maps.map((map) => map[action]?.map(code).join(', ') || 'none');
  // The last rule set has the most actions, so it gives their order.
  const actions = Object.keys(Object.assign({}, ...maps.toReversed()));
  return table(
    ['Action', ...Object.keys(keyMaps)],
    actions.map((action) => [code(action), ...keysOf(action)]),
  );
}

function spellLabel(label) {
  if (typeof label === 'string') return label ? code(label) : 'none';
  return Object.entries(label)
    .map(([form, text]) => `${form}: ${code(text)}`)
    .join('; ');
}

function labelTable(labels) {
  return table(
    ['Label', 'Default'],
    Object.entries(labels).map(([name, label]) => [code(name), spellLabel(label)]),
  );
}

export function labelSections() {
  const sections = { 'shared-labels': labelTable(ENGLISH) };
  for (const [tag, { keys, labels }] of Object.entries(GAMES)) {
    sections[`${tag}-keys`] = keyTable(keys);
    sections[`${tag}-labels`] = labelTable(labels);
  }
  return sections;
}
