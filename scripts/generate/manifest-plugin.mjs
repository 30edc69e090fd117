// An analyzer plugin that leaves only what a user can reach: three complete tags, in the published modules.
import { describeAttributes } from './attributes.mjs';
import { GAMES, usedCssProperties } from './games.mjs';

export function publicInterface() {
  /** By name: each class's type parameters, base class, type arguments for that, and internal members. */
  const classes = new Map();
  const eventTypes = new Map();

  const lineage = (name) =>
    classes.has(name) ? [classes.get(name), ...lineage(classes.get(name).base)] : [];

  /** The members that users may touch, with `State` and the like replaced by this game's types. */
  function publicMembers({ name, members }) {
    const line = lineage(name);
    const internal = line.flatMap((link) => link.internal);
    const bound = new Map();
    line.slice(1).forEach(({ parameters }, depth) => {
      const types = line[depth].typeArguments.map((text) => bound.get(text) ?? text);
      parameters.forEach((parameter, i) => bound.set(parameter, types[i]));
    });
    const bind = (key, value) =>
      key === 'text' ? value.replace(/\w+/g, (it) => bound.get(it) ?? it) : value;
    const visible = members.filter(
      (it) => (it.privacy ?? 'public') === 'public' && !internal.includes(it.name),
    );
    return JSON.parse(JSON.stringify(visible), bind);
  }

  function describeElement(found) {
    const { name, tagName, description } = found;
    // The base classes are not exported, so nothing may point at them.
    const own = (items) => items.map(({ inheritedFrom, ...item }) => item);
    const members = own(publicMembers(found));
    const attributes = describeAttributes(GAMES[tagName].attributes, members);
    const cssDefaults = usedCssProperties(tagName);
    return {
      kind: 'class',
      name,
      tagName,
      customElement: true,
      description,
      superclass: { name: 'LitElement', package: 'lit' },
      attributes,
      members: members.map((member) => {
        const attribute = attributes.find(({ fieldName }) => fieldName === member.name);
        return { ...member, default: attribute?.default, attribute: attribute?.name };
      }),
      events: own(found.events).map((event) => ({ ...event, type: { text: eventTypes.get(event.name) } })),
      slots: own(found.slots),
      cssParts: own(found.cssParts),
      cssProperties: own(found.cssProperties).map((it) => ({ ...it, default: cssDefaults.get(it.name) })),
    };
  }

  return {
    name: 'public-interface',

    collectPhase({ ts, node }) {
      if (ts.isInterfaceDeclaration(node) && node.name.text === 'GameEventMap') {
        for (const { name, type } of node.members) eventTypes.set(name.text, type.getText());
      } else if (ts.isClassDeclaration(node)) {
        const base = node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)
          ?.types[0];
        const isInternal = (member) => ts.getJSDocTags(member).some((tag) => tag.tagName.text === 'internal');
        classes.set(node.name.text, {
          parameters: node.typeParameters?.map(({ name }) => name.text) ?? [],
          base: base?.expression.getText(),
          typeArguments: base?.typeArguments?.map((type) => type.getText()) ?? [],
          // The analyzer skips these itself, but finds them again where a constructor assigns them.
          internal: node.members.filter(isInternal).map(({ name }) => name?.getText()),
        });
      }
    },

    packageLinkPhase({ customElementsManifest: manifest }) {
      const declarations = manifest.modules.flatMap((module) => module.declarations);
      const modules = Object.keys(GAMES).map((tag) => {
        const element = describeElement(declarations.find(({ tagName }) => tagName === tag));
        const declaration = { name: element.name, module: `dist/${tag}.js` };
        return {
          kind: 'javascript-module',
          path: declaration.module,
          declarations: [element],
          exports: [
            { kind: 'js', name: element.name, declaration },
            { kind: 'custom-element-definition', name: tag, declaration },
          ],
        };
      });
      const exports = modules.map((module) => module.exports[0]);
      manifest.modules = [
        ...modules,
        { kind: 'javascript-module', path: 'dist/index.js', declarations: [], exports },
      ];
      manifest.readme = 'README.md';
    },
  };
}
