// The public interface as short lines of names and types, which are easy to freeze and to compare.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { readJson } from './project.js';

const ENTRIES = ['index', 'snake-game', 'tetris-game', 'traffic-jam', 'engines'];

const namesOf = (items) => items.map(({ name }) => name);

/** A line for each alternative of a type, so that a later version may add alternatives but drop none. */
function typed(name, { text = 'void' } = {}) {
  const file = ts.createSourceFile('type.ts', `type T = ${text}`, ts.ScriptTarget.Latest);
  const [{ type }] = file.statements;
  return (ts.isUnionTypeNode(type) ? type.types : [type]).map((node) => `${name}: ${node.getText(file)}`);
}

const describeMethod = ({ name, parameters = [], return: result }) => [
  ...typed(`${name}()`, result?.type),
  ...parameters.flatMap(({ type }, i) => typed(`${name}(${i})`, type)),
];

/** The names in a table of docs/labels.md. The leaderboard has no table of keys. */
function documented(root, section) {
  const page = readFileSync(join(root, 'docs/labels.md'), 'utf8');
  const table = page.split(`<!-- generated: ${section} -->`)[1]?.split('<!-- /generated -->')[0] ?? '';
  return Array.from(table.matchAll(/^\| `(.+?)`/gm), ([, name]) => name);
}

function describeElement(root, { tagName, attributes, members, events, cssParts, cssProperties, slots }) {
  const fields = members.filter(({ kind }) => kind === 'field');
  return {
    attributes: attributes.map(({ name, fieldName }) => `${name} as ${fieldName}`),
    properties: fields.flatMap((field) => typed(`${field.static ? 'static ' : ''}${field.name}`, field.type)),
    writable: namesOf(fields.filter(({ readonly }) => !readonly)),
    methods: members.filter(({ kind }) => kind === 'method').flatMap(describeMethod),
    events: namesOf(events),
    parts: namesOf(cssParts),
    'custom properties': namesOf(cssProperties),
    slots: namesOf(slots),
    'actions of keys': documented(root, `${tagName}-keys`),
    labels: [...new Set([...documented(root, 'shared-labels'), ...documented(root, `${tagName}-labels`)])],
  };
}

function describeEntry(checker, file) {
  const found = { exports: [], values: [], fields: [] };
  for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(file))) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const typeOnly = exported.declarations.some(ts.isTypeOnlyImportOrExportDeclaration);
    found.exports.push(exported.name);
    if (symbol.flags & ts.SymbolFlags.Value && !typeOnly) found.values.push(exported.name);
    // The manifest has the members of the elements.
    const hasFields =
      ts.SymbolFlags.Interface | (file.fileName.endsWith('engines.ts') && ts.SymbolFlags.Class);
    if (!(symbol.flags & hasFields)) continue;
    for (const field of checker.getDeclaredTypeOfSymbol(symbol).getProperties()) {
      const isInternal = field.name.startsWith('#') || namesOf(field.getJsDocTags()).includes('internal');
      if (!isInternal) found.fields.push(`${exported.name}.${field.name}`);
    }
  }
  return found;
}

/** Lists of lines by kind, for the package, each entry and each tag of the checkout at `root`. */
export function describeInterface(root) {
  const pathOf = (entry) => join(root, `src/${entry}.ts`);
  const program = ts.createProgram(ENTRIES.map(pathOf), { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const elements = readJson(root, 'custom-elements.json').modules.flatMap(({ declarations }) => declarations);
  return Object.fromEntries([
    ['the package', { entries: Object.keys(readJson(root, 'package.json').exports) }],
    ...ENTRIES.map((entry) => [
      `the entry ${entry}`,
      describeEntry(checker, program.getSourceFile(pathOf(entry))),
    ]),
    ...elements.map((element) => [`<${element.tagName}>`, describeElement(root, element)]),
  ]);
}
