// How the code that the loader fetches is divided into files, and the form in which src/loader/files.ts runs them.
import { readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** By their names in `src/loader/later`: the stand-ins, and the modules that each of them fetches when it is wanted. */
const STAND_INS = {
  shell: ['shell/features/autoplay', 'shell/features/slider', 'shell/features/sound', 'shell/input/gamepad'],
  action: ['shell/features/call-outs', 'shell/features/countdown', 'shell/features/end-card'],
  'tetris-game': ['elements/tetris/effects'],
  'traffic-jam': ['elements/traffic/solved-card'],
};

/** A Rollup plugin, which goes first. Only its stand-in gets the module itself. */
export function fetchLater() {
  const standIns = new Map(
    Object.entries(STAND_INS).flatMap(([name, paths]) =>
      paths.map((path) => [resolve(`src/${path}.js`), resolve(`src/loader/later/${name}.ts`)]),
    ),
  );
  return {
    name: 'fetch-later',
    resolveId(source, importer) {
      const standIn = importer && standIns.get(resolve(dirname(importer), source));
      return standIn && standIn !== importer ? standIn : null;
    },
  };
}

function reachedFrom(entry, importsOf) {
  const reached = new Set([entry]);
  for (const id of reached) importsOf(id).forEach((imported) => reached.add(imported));
  return reached;
}

/**
 * Small files compress badly, so all that comes before the first move is in a game's own file, in `action` if only
 * Snake and Tetris can need it, or else in `shell`. Rollup divides the rest by what asks for it.
 */
function firstFiles({ getModuleIds, getModuleInfo }) {
  const atOnce = (id) => getModuleInfo(id).importedIds;
  const ever = (id) => [...atOnce(id), ...getModuleInfo(id).dynamicallyImportedIds];
  const games = [...getModuleIds()]
    .filter((id) => getModuleInfo(id).isEntry)
    .map((id) => ({ tag: basename(id, '.ts'), first: reachedFrom(id, atOnce), all: reachedFrom(id, ever) }));
  function fileOf(id) {
    const tags = games.filter(({ all }) => all.has(id)).map(({ tag }) => tag);
    if (tags.length === 1) return tags[0];
    return tags.includes('traffic-jam') ? 'shell' : 'action';
  }
  return new Map(games.flatMap(({ first }) => [...first].map((id) => [id, fileOf(id)])));
}

/** A late file is called after its folder too, since each game has a `bots`. */
function fileName({ name, moduleIds }) {
  if (name === 'shell' || name === 'action') return '[name].js';
  return `${basename(dirname(moduleIds.at(-1)))}-[name].js`;
}

/** A Rollup plugin, which goes before the minifier. */
export function loaderFiles() {
  let files;
  return {
    name: 'loader-files',
    outputOptions: (options) => ({
      ...options,
      format: 'cjs',
      strict: false,
      esModule: false,
      exports: 'named',
      minifyInternalExports: true,
      hoistTransitiveImports: false,
      onlyExplicitManualChunks: true,
      manualChunks: (id, graph) => (files ??= firstFiles(graph)).get(id),
      chunkFileNames: fileName,
      banner: ({ imports }) =>
        `export const needs = ${JSON.stringify(imports.map((file) => `./${file}`))};
        export function run(require, exports, load) {`,
      footer: '}',
    }),
    renderDynamicImport: () => ({ left: 'load(', right: ')' }),
    // What an earlier build left would be published.
    writeBundle({ dir }, bundle) {
      const siblings = readdirSync(dirname(dir)).filter(
        (name) => /^parts-/.test(name) && name !== basename(dir),
      );
      for (const name of siblings) rmSync(join(dirname(dir), name), { recursive: true });
      for (const file of readdirSync(dir)) if (!bundle[file]) rmSync(join(dir, file));
    },
  };
}
