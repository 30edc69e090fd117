import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { build } from 'esbuild';
import { rollup } from 'rollup';
import { withPage } from '../support/browser.js';
import { TAGS } from '../support/first-use.js';
import { project } from '../support/installed.js';

/** Each gives the code, and the files that went into it. esbuild drops less than Rollup does. */
const BUNDLERS = {
  async esbuild(input) {
    const options = { entryPoints: [input], bundle: true, format: 'esm', write: false, metafile: true };
    const { outputFiles, metafile } = await build(options);
    const [{ inputs }] = Object.values(metafile.outputs);
    return {
      code: outputFiles[0].text,
      files: Object.keys(inputs).filter((file) => inputs[file].bytesInOutput),
    };
  },
  async rollup(input) {
    const bundle = await rollup({ input, plugins: [nodeResolve({ browser: true })] });
    const [{ code, modules }] = (await bundle.generate({ inlineDynamicImports: true })).output;
    return { code, files: Object.keys(modules).filter((file) => modules[file].renderedLength) };
  },
};

const gamesIn = (modules) => [...new Set(modules.flatMap((it) => /^games\/([\w-]+)\//.exec(it)?.[1] ?? []))];

for (const [name, bundler] of Object.entries(BUNDLERS)) {
  async function bundle(source) {
    const input = join(project, `${name}-input.js`);
    writeFileSync(input, source);
    const { code, files } = await bundler(input);
    const ours = files.flatMap((file) => /node_modules\/arcade-elements\/dist\/(.*)/.exec(file)?.[1] ?? []);
    return { code, modules: ours, hasLit: files.some((file) => /node_modules\/@?lit/.test(file)) };
  }
  const bundleEngines = (names) => bundle(`export { ${names} } from 'arcade-elements/engines';`);

  describe(`tree shaking by ${name}`, () => {
    it('keeps the registration of a bare import', async () => {
      const entries = ['', ...TAGS.map((tag) => `/${tag}`)];
      const frames = [];
      for (const [i, entry] of entries.entries()) {
        const { code } = await bundle(`import 'arcade-elements${entry}';`);
        writeFileSync(join(project, `${name}-${i}.js`), code);
        // Each frame has a registry of its own.
        frames.push(`<iframe srcdoc="<script type=module src=/${name}-${i}.js></script>"></iframe>`);
      }
      await withPage(project, frames.join(''), async (page) => {
        const registered = await page.$$eval(
          'iframe',
          (frames, tags) =>
            frames.map((it) => tags.filter((tag) => it.contentWindow.customElements.get(tag))),
          TAGS,
        );
        assert.deepEqual(registered, [TAGS, ...TAGS.map((tag) => [tag])]);
      });
    });

    for (const tag of TAGS) {
      it(`leaves no other game beside <${tag}>`, async () => {
        const { modules } = await bundle(`import 'arcade-elements/${tag}';`);
        assert.deepEqual(gamesIn(modules), [tag.replace(/-game$/, '')]);
      });
    }

    it('keeps a locale', async () => {
      assert.match((await bundle(`import 'arcade-elements/locales/de';`)).code, /Punkte/);
    });

    it('leaves next to nothing beside Random', async () => {
      const { modules, code } = await bundleEngines('Random');
      assert.deepEqual(
        modules.filter((it) => !/^core\/(errors|options)\.js$/.test(it)),
        ['core/random.js'],
      );
      assert.equal(code.match(/(seed|speed|board|number|text)Option/g), null);
    });

    it('leaves no match, generator, pack or parser beside solve', async () => {
      const { modules, hasLit } = await bundleEngines('solve');
      assert.deepEqual([gamesIn(modules), hasLit], [['traffic-jam'], false]);
      assert.deepEqual(
        modules.filter((it) => /\b(match|game|engine|generate|pack|parse)\.js/.test(it)),
        [],
      );
    });

    for (const [game, folder] of Object.entries({
      snake: 'snake',
      tetris: 'tetris',
      trafficJam: 'traffic-jam',
    })) {
      it(`leaves no other game beside ${game}`, async () => {
        const { modules, hasLit } = await bundleEngines(`Match, ${game}`);
        assert.deepEqual([gamesIn(modules), hasLit], [[folder], false]);
      });
    }
  });
}
