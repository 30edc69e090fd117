import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import Ajv from 'ajv';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { LANGUAGES } from '../../../src/loader/languages.ts';
import { TAGS } from '../support/first-use.js';
import { installed, project, tarball } from '../support/installed.js';
import { CHECKOUT, evaluate, readJson, tool } from '../support/project.js';

const manifest = readJson(installed, 'package.json');
const read = (file) => readFileSync(join(installed, file), 'utf8');
const modules = readdirSync(installed, { recursive: true }).filter((file) =>
  /^dist.(?!cdn).*\.js$/.test(file),
);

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

  it('depend on Lit alone', () => {
    assert.deepEqual(Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }), ['lit']);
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
    assert.match(read('dist/engines/options.js'), /^function readOptions\(table, given\) \{\n {2}\w/m);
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
      /^lit($|\/.*\.js$)/.test(path) ||
      (/^\..*\.js$/.test(path) && existsSync(join(installed, dirname(file), path)));
    assert.deepEqual(
      imports.filter((found) => !isSound(found)),
      [],
    );
  });

  for (const [tag, game] of TAGS.map((tag) => [tag, tag.split('-')[0]])) {
    it(`keep other games out of cdn/${tag}.js`, () => {
      const { sources } = readJson(installed, `dist/cdn/${tag}.js.map`);
      const games = sources.flatMap((source) => /src\/(?:elements|engines)\/(\w+)\//.exec(source)?.[1] ?? []);
      assert.deepEqual(new Set(games), new Set([game]));
    });
  }

  it('leave out of each self-contained file just what docs/loading.md says', () => {
    const parts = {
      menu: 'menu/menu.ts',
      prover: 'solver/prover.ts',
      json: 'text/json.ts',
      lists: 'text/bare-list.ts',
      snakeBot: 'snake/forager.ts',
      tetrisBot: 'bot/search.ts',
      lines: 'engines/line.ts',
      forms: 'features/form.ts',
    };
    const partsIn = (...files) => {
      const sources = files.flatMap((file) => readJson(installed, `dist/cdn/${file}.map`).sources);
      return Object.keys(parts).filter((name) => sources.some((source) => source.endsWith(parts[name])));
    };
    const folder = `parts-${manifest.version}`;
    const fetched = readdirSync(join(installed, 'dist/cdn', folder)).filter((file) => file.endsWith('.js'));
    assert.deepEqual(partsIn('snake-game.js'), ['snakeBot', 'lines', 'forms']);
    assert.deepEqual(partsIn('tetris-game.js'), ['tetrisBot', 'lines', 'forms']);
    assert.deepEqual(partsIn('traffic-jam.js'), ['lines', 'forms']);
    assert.deepEqual(partsIn('arcade-elements.js'), Object.keys(parts));
    assert.deepEqual(partsIn('engines.js'), ['prover', 'json', 'lists', 'snakeBot', 'tetrisBot', 'lines']);
    assert.deepEqual(partsIn(...fetched.map((file) => `${folder}/${file}`)), Object.keys(parts));
  });

  it('give the loader only parts that compile', async () => {
    const folder = join(installed, `dist/cdn/parts-${manifest.version}`);
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.js'))) {
      const { run } = await import(pathToFileURL(join(folder, file)));
      assert.equal(typeof run, 'function', file);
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
