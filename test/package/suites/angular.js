import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { build } from 'esbuild';
import { ELEMENTS, testBindings } from '../support/bindings.js';
import { withPage } from '../support/browser.js';
import { locked, project } from '../support/installed.js';
import { install, run } from '../support/project.js';
import { testSnakeApp } from '../support/snake-app.js';
import { writeConfig } from '../support/type-check.js';

// Version 21 is the last that runs on Node 20. It is large, so only this suite installs it.
const ANGULAR = ['core', 'common', 'compiler', 'compiler-cli', 'platform-browser'].map(
  (name) => `@angular/${name}@21.2.28`,
);

function compile(file) {
  const options = {
    noEmit: false,
    rootDir: 'angular',
    outDir: 'compiled',
    module: 'Preserve',
    skipLibCheck: true,
  };
  const config = writeConfig([file], options, { angularCompilerOptions: { strictTemplates: true } });
  return run(project, join(project, 'node_modules/.bin/ngc'), '--project', config);
}

describe('Angular 21', () => {
  before(() => install(project, ...ANGULAR, locked('typescript')));

  it('type-checks events in templates', async () => {
    await assert.rejects(
      compile('angular/mistakes.ts'),
      /Property 'delta' does not exist on type 'GameDetail & Result'/,
    );
  });

  it('runs the recipe, compiled ahead of time', async (t) => {
    await compile('angular/main.ts');
    const files = { absWorkingDir: project, entryPoints: ['compiled/main.js'], outfile: 'built/angular.js' };
    await build({ ...files, bundle: true, format: 'esm' });
    const body = '<app-root></app-root><script type="module" src="/built/angular.js"></script>';
    await withPage(project, body, (page) => testSnakeApp(t, page));
  });

  it('binds every attribute', async (t) => {
    const branches = ELEMENTS.map(({ tagName, attributes }) => {
      const bound = attributes.map(({ fieldName }) => `[${fieldName}]="props()['${fieldName}']"`).join(' ');
      return `@if (tag() === '${tagName}') { <${tagName} ${bound} /> }`;
    });
    writeFileSync(join(project, 'angular/bindings.html'), branches.join('\n'));
    await compile('angular/bindings.ts');
    const files = {
      absWorkingDir: project,
      entryPoints: ['compiled/bindings.js'],
      outfile: 'built/angular-bindings.js',
    };
    await build({ ...files, bundle: true, format: 'esm' });
    // Angular binds only properties, by their own names.
    await testBindings(t, '/built/angular-bindings.js', ['fieldName']);
  });
});
