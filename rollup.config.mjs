import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild from 'rollup-plugin-esbuild';
import { minify } from 'terser';
import { minifyTemplates } from './scripts/minify-templates.mjs';
import { pruneStaleFiles } from './scripts/prune-stale-files.mjs';

/** The entries that register tags, by the name of their CDN file. */
const TAG_ENTRIES = {
  'arcade-elements': 'src/index.ts',
  'snake-game': 'src/snake-game.ts',
  'tetris-game': 'src/tetris-game.ts',
  'traffic-jam': 'src/traffic-jam.ts',
};
const ENGINES_ENTRY = 'src/engines.ts';

// The same promise that `sideEffects` in package.json makes to bundlers: below the entries,
// a module whose exports go unused can be left out.
const treeshake = { moduleSideEffects: (id) => !/[\\/]src[\\/](elements|shell|engines)[\\/]/.test(id) };

// esbuild only strips types here; `npm run typecheck` checks them.
const transpile = () => esbuild({ target: 'es2022' });

/** An import that does not resolve would otherwise become a global that no page has. */
function onwarn(warning, warn) {
  if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(warning.message);
  if (warning.code !== 'EMPTY_BUNDLE') warn(warning);
}

/** One output file per source file, next to its declarations, so that bundlers can drop whole modules. */
const npmModules = {
  input: [...Object.values(TAG_ENTRIES), ENGINES_ENTRY],
  external: /^lit($|\/)/,
  plugins: [transpile(), pruneStaleFiles()],
  treeshake,
  onwarn,
  output: { dir: 'dist', preserveModules: true, preserveModulesRoot: 'src', hoistTransitiveImports: false },
};

/** Stands for the licence header that each of Lit's modules repeats. */
const NOTICE = '/*! MIT. Includes Lit, (c) Google LLC, BSD-3-Clause */';

/** Terser on this thread. Rollup's own plugin starts a cold worker for each file, which is much slower. */
const terser = ({ module = false, preamble }) => ({
  name: 'terser',
  renderChunk: (code) =>
    minify(code, {
      module,
      ecma: 2022,
      sourceMap: true,
      compress: { passes: 3 },
      // A classic script is decoded like its page, which may not be UTF-8.
      format: { ascii_only: true, comments: false, preamble },
    }),
});

function cdnFile(name, input, format) {
  return {
    input,
    plugins: [transpile(), nodeResolve({ browser: true }), minifyTemplates()],
    treeshake,
    onwarn,
    // Without exports, an IIFE needs no global name, and runs as a classic script or as a module.
    preserveEntrySignatures: format === 'es' && 'strict',
    output: {
      file: `dist/cdn/${name}.js`,
      format,
      sourcemap: true,
      plugins: [terser(format === 'es' ? { module: true } : { preamble: NOTICE })],
    },
  };
}

export default [
  npmModules,
  cdnFile('engines', ENGINES_ENTRY, 'es'),
  ...Object.entries(TAG_ENTRIES).map(([name, input]) => cdnFile(name, input, 'iife')),
];
