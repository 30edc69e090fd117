import type { OptionTable, Values } from '../../core/options.js';
import { attributeName } from './settings.js';

/** Too large or too structured to write back to an attribute. */
const UNREFLECTED = ['board', 'keys', 'labels'];

/** As native elements do. Vue relies on it: it unsets a number by writing 0 and removing the attribute. */
export function reflect(element: HTMLElement, table: OptionTable, name: string, given: unknown): void {
  if (UNREFLECTED.includes(name)) return;
  const attribute = attributeName(name);
  if (table[name].fallback === false) element.toggleAttribute(attribute, given === '' || !!given);
  else if (given == null) element.removeAttribute(attribute);
  else if (typeof given === 'string' || typeof given === 'number')
    element.setAttribute(attribute, `${given}`);
}

/** A property set before the element was defined hides the accessor of the same name. */
export function adoptEarlyProperties(element: object, table: OptionTable): void {
  const own = element as Values;
  for (const name of Object.keys(table).filter((name) => Object.hasOwn(own, name))) {
    const given = own[name];
    delete own[name];
    own[name] = given;
  }
}
