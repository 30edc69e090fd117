import type { ReactiveElement } from 'lit';
import type { Option, OptionTable } from '../../core/options.js';
import { attributeName, type Settings } from './settings.js';

/** Too large or too structured to write back to an attribute. */
const UNREFLECTED = ['board', 'keys', 'labels'];

/** Whether the attribute means something by being present. `share` may also hold a text. */
const isFlag = (option: Option): boolean => option.fallback === false || 'keepsEmpty' in option;

/** An empty attribute is `true`. An empty text in the property is `false`, as on native elements: Preact unsets with it. */
const flagConverter = { fromAttribute: (text: string | null): unknown => text === '' || text };

/**
 * Lit reflects at the next update, but native elements do it at once, and Vue relies on that: it unsets a number by
 * writing 0 and then removing the attribute.
 */
function reflect(element: HTMLElement, attribute: string, option: Option, given: unknown): void {
  if (option.fallback === false) element.toggleAttribute(attribute, !!given);
  else if (typeof given === 'boolean' && 'keepsEmpty' in option) element.toggleAttribute(attribute, given);
  else if (given == null) element.removeAttribute(attribute);
  else if (typeof given === 'string' || typeof given === 'number') {
    if (element.getAttribute(attribute) !== String(given)) element.setAttribute(attribute, String(given));
  }
}

/** Declares a reactive property and an attribute for each option. The values live in the element's settings. */
export function createOptionProperties<Element extends ReactiveElement>(
  elementClass: typeof ReactiveElement,
  table: OptionTable,
  settingsOf: (element: Element) => Settings,
): void {
  const { prototype } = elementClass;
  for (const [name, option] of Object.entries(table)) {
    const attribute = attributeName(name);
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Element): unknown {
        const value = settingsOf(this).page[name];
        return isFlag(option) ? value === '' || (value ?? false) : value;
      },
      set(this: Element, given: unknown): void {
        if (given === '' && isFlag(option)) given = false;
        // After its 0, Vue removes an attribute called `cellSize`, which leaves `cell-size` as it is.
        if (given === 0 && attribute !== name && ((option.min ?? 0) > 0 || option.fallback === 0))
          given = null;
        settingsOf(this).set(name, given);
        if (!UNREFLECTED.includes(name)) reflect(this, attribute, option, given);
      },
    });
    elementClass.createProperty(name, { attribute, ...(isFlag(option) && { converter: flagConverter }) });
    // Frameworks bind `show-ids` as a property if there is one of that name. As an attribute, false would turn it on.
    if (attribute !== name) {
      Object.defineProperty(prototype, attribute, Object.getOwnPropertyDescriptor(prototype, name)!);
    }
  }
}
