// Turns the manifest's attributes into form controls, and the form back into attributes.
import { create } from './dom.js';

const EXAMPLES = { keys: '{"pause": ["KeyB"]}', labels: '{"play": "Jouer"}' };

/** The manifest gives defaults as source code, such as `'auto'` or `null`. */
const defaultText = (attribute) => attribute.default.replace(/^null$|'/g, '');

function createControl(attribute, opening) {
  const { name, type, keywords, min, max, maxLength } = attribute;
  const fallback = defaultText(attribute);
  if (type.text === 'boolean') return create('input', { type: 'checkbox', checked: opening });
  if (keywords && !type.text.includes('number')) {
    // The default has the empty value, which keeps it out of the code to copy.
    const option = (word) => {
      const selected = word === (opening ?? fallback) ? '' : undefined;
      return create('option', { value: word === fallback ? '' : word, selected }, word || 'none');
    };
    return create('select', {}, ...(fallback ? keywords : ['', ...keywords]).map(option));
  }
  const kind =
    min === undefined
      ? { maxlength: maxLength, spellcheck: false, autocapitalize: 'off' }
      : { type: 'number', min, max, step: Number.isInteger(min) ? 1 : min };
  return create('input', { ...kind, value: opening, placeholder: EXAMPLES[name] ?? fallback });
}

/** A labelled control that starts at `opening`, which is undefined for an attribute that is not set. */
export function createField(attribute, opening) {
  const { name, description, min, max } = attribute;
  const control = createControl(attribute, opening);
  Object.assign(control, { name, id: `field-${name}` });
  control.setAttribute('aria-describedby', `about-${name}`);
  const about = `${description}${min === undefined ? '' : ` From ${min} to ${max}.`}`
    .split('`')
    .map((part, i) => (i % 2 ? create('code', {}, part) : part));
  return create(
    'div',
    { class: 'field' },
    create('label', { for: control.id }, name),
    control,
    create('p', { id: `about-${name}` }, ...about),
  );
}

/** The attributes that the form sets, by name. */
export function readFields(form) {
  const set = [...form.querySelectorAll('[name]')].flatMap(({ name, type, checked, value }) => {
    if (type === 'checkbox') return checked ? [[name, '']] : [];
    return value ? [[name, value]] : [];
  });
  return Object.fromEntries(set);
}
