// Writes the types of the tags and events for the DOM and for each framework into `dist/types`, from the manifest.
// The generators on npm would not do: one declares the JSX of nine frameworks at once, another Svelte 4's events.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
const elements = modules.flatMap(({ declarations }) => declarations);

const bothNames = ({ name, fieldName }) => [...new Set([name, fieldName])];
const exactHandler = (event) => `on${event}`;

/**
 * For each framework: what an attribute and an event's handler are called, the type of a tag with those
 * `Props` and what that imports, and the nested declarations that list the tags.
 */
const FRAMEWORKS = {
  // These three set a property if the element has one of that name, and otherwise an attribute, so both names work.
  react: {
    propNames: bothNames,
    handlerName: exactHandler,
    imports: "{ DetailedHTMLProps, HTMLAttributes } from 'react'",
    tag: 'DetailedHTMLProps<HTMLAttributes<Element>, Element> & Props',
    scopes: ["declare module 'react'", 'namespace JSX', 'interface IntrinsicElements'],
  },
  preact: {
    propNames: bothNames,
    handlerName: exactHandler,
    imports: "{ HTMLAttributes } from 'preact'",
    tag: 'Omit<HTMLAttributes<Element>, keyof Props> & Props',
    scopes: ["declare module 'preact'", 'namespace JSX', 'interface IntrinsicElements'],
  },
  svelte: {
    propNames: bothNames,
    handlerName: exactHandler,
    imports: "{ HTMLAttributes } from 'svelte/elements'",
    tag: 'HTMLAttributes<Element> & Props',
    scopes: ["declare module 'svelte/elements'", 'interface SvelteHTMLElements'],
  },
  // Vue's type checker turns `cell-size` into `cellSize`, and `@game-over` into `onGameOver`.
  vue: {
    propNames: ({ fieldName }) => [fieldName],
    handlerName: (event) => `on-${event}`.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
    imports: "{ HTMLAttributes, PublicProps } from 'vue'",
    tag: 'new () => Element & { $props: HTMLAttributes & PublicProps & Props }',
    scopes: ["declare module 'vue'", 'interface GlobalComponents'],
  },
};

const member = (name, type, description, mark = '') => [
  `/** ${description} */`,
  `'${name}'${mark}: ${type};`,
];
const optional = (name, type, description) => member(name, `${type} | undefined`, description, '?');

/** The lines of `body` in braces after each of `scopes`, the first outermost. */
const nest = (scopes, body) =>
  scopes.reduceRight((inner, scope) => [`${scope} {`, ...inner.map((line) => `  ${line}`), '}'], body);

/** Templates may give a number or an object as text, as HTML does. */
function propType({ fieldName, type }, element) {
  const own = `${element.name}['${fieldName}']`;
  if (type.text.startsWith('Record')) return `${own} | string`;
  return /\bnumber\b/.test(type.text) ? `${own} | \`\${number}\`` : own;
}

function frameworkTypes({ propNames, handlerName, imports, tag, scopes }) {
  const propsOf = (element) => [
    ...element.attributes.flatMap((attribute) =>
      propNames(attribute).flatMap((name) =>
        optional(name, propType(attribute, element), attribute.description),
      ),
    ),
    // Such as a form field's `value`, which has no attribute.
    ...element.members
      .filter(({ kind, attribute, readonly }) => kind === 'field' && !attribute && !readonly)
      .flatMap(({ name, description }) => optional(name, `${element.name}['${name}']`, description)),
    ...element.events.flatMap(({ name, description }) =>
      optional(handlerName(name), `Handler<'${name}'>`, description),
    ),
  ];
  const tags = elements.flatMap(({ tagName, name, description }) =>
    member(tagName, `Tag<${name}, ${name}Props>`, description),
  );
  return [
    `import type ${imports};`,
    `import type { GameEventMap, ${elements.map(({ name }) => name).join(', ')} } from '../index.js';`,
    'type Handler<Name extends keyof GameEventMap> = (event: GameEventMap[Name]) => void;',
    `type Tag<Element extends HTMLElement, Props> = ${tag};`,
    ...elements.flatMap((element) => nest([`interface ${element.name}Props`], propsOf(element))),
    ...nest(scopes, tags),
    'export {};',
  ];
}

/** The event maps of elements, `document` and `window` all extend `GlobalEventHandlersEventMap`. */
function globalEvents() {
  const events = new Map(elements.flatMap(({ events }) => events).map((event) => [event.name, event]));
  const members = [...events.values()].flatMap(({ name, description }) =>
    member(name, `GameEventMap['${name}']`, description),
  );
  return [
    "import type { GameEventMap } from '../element/public-types.js';",
    ...nest(['declare global', 'interface GlobalEventHandlersEventMap'], members),
  ];
}

const write = (file, lines) => writeFileSync(`dist/types/${file}`, `${lines.join('\n')}\n`);
mkdirSync('dist/types', { recursive: true });

for (const [name, framework] of Object.entries(FRAMEWORKS)) {
  write(`${name}.d.ts`, frameworkTypes(framework));
  // An empty module, so that a bare import of the types resolves.
  write(`${name}.js`, ['export {};']);
}

// Each entry that registers a tag brings the events of all three along, as a page may listen for any of them.
write('events.d.ts', globalEvents());
for (const { tagName } of elements) appendFileSync(`dist/${tagName}.d.ts`, "import './types/events.js';\n");
