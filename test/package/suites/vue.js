import assert from 'node:assert/strict';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { build } from 'vite';
import recipe from '../apps/vue/vite.config.mjs';
import { testBindings } from '../support/bindings.js';
import { withPage } from '../support/browser.js';
import { locked, project } from '../support/installed.js';
import { install } from '../support/project.js';
import { testSnakeApp } from '../support/snake-app.js';
import { typeCheck } from '../support/type-check.js';

describe('Vue 3', () => {
  before(() => install(project, locked('vue')));

  it('type-checks props, events and refs in templates', async () => {
    const files = await typeCheck(['vue/*.vue'], { module: 'Preserve', jsx: 'preserve' }, 'vue-tsc');
    assert.match(files, /vue\/Mistakes\.vue/);
  });

  it('runs the recipe, built by Vite for production', async (t) => {
    await build({
      ...recipe,
      root: project,
      configFile: false,
      logLevel: 'warn',
      build: {
        rolldownOptions: { input: join(project, 'vue/main.js'), output: { entryFileNames: 'vue.js' } },
      },
    });
    const body = '<div id="app"></div><script type="module" src="/dist/vue.js"></script>';
    await withPage(project, body, (page) => testSnakeApp(t, page));
  });

  it('binds every attribute', async (t) => {
    await build({
      root: project,
      configFile: false,
      logLevel: 'warn',
      build: {
        rolldownOptions: {
          input: join(project, 'vue/bindings.js'),
          output: { entryFileNames: 'bindings.js' },
        },
      },
    });
    await testBindings(t, '/dist/bindings.js');
  });
});
