// Turns the manifest's attributes and picture properties into form controls, and the form back into values.
import { create } from './dom.js';

const EXAMPLES = {
  keys: '{"pause": ["KeyB"]}',
  labels: '{"play": "Jouer"}',
  goal: 'score:10',
  board: 'One row a line',
};
const PICTURE_EXAMPLE = '"🍋" or url(…)';

/** The manifest gives defaults as source code, such as `'auto'` or `null`. */
export const defaultText = (attribute) => attribute.default?.replace(/^null$|'/g, '') ?? '';

/** Others with keywords take a list of them, or a number. */
const takesOneWord = ({ keywords, type }) => keywords && !/\b(string|number)\b/.test(type?.text);

export const isPicture = (name) => name.endsWith('-image');

function createSelect(attribute, value) {
  const fallback = defaultText(attribute);
  // A word from the address stays, to be marked, even if it is none of the keywords.
  const words = new Set([...(fallback ? [] : ['']), ...attribute.keywords, value || fallback]);
  // The default has the empty value, which keeps it out of the code to copy.
  const option = (word) => {
    const selected = word === (value || fallback) ? '' : undefined;
    return create('option', { value: word === fallback ? '' : word, selected }, word || 'none');
  };
  return create('select', {}, ...[...words].map(option));
}

/** A flag that may also hold a text, as `share` may hold a URL. */
const takesText = ({ type }) => /\bboolean\b/.test(type?.text) && /\bstring\b/.test(type.text);

function createCheckbox(attribute, value) {
  return create('input', { type: 'checkbox', checked: value, value: (takesText(attribute) && value) || '' });
}

/** The text of such a flag. Typing one turns the flag on. */
function createFlagText({ name }, checkbox) {
  const label = `${name}: a URL, if you want one`;
  const input = create('input', {
    class: 'wide',
    value: checkbox.value,
    placeholder: 'URL (optional)',
    'aria-label': label,
  });
  input.addEventListener('change', () =>
    Object.assign(checkbox, { value: input.value.trim(), checked: true }),
  );
  return input;
}

function createControl(attribute, value) {
  const { name, type, min } = attribute;
  if (/\bboolean\b/.test(type?.text)) return createCheckbox(attribute, value);
  if (takesOneWord(attribute)) return createSelect(attribute, value);
  const placeholder = isPicture(name) ? PICTURE_EXAMPLE : (EXAMPLES[name] ?? defaultText(attribute));
  const text = { placeholder, spellcheck: false, autocapitalize: 'off' };
  if (name === 'board') return create('textarea', { ...text, rows: 4, wrap: 'off' }, value ?? '');
  // Not `type="number"`, which would keep a bad value from the game and so from being named.
  return create('input', { ...text, value, inputmode: min === undefined ? undefined : 'decimal' });
}

function describe(attribute) {
  const { description, keywords, min, max } = attribute;
  if (min !== undefined) return `${description} From ${min} to ${max.toLocaleString('en')}.`;
  if (keywords && !takesOneWord(attribute)) return `${description} Words: \`${keywords.join(' ')}\`.`;
  return description;
}

/** A labelled control that starts at `value`, which is undefined for an attribute that is not set. */
export function createField(attribute, value) {
  const { name } = attribute;
  const control = createControl(attribute, value);
  Object.assign(control, { name, id: `field-${name}` });
  control.setAttribute('aria-describedby', `fault-${name} about-${name}`);
  const about = describe(attribute)
    .split('`')
    .map((part, i) => (i % 2 ? create('code', {}, part) : part));
  return create(
    'div',
    { class: 'field' },
    create('label', { for: control.id }, name),
    control,
    create('p', { id: `about-${name}` }, ...about),
    takesText(attribute) ? createFlagText(attribute, control) : '',
    create('p', { id: `fault-${name}`, class: 'fault', 'aria-live': 'polite' }),
  );
}

/** Says at a control what is wrong with its value. An empty message takes the mark away. */
export function markField(control, message) {
  control.setAttribute('aria-invalid', !!message);
  control.parentElement.querySelector('.fault').textContent = message;
}

/** The values that are set in the controls under `parent`, by name. */
export function readFields(parent) {
  const set = [...parent.querySelectorAll('[name]')].flatMap(({ name, type, checked, value }) => {
    if (type === 'checkbox') return checked ? [[name, value]] : [];
    return value ? [[name, value]] : [];
  });
  return Object.fromEntries(set);
}
