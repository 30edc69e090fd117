// Bundles what `tsc` has written to `dist/` into the CDN files.
// `npm run build -- --environment ONLY:arcade-elements` bundles only the files whose paths match.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import minifyHTMLLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';

const TAGS = ['snake-game', 'tetris-game', 'traffic-jam', 'arcade-leaderboard'];
const MODULES = ['loader', 'core', 'element', 'testing'];
const LOCALES = readdirSync('src/locales')
  .filter((file) => file !== 'add-language.ts')
  .map((file) => `locales/${basename(file, '.ts')}`);

const minifyTemplates = minifyHTMLLiterals({
  exclude: 'node_modules/**',
  failOnError: true,
  options: {
    minifyOptions: {
      // White space between tags separates words for screen readers, and an empty `lang` has a meaning.
      conservativeCollapse: true,
      removeEmptyAttributes: false,
    },
  },
});

const copy = (...files) => ({
  name: 'copy',
  generateBundle() {
    for (const fileName of files)
      this.emitFile({ type: 'asset', fileName, source: readFileSync(`src/${fileName}`) });
  },
});

const shared = {
  plugins: [nodeResolve({ browser: true }), minifyTemplates, terser({ ecma: 2020 })],
  // Rollup only warns of an import that it cannot resolve.
  onLog: (level, log, handle) => handle(level === 'warn' ? 'error' : level, log),
};

/** One file without imports. Without exports, an IIFE runs as a classic script or as a module. */
const singleFile = (name, { entry = name, format = 'iife', plugins = [] } = {}) => ({
  ...shared,
  input: `dist/${entry}.js`,
  preserveEntrySignatures: format === 'es' && 'strict',
  output: { file: `dist/cdn/${name}.js`, format, inlineDynamicImports: true, plugins },
});

/** Built together, the ES modules and the loader's games share one copy of the core and of Lit. */
const modules = {
  ...shared,
  input: MODULES.map((name) => `dist/${name}.js`),
  output: { dir: 'dist/cdn', format: 'es', chunkFileNames: 'chunks/[name]-[hash].js' },
};

export default [
  modules,
  singleFile('chunks/fallback', { entry: 'loader/fallback', format: 'es' }),
  singleFile('engines', { format: 'es' }),
  singleFile('arcade-elements', { entry: 'index' }),
  ...TAGS.map((tag) => singleFile(tag)),
  ...LOCALES.map((name) => singleFile(name)),
  singleFile('embed', { plugins: [copy('embed.html', 'placeholder.css')] }),
].filter(({ output }) => (output.file ?? MODULES.join()).match(process.env.ONLY ?? ''));
