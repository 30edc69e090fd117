/** Makes an element. Children that are strings become text nodes, so no one's text is ever read as markup. */
export function create(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

export const byId = (id) => document.getElementById(id);

/** A radio button for a `.choices` group. */
export function createChoice(name, value, title, attributes) {
  return create('label', attributes, create('input', { type: 'radio', name, value }), title);
}
