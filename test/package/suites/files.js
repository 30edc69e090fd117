import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import Ajv from 'ajv';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { rollup } from 'rollup';
import { LANGUAGES } from '../../../src/loader/languages.ts';
import { TAGS as GAME_TAGS } from '../support/first-use.js';
import { installed, project, tarball } from '../support/installed.js';
import { CHECKOUT, evaluate, readJson, tool } from '../support/project.js';

const TAGS = [...GAME_TAGS, 'arcade-leaderboard'];
const manifest = readJson(installed, 'package.json');
const read = (file) => readFileSync(join(installed, file), 'utf8');
const files = readdirSync(installed, { recursive: true });
const modules = files.filter((file) => /^dist.(?!cdn).*\.js$/.test(file));

describe('the published files', () => {
  it('pass publint', async () => {
    const { messages } = await publint({ pkgDir: installed, pack: false, level: 'warning' });
    assert.deepEqual(
      messages.map((message) => formatMessage(message, manifest)),
      [],
    );
  });

  it('pass attw', async () => {
    // A style sheet has no types.
    const scriptsOnly = ['--exclude-entrypoints', 'placeholder.css'];
    await assert.doesNotReject(
      tool(project, 'attw', tarball, '--profile', 'esm-only', '--no-definitely-typed', ...scriptsOnly),
    );
  });

  it("depend on Lit's packages alone", () => {
    const names = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
    assert.deepEqual(
      names.filter((name) => !name.startsWith('@lit/')),
      ['lit'],
    );
  });

  it('include no source maps', () => {
    assert.deepEqual(
      files.filter((file) => file.endsWith('.map')),
      [],
    );
  });

  it("state package.json's version", async () => {
    const source = `import { SnakeGame } from 'arcade-elements'; console.log(JSON.stringify(SnakeGame.version));`;
    assert.equal(await evaluate(project, source), manifest.version);
  });

  it('include the locales that the loader asks for, and no others', () => {
    assert.deepEqual(
      readdirSync(join(installed, 'dist/cdn/locales')).sort(),
      LANGUAGES.map((name) => `${name}.js`).sort(),
    );
  });

  it('include npm modules that are not minified', () => {
    assert.match(read('dist/core/match.js'), /^export class Match \{\n {4}\S/m);
  });

  it('import Lit by name, and each other by paths that end in .js', () => {
    const imports = modules.flatMap((file) =>
      Array.from(read(file).matchAll(/^(?:import|export) (?:.* from )?'(.+)';$/gm), ([, path]) => [
        file,
        path,
      ]),
    );
    assert.ok(imports.some(([, path]) => path === 'lit'));
    const isSound = ([file, path]) =>
      /^(lit|@lit\/[\w-]+)($|\/.*\.js$)/.test(path) ||
      (path.startsWith('node:') && /^dist.cli/.test(file)) ||
      (/^\..*\.js$/.test(path) && existsSync(join(installed, dirname(file), path)));
    assert.deepEqual(
      imports.filter((found) => !isSound(found)),
      [],
    );
  });

  it('include a loader and a fallback that import nothing, as a failed import cannot be tried again', async () => {
    for (const file of ['loader.js', 'chunks/fallback.js']) {
      const bundle = await rollup({
        input: join(installed, 'dist/cdn', file),
        external: (_id, importer) => !!importer,
      });
      const [{ imports }] = (await bundle.generate({})).output;
      assert.deepEqual(imports, [], file);
    }
  });

  it('include a manifest whose modules and members exist', async () => {
    const { modules } = readJson(installed, manifest.customElements);
    assert.deepEqual(
      modules.flatMap(({ declarations }) => declarations.map((it) => it.tagName)),
      TAGS,
    );
    for (const { path, declarations } of modules.filter((module) => module.declarations.length)) {
      const [{ name, attributes, members }] = declarations;
      const { observed, missing } = await evaluate(
        installed,
        `import { ${name} as Element } from './${path}';
        const members = ${JSON.stringify(members.map((it) => [it.name, it.static]))};
        const missing = members.filter(([name, isStatic]) => !(name in (isStatic ? Element : Element.prototype)));
        console.log(JSON.stringify({ observed: Element.observedAttributes, missing }));`,
      );
      assert.deepEqual(
        observed,
        attributes.map((it) => it.name),
      );
      assert.deepEqual(missing, []);
    }
  });

  it('include a manifest whose modules can be imported by their paths', async () => {
    for (const { path, exports } of readJson(installed, manifest.customElements).modules) {
      const source = `import * as module from 'arcade-elements/${path}'; console.log(JSON.stringify(Object.keys(module)));`;
      const promised = exports.filter(({ kind }) => kind === 'js').map(({ name }) => name);
      assert.deepEqual(await evaluate(project, source), promised.sort());
    }
  });

  it('include a manifest that fits the schema that it names, and overrides no README', () => {
    const found = readJson(installed, manifest.customElements);
    const standard = join(CHECKOUT, 'node_modules/custom-elements-manifest');
    const schema = readJson(standard, 'schema.json');
    const ajv = new Ajv({ allowUnionTypes: true });
    assert.ok(ajv.validate(schema, found), ajv.errorsText());
    assert.equal(found.schemaVersion, readJson(standard, 'package.json').version);
    assert.ok('readonly' in schema.definitions.ClassField.properties);
    assert.equal(found.readme, undefined);
  });

  it('include editor data for every tag', () => {
    const names = (items) => items.map(({ name }) => name);
    const { tags } = readJson(installed, 'dist/vscode.html-custom-data.json');
    const offered = (attribute) => names(tags[0].attributes.find(({ name }) => name === attribute).values);
    assert.deepEqual(names(tags), TAGS);
    assert.deepEqual([offered('rules'), offered('keys')], [['classic', 'field', 'modern'], []]);
    assert.ok(
      names(readJson(installed, 'dist/vscode.css-custom-data.json').properties).includes('--arcade-board'),
    );
    assert.deepEqual(names(readJson(installed, manifest['web-types']).contributions.html.elements), TAGS);
  });
});
