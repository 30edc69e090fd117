// The architecture as ESLint settings. Imports run one way: core, then element, then the games, then the entries.
import { readdirSync } from 'node:fs';

const GAMES = readdirSync(new URL('../src/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The start of a path that leaves the file's folder. */
const UP = '^(\\.\\./)+';
const ban = (regex, message) => ({ regex, message });

const ONLY_LIT = ban('^(?!\\.|lit$|lit/|@lit/)', "Lit's packages are the only runtime dependencies.");
const NO_PACKAGE = ban('^(?!\\.)', 'Headless code imports no package, not even Lit.');
const ONLY_NODE = ban('^(?!\\.|node:)', "The command line imports only Node's own modules.");
const NO_ELEMENT = ban('/(element|editor)/|\\./element\\.js$', 'Headless code imports no element code.');
const NO_GAME = ban('/games/', 'Shared code knows no game.');
const NO_DEFINE = ban('/element/define\\.js$', 'Only entries register tags.');
const NO_ENTRY = ban(
  `${UP}((snake-game|tetris-game|traffic-jam|engines|testing|embed|loader)\\.js$|(loader|locales)/)`,
  'Entries import the rest, and never the other way round.',
);
const NO_INDEX = ban(`${UP}(index|element)\\.js$`, NO_ENTRY.message);
// Nearer than this, an `index.js` is the game's own.
const NO_MAIN_ENTRY = ban('^(\\.\\./){3,}index\\.js$', NO_ENTRY.message);
const ONLY_PUBLIC = ban(
  `${UP}(core|\\.\\./element)/`,
  "Snake uses only what anyone's game can: src/core.ts and src/element.ts.",
);
const HEADLESS = [NO_PACKAGE, NO_ELEMENT];

function noOtherGame(game) {
  const others = GAMES.filter((name) => name !== game).join('|');
  return ban(`^[./]+(games/)?((${others})/|verify\\.js$)`, 'No game imports another.');
}

/** Of the entries that match a file, the last one applies, so each lists all of its bans. */
const layer = (files, patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } });

function gameLayers(game) {
  const bans = [
    NO_ENTRY,
    NO_MAIN_ENTRY,
    NO_DEFINE,
    noOtherGame(game),
    ...(game === 'snake' ? [ONLY_PUBLIC] : []),
  ];
  return [
    layer([`src/games/${game}/**`], [...HEADLESS, ...bans]),
    layer([`src/games/${game}/{element,editor}/**`], [ONLY_LIT, ...bans]),
    layer([`src/${game}{,-game}.ts`], [ONLY_LIT, noOtherGame(game)]),
  ];
}

export const layers = [
  layer(['src/**'], [ONLY_LIT]),
  layer(['src/core/**'], [...HEADLESS, NO_GAME, NO_ENTRY, NO_INDEX]),
  layer(['src/{core,testing}.ts', 'src/testing/**'], [...HEADLESS, NO_GAME]),
  layer(['src/rooms.ts', 'src/net/rooms/**'], [...HEADLESS, NO_GAME]),
  layer(['src/element/**'], [ONLY_LIT, NO_GAME, NO_ENTRY, NO_INDEX]),
  layer(['src/element.ts'], [ONLY_LIT, NO_GAME]),
  layer(['src/games/*.ts', 'src/engines.ts'], [...HEADLESS, NO_ENTRY]),
  layer(['src/svg.ts', 'src/svg/**'], [NO_PACKAGE, NO_ENTRY]),
  layer(['src/cli/**'], [ONLY_NODE]),
  ...GAMES.flatMap(gameLayers),
];
