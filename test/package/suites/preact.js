import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { build } from 'esbuild';
import { testBindings } from '../support/bindings.js';
import { withPage } from '../support/browser.js';
import { locked, project } from '../support/installed.js';
import { install } from '../support/project.js';
import { testSnakeApp } from '../support/snake-app.js';
import { typeCheck } from '../support/type-check.js';

describe('Preact', () => {
  before(() => install(project, locked('preact')));

  it('type-checks props, events and refs', async () => {
    const files = await typeCheck(['preact'], { jsx: 'react-jsx', jsxImportSource: 'preact' });
    assert.match(files, /preact\/mistakes\.tsx/);
  });

  it('runs the recipe', async (t) => {
    const files = { absWorkingDir: project, entryPoints: ['preact/main.tsx'], outfile: 'built/preact.js' };
    await build({ ...files, bundle: true, format: 'esm', jsx: 'automatic', jsxImportSource: 'preact' });
    const body = '<div id="app"></div><script type="module" src="/built/preact.js"></script>';
    await withPage(project, body, (page) => testSnakeApp(t, page));
  });

  it('binds every attribute', async (t) => {
    await build({
      absWorkingDir: project,
      entryPoints: ['preact/bindings.js'],
      outfile: 'built/preact-bindings.js',
      bundle: true,
      format: 'esm',
    });
    await testBindings(t, '/built/preact-bindings.js');
  });
});
