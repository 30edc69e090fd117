// The architecture as a lint rule: imports point down the layers, and never from one game to another.
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

/** From the top down. A pattern's group, if it has one, names the game. */
const LAYERS = [
  { name: 'the entries', pattern: /^(?:loader\/(?:later\/)?|locales\/)?[^/]+$/ },
  // The build puts these in place of modules of any layer. No source imports them.
  { name: 'the lean stand-ins', pattern: /^lean\// },
  { name: 'an element', pattern: /^elements\/([^/]+)\// },
  { name: 'the shell', pattern: /^shell\// },
  // It replays a recording of any game, so it sits above all three.
  { name: 'verify', pattern: /^engines\/verify$/ },
  { name: "a game's engine", pattern: /^engines\/([^/]+)\// },
  { name: 'the shared engine code', pattern: /^engines\// },
];

/** The entries that belong to one game. */
const ENTRY_GAMES = { 'snake-game': 'snake', 'tetris-game': 'tetris', 'traffic-jam': 'traffic' };

function locate(file) {
  const path = relative(SOURCE, file)
    .replaceAll(sep, '/')
    .replace(/\.[jt]s$/, '');
  const depth = LAYERS.findIndex(({ pattern }) => pattern.test(path));
  const layer = LAYERS[depth];
  const game = layer?.pattern.exec(path)[1] ?? ENTRY_GAMES[path.replace(/^loader\/(later\/)?/, '')];
  return { path, depth, game, name: layer?.name, headless: /^engines($|\/)/.test(path) };
}

/** Why `file` may not import `specifier`, if it may not. */
function objection(file, specifier) {
  const from = locate(file);
  if (!specifier.startsWith('.')) {
    if (from.headless) return 'Engines import no package, not even Lit.';
    return /^lit($|\/)/.test(specifier) ? null : 'Lit is the only runtime dependency.';
  }
  const to = locate(resolve(dirname(file), specifier));
  if (from.depth < 0 || to.depth < 0) return 'Every source file belongs to one of the layers.';
  if (to.depth < from.depth) return `Imports point down only, not from ${from.name} to ${to.name}.`;
  if (from.headless && !to.headless) return 'The headless entry exports engines only.';
  if (from.game && to.game && from.game !== to.game) return 'No game imports another.';
  if (from.name === 'the shell' && to.game) return 'The shell is in every bundle, so it imports no game.';
  if (to.path === 'engines/verify' && !from.headless)
    return 'It would bring all three games into the bundle.';
  if (to.path === 'shell/define' && from.depth > 0) return 'Only entries register tags.';
  return null;
}

export const layers = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType'({
      source,
    }) {
      const message = typeof source?.value === 'string' && objection(context.filename, source.value);
      if (message) context.report({ node: source, message });
    },
  }),
};
