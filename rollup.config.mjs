// Bundles what `tsc` has written to `dist/` into the CDN files.
// `rollup --config --environment ONLY:snake-game` builds only the outputs whose paths match.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import minifyHTMLLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';

const TAGS = ['snake-game', 'tetris-game', 'traffic-jam'];
const LOCALES = readdirSync('src/locales')
  .filter((file) => file !== 'add-language.ts')
  .map((file) => `locales/${basename(file, '.ts')}`);

const copy = (...files) => ({
  name: 'copy',
  generateBundle() {
    for (const fileName of files)
      this.emitFile({ type: 'asset', fileName, source: readFileSync(`src/${fileName}`) });
  },
});

/** Without exports, an IIFE needs no global name, and runs as a classic script or as a module. */
function cdnFile(name, { entry = name, format = 'iife', plugins = [] } = {}) {
  return {
    input: `dist/${entry}.js`,
    plugins: [nodeResolve({ browser: true }), minifyHTMLLiterals(), terser(), ...plugins],
    preserveEntrySignatures: format === 'es' && 'strict',
    output: { file: `dist/cdn/${name}.js`, format, inlineDynamicImports: true },
  };
}

export default [
  cdnFile('engines', { format: 'es' }),
  cdnFile('arcade-elements', { entry: 'index' }),
  ...TAGS.map((tag) => cdnFile(tag)),
  cdnFile('embed', { plugins: [copy('embed.html', 'placeholder.css')] }),
  ...LOCALES.map((name) => cdnFile(name)),
].filter(({ output }) => output.file.match(process.env.ONLY ?? ''));
