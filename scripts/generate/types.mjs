// The TypeScript declarations of the tags and events: for the DOM, React and Vue.
import { fillSections } from './sections.mjs';

const BANNER = '// Written by `npm run generate` from custom-elements.json.';

const member = (name, type, description, mark = '') => `/** ${description} */\n'${name}'${mark}: ${type};`;
const optional = (name, type, description) => member(name, `${type} | undefined`, description, '?');
const lines = (items, spell) => items.flatMap(spell).join('\n');

/** Templates may give a number or an object as text, as HTML does. */
function propType({ fieldName, type }, element) {
  const asText = /\bnumber\b/.test(type.text)
    ? ' | `${number}`'
    : type.text.startsWith('Record')
      ? ' | string'
      : '';
  return `${element.name}['${fieldName}']${asText}`;
}

function propsInterface(element, namesOf, handlerName) {
  return `interface ${element.name}Props {
    ${lines(element.attributes, (attribute) =>
      namesOf(attribute).map((name) => optional(name, propType(attribute, element), attribute.description)),
    )}
    ${lines(element.events, ({ name, description }) => optional(handlerName(name), `Handler<'${name}'>`, description))}
  }`;
}

function frameworkPreamble(elements) {
  return `import type { GameEventMap, ${elements.map(({ name }) => name)} } from './index.js';

    type Handler<Name extends keyof GameEventMap> = (event: GameEventMap[Name]) => void;`;
}

/** React sets a property if the element has one of that name, and otherwise an attribute, so both names work. */
function react(elements) {
  const namesOf = ({ name, fieldName }) => [...new Set([name, fieldName])];
  return `${BANNER}
    import type { DetailedHTMLProps, HTMLAttributes } from 'react';
    ${frameworkPreamble(elements)}

    type Tag<Element, Props> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & Props;

    ${elements.map((element) => propsInterface(element, namesOf, (event) => `on${event}`)).join('\n\n')}

    declare module 'react' {
      namespace JSX {
        interface IntrinsicElements {
          ${lines(elements, ({ tagName, name, description }) => member(tagName, `Tag<${name}, ${name}Props>`, description))}
        }
      }
    }`;
}

/** Vue's type checker turns `cell-size` into `cellSize`, and `@game-over` into `onGameOver`. */
function vue(elements) {
  const handlerName = (event) => `on-${event}`.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  return `${BANNER}
    import type { HTMLAttributes, PublicProps } from 'vue';
    ${frameworkPreamble(elements)}

    type Tag<Element, Props> = new () => Element & { $props: HTMLAttributes & PublicProps & Props };

    ${elements.map((element) => propsInterface(element, ({ fieldName }) => [fieldName], handlerName)).join('\n\n')}

    declare module 'vue' {
      interface GlobalComponents {
        ${lines(elements, ({ tagName, name, description }) => member(tagName, `Tag<${name}, ${name}Props>`, description))}
      }
    }`;
}

function globalEvents(elements) {
  const events = new Map(elements.flatMap(({ events }) => events).map((event) => [event.name, event]));
  return `${BANNER}
    import type { GameEventMap } from './events.js';

    declare global {
      // The event maps of elements, \`document\` and \`window\` all extend this one.
      interface GlobalEventHandlersEventMap {
        ${lines([...events.values()], ({ name, description }) => member(name, `GameEventMap['${name}']`, description))}
      }
    }`;
}

function entry({ tagName, name }) {
  const file = `src/${tagName}.ts`;
  const tag = `declare global {\ninterface HTMLElementTagNameMap {\n'${tagName}': ${name};\n}\n}`;
  return [file, fillSections(file, { tag })];
}

/** The text of each file, by path. */
export function typeFiles(elements) {
  return {
    ...Object.fromEntries(elements.map(entry)),
    'src/shell/global-events.ts': globalEvents(elements),
    'src/react.ts': react(elements),
    'src/vue.ts': vue(elements),
  };
}
