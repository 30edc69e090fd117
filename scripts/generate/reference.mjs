// The tables of docs/reference.md.
import { isDeepStrictEqual } from 'node:util';
import { code, table } from './markdown.mjs';

const figure = (number) => number.toLocaleString('en');

function spellDefault(text) {
  if (text === 'false') return 'off';
  return ['null', "''", '{}'].includes(text) ? 'none' : code(text.replaceAll("'", ''));
}

function defaults(attribute) {
  const others = Object.entries(attribute.defaultByRules ?? {});
  const spelt = others.map(([rules, text]) => `${spellDefault(text)} under ${code(rules)}`);
  return [spellDefault(attribute.default), ...spelt].join('; ');
}

function range({ type, min, max, maxLength, keywords }) {
  if (keywords) return keywords.map(code).join(', ') + (type.text.includes('number') ? ', or a number' : '');
  if (min !== undefined) return `${figure(min)} to ${figure(max)}`;
  if (maxLength) return `up to ${figure(maxLength)} characters`;
  return type.text === 'boolean' ? 'present or absent' : code(type.text);
}

const attributeRows = ({ attributes }) =>
  attributes.map((it) => [code(it.name), defaults(it), range(it), it.live ? 'yes' : '', it.description]);

const attributeTable = (rows) => table(['Attribute', 'Default', 'Range', 'Live', 'Meaning'], rows);

/** One table of the rows that all games have, and one for each game with the rest. */
function gameAttributeSections(games) {
  const isShared = (row) =>
    games.every((game) => attributeRows(game).some((other) => isDeepStrictEqual(other, row)));
  const ownTable = (game) => attributeTable(attributeRows(game).filter((row) => !isShared(row)));
  return {
    'shared-attributes': attributeTable(attributeRows(games[0]).filter(isShared)),
    ...Object.fromEntries(games.map((game) => [`${game.tagName}-attributes`, ownTable(game)])),
  };
}

/** One table for all elements: rows that they have in common are merged, and the others name their tags. */
function sharedTable(elements, headings, rowsOf) {
  const tagsByRow = new Map();
  for (const element of elements) {
    for (const row of rowsOf(element).map((cells) => JSON.stringify(cells))) {
      tagsByRow.set(row, [...(tagsByRow.get(row) ?? []), element.tagName]);
    }
  }
  const rows = [...tagsByRow].sort(([, a], [, b]) => b.length - a.length);
  return table(
    [headings[0], 'On', ...headings.slice(1)],
    rows.map(([row, tags]) => {
      const [name, ...rest] = JSON.parse(row);
      return [name, tags.length === elements.length ? 'all' : tags.map(code).join(', '), ...rest];
    }),
  );
}

/** Keeps `input` and the like to one row, although each game has its own type of action. */
const generic = (text) => text.replace(/^(Direction\b.*|\w+Action)$/, 'Action');

function signature({ name, parameters = [] }) {
  const spelt = parameters.map((it) => `${it.name}${it.optional ? '?' : ''}: ${generic(it.type.text)}`);
  return code(`${name}(${spelt.join(', ')})`);
}

const named = ({ name, description }) => [code(name), description];

export function referenceSections(elements) {
  const leaderboard = elements.find(({ tagName }) => tagName === 'arcade-leaderboard');
  const games = elements.filter((element) => element !== leaderboard);
  const shared = (headings, rowsOf) => sharedTable(games, headings, rowsOf);
  return {
    'arcade-leaderboard-parts': table(['Part', 'What it is'], leaderboard.cssParts.map(named)),
    'arcade-leaderboard-attributes': attributeTable(attributeRows(leaderboard)),
    ...gameAttributeSections(games),
    properties: shared(['Property', 'Type', 'Meaning'], ({ members }) =>
      members
        .filter(({ kind, attribute }) => kind === 'field' && !attribute)
        .map((it) => [code(it.name) + (it.static ? ' (static)' : ''), code(it.type.text), it.description]),
    ),
    methods: shared(['Method', 'Returns', 'What it does'], ({ members }) =>
      members
        .filter(({ kind }) => kind === 'method')
        .map((it) => [
          signature(it),
          it.return.type.text === 'void' ? '' : code(it.return.type.text),
          it.description,
        ]),
    ),
    events: shared(['Event', 'When'], ({ events }) => events.map(named)),
    parts: shared(['Part', 'What it is'], ({ cssParts }) => cssParts.map(named)),
    'custom-properties': shared(['Property', 'Default', 'What it sets'], ({ cssProperties }) =>
      cssProperties.map((it) => [code(it.name), it.default ? code(it.default) : '', it.description]),
    ),
    slots: shared(['Slot', 'What it holds'], ({ slots }) => slots.map(named)),
  };
}
