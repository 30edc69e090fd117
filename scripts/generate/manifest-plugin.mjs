// An analyzer plugin that leaves only what a user can reach: complete tags, in the published modules.
import { describeAttributes } from './attributes.mjs';
import { ELEMENTS, usedCssProperties } from './games.mjs';

export function publicInterface() {
  const eventTypes = new Map();

  /** The members that users may touch, with `StateOf<Rules>` and the like replaced by this game's types. */
  function publicMembers({ tagName, members }) {
    // The analyzer takes each assignment in a constructor for a field. A declared one has a type.
    const visible = members.filter(
      (it) => (it.privacy ?? 'public') === 'public' && (it.kind === 'method' || it.type),
    );
    const spellOut = (generic) => {
      const type = ELEMENTS[tagName].types[generic];
      if (!type) throw new Error(`games.mjs does not say what ${generic} is in <${tagName}>.`);
      return type;
    };
    return JSON.parse(JSON.stringify(visible), (key, value) =>
      key === 'text' ? value.replace(/\w+<Rules>/g, spellOut) : value,
    );
  }

  function describeElement(found) {
    const { name, tagName, description } = found;
    // The manifest has no module for the base class, so nothing may point at it.
    const own = (items) => items.map(({ inheritedFrom, ...item }) => item);
    const members = own(publicMembers(found));
    const attributes = describeAttributes(ELEMENTS[tagName].attributes, members);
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
      slots: own(found.slots ?? []),
      cssParts: own(found.cssParts),
      cssProperties: own(found.cssProperties).map((it) => ({ ...it, default: cssDefaults.get(it.name) })),
    };
  }

  return {
    name: 'public-interface',

    collectPhase({ ts, node }) {
      if (ts.isInterfaceDeclaration(node) && node.name.text === 'GameEventMap') {
        for (const { name, type } of node.members) eventTypes.set(name.text, type.getText());
      }
    },

    packageLinkPhase({ customElementsManifest: manifest }) {
      const declarations = manifest.modules.flatMap((module) => module.declarations);
      const modules = Object.keys(ELEMENTS).map((tag) => {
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
