// `rollup --config --environment ONLY:snake-game` builds only the outputs whose paths match.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild from 'rollup-plugin-esbuild';
import { groupAlike } from './scripts/build/group-alike.mjs';
import { findInternalNames } from './scripts/build/internal-names.mjs';
import { leaveOut } from './scripts/build/leave-out.mjs';
import { fetchLater, loaderFiles } from './scripts/build/loader-files.mjs';
import { minifyTemplates } from './scripts/build/minify-templates.mjs';
import { markInternal, minifier } from './scripts/build/minify.mjs';
import { pruneStaleFiles } from './scripts/build/prune-stale-files.mjs';
import { plainMembers, shortCustomProperties } from './scripts/build/tighten.mjs';
import { trimLit } from './scripts/build/trim-lit.mjs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const TAGS = ['snake-game', 'tetris-game', 'traffic-jam'];
const LOCALES = readdirSync('src/locales')
  .filter((file) => file !== 'add-language.ts')
  .map((file) => `locales/${basename(file, '.ts')}`);

const source = (name) => `src/${name}.ts`;

// The same promise that `sideEffects` in package.json makes to bundlers: below the entries,
// a module whose exports go unused can be left out.
const treeshake = { moduleSideEffects: (id) => !/[\\/]src[\\/](elements|shell|engines|lean)[\\/]/.test(id) };

/** A plugin that transforms each file once, however many bundles hold it. */
function once(plugin) {
  const results = new Map();
  return {
    ...plugin,
    transform(code, id) {
      if (!results.has(id)) results.set(id, plugin.transform.call(this, code, id));
      return results.get(id);
    },
  };
}

// esbuild only strips types here; `npm run typecheck` checks them.
const transpile = (options) => once(esbuild({ target: 'es2022', ...options }));
const plain = transpile();
const { internal, kept } = findInternalNames('src/index.ts');
const forElements = [
  transpile(markInternal(internal)),
  nodeResolve({ browser: true }),
  once(minifyTemplates()),
  once(plainMembers()),
  trimLit(),
  shortCustomProperties(),
];

/** An import that does not resolve would otherwise become a global that no page has. */
function onwarn(warning, warn) {
  if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(warning.message);
  if (warning.code !== 'EMPTY_BUNDLE') warn(warning);
}

const copy = (...files) => ({
  name: 'copy',
  generateBundle() {
    for (const fileName of files)
      this.emitFile({ type: 'asset', fileName, source: readFileSync(`src/${fileName}`) });
  },
});

/** One output file per source file, next to its declarations, so that bundlers can drop whole modules. */
const npmModules = {
  input: ['index', 'engines', ...TAGS, ...LOCALES].map(source),
  external: /^lit($|\/)/,
  plugins: [plain, pruneStaleFiles()],
  output: { dir: 'dist', preserveModules: true, preserveModulesRoot: 'src', hoistTransitiveImports: false },
};

/** Without exports, an IIFE needs no global name, and runs as a classic script or as a module. */
function cdnFile(name, plugins, { entry = name, format = 'iife', sourcemap = true } = {}) {
  return {
    input: source(entry),
    plugins: [...plugins, leaveOut(name), minifier(kept), plugins === forElements && groupAlike()],
    preserveEntrySignatures: format === 'es' && 'strict',
    output: { file: `dist/cdn/${name}.js`, format, sourcemap, inlineDynamicImports: true, freeze: false },
  };
}

const loaderParts = {
  input: TAGS.map((tag) => source(`loader/${tag}`)),
  plugins: [fetchLater(), ...forElements, loaderFiles(), minifier(kept), groupAlike()],
  preserveEntrySignatures: false,
  output: { dir: `dist/cdn/parts-${version}`, sourcemap: true, freeze: false },
};

export default [
  npmModules,
  cdnFile('engines', [plain], { format: 'es' }),
  cdnFile('arcade-elements', forElements, { entry: 'index' }),
  ...TAGS.map((tag) => cdnFile(tag, forElements)),
  cdnFile('loader', [plain], { format: 'es' }),
  loaderParts,
  cdnFile('embed', [plain, copy('embed.html', 'placeholder.css')]),
  ...LOCALES.map((name) => cdnFile(name, [plain], { sourcemap: false })),
]
  .filter(({ output }) => (output.file ?? output.dir).match(process.env.ONLY ?? ''))
  .map((build) => ({ ...build, treeshake, onwarn }));
