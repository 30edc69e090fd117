import { create } from './dom.js';

const MAX_ENTRIES = 50;

/** Puts a game's event at the top of a list. */
export function logEvent(list, { type, detail }) {
  // Every event names its game, and only one is on stage.
  const { game, ...rest } = detail;
  const fields = Object.entries(rest).map(([name, value]) => `${name}:\u00a0${JSON.stringify(value)}`);
  list.prepend(create('li', { class: type }, create('b', {}, type), ' ', fields.join(', ')));
  list.children[MAX_ENTRIES]?.remove();
}
