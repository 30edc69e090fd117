import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';
import { ELEMENTS, testBindings } from '../support/bindings.js';
import { withPage } from '../support/browser.js';
import { locked, project } from '../support/installed.js';
import { install, tool } from '../support/project.js';
import { testSnakeApp } from '../support/snake-app.js';
import { writeConfig } from '../support/type-check.js';

function bundle(name) {
  const input = join(project, `svelte/${name}.svelte.js`);
  return build({
    plugins: [svelte({ configFile: false })],
    root: project,
    configFile: false,
    logLevel: 'warn',
    build: { rolldownOptions: { input, output: { entryFileNames: `${name}.js` } } },
  });
}

describe('Svelte 5', () => {
  before(() => install(project, locked('svelte')));

  it('type-checks props, events and bindings in markup', async () => {
    const config = writeConfig(['svelte/*.svelte'], { module: 'Preserve', moduleResolution: 'Bundler' });
    const report = await tool(project, 'svelte-check', '--tsconfig', config, '--output', 'machine').catch(
      ({ cause }) => cause.stdout,
    );
    // Svelte's own declarations do not pass, which is no fault of this package.
    const found = Array.from(
      report.matchAll(/(?:ERROR|WARNING) "(?!node_modules\/(?!arcade-elements))(.+?)" (\d+):/g),
      ([, file, line]) => `${file}:${line}`,
    );
    const wanted = readFileSync(join(project, 'svelte/Mistakes.svelte'), 'utf8')
      .split('\n')
      .flatMap((line, i) => (line.endsWith('<!-- wrong -->') ? `svelte/Mistakes.svelte:${i + 1}` : []));
    assert.deepEqual(found, wanted, report);
  });

  it('runs the recipe, built by Vite for production', async (t) => {
    await bundle('main');
    const body = '<div id="app"></div><script type="module" src="/dist/main.js"></script>';
    await withPage(project, body, (page) => testSnakeApp(t, page));
  });

  it('binds every attribute', async (t) => {
    // Svelte compiles a named attribute differently from a spread, so each binding is written out.
    const branches = ELEMENTS.flatMap(({ tagName, attributes }) =>
      ['name', 'fieldName'].map((spelling) => {
        const bound = attributes.map((it) => `${it[spelling]}={props['${it[spelling]}']}`).join(' ');
        return `{#if tag === '${tagName}' && spelling === '${spelling}'}<${tagName} ${bound}></${tagName}>{/if}`;
      }),
    );
    const script = '<script>let { tag, props, spelling } = $props();</script>';
    writeFileSync(join(project, 'svelte/Bindings.svelte'), [script, ...branches].join('\n'));
    await bundle('bindings');
    await testBindings(t, '/dist/bindings.js');
  });
});
