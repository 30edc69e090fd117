import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';
import { withPage } from '../support/browser.js';
import { locked, project } from '../support/installed.js';
import { install, tool } from '../support/project.js';
import { testSnakeApp } from '../support/snake-app.js';
import { writeConfig } from '../support/type-check.js';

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
    const input = join(project, 'svelte/main.svelte.js');
    await build({
      plugins: [svelte({ configFile: false })],
      root: project,
      configFile: false,
      logLevel: 'warn',
      build: { rolldownOptions: { input, output: { entryFileNames: 'svelte.js' } } },
    });
    const body = '<div id="app"></div><script type="module" src="/dist/svelte.js"></script>';
    await withPage(project, body, (page) => testSnakeApp(t, page));
  });
});
