import { html, nothing } from 'lit';
import type { Option } from '../../../core/options.js';
import type { Content } from '../widgets.js';
import type { Nav } from '../../input/commands.js';

/** A pad takes a number through its range in at most so many presses. */
const MOST_STEPS = 200;

/** A pad cannot type, so left and right change the focused number. Says whether they did. */
export function stepField(root: ShadowRoot, nav?: Nav): boolean {
  const input = root.querySelector<HTMLInputElement>('[type=number]:focus');
  if (!input || (nav !== 'left' && nav !== 'right')) return false;
  input.stepUp((nav === 'left' ? -1 : 1) * Math.ceil(+input.max / MOST_STEPS));
  return input.dispatchEvent(new Event('change'));
}

export function line(name: string, controls: Content): Content {
  return html`<div class="line" role="group" aria-label=${name}><span .textContent=${name}></span><div class="line">${controls}</div></div>`;
}

export function heading(text: string): Content {
  return html`<p class="title" role="heading" aria-level="2" .textContent=${text}></p>`;
}

/** @param change - Is given a value that the option allows, and answers with an objection if it has one. */
export function field(
  name: string,
  option: Option,
  value: unknown,
  change: (value: unknown) => string | void,
): Content {
  const { min, max, fallback } = option;
  const flag = fallback === false;
  const changed = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const given = flag ? input.checked : input.value;
    // An empty field goes back to the page's setting.
    const { value, problem } = given === '' ? {} : option.read(given);
    input.setCustomValidity('');
    // The browser explains a number that is out of range, in the player's language.
    if (input.validity.valid) input.setCustomValidity(change(problem ? given : value) ?? '');
    input.reportValidity();
  };
  return html`<label class="line"><span .textContent=${name}></span><input
    part="field"
    type=${flag ? 'checkbox' : min === undefined ? 'text' : 'number'}
    min=${min ?? nothing}
    max=${max ?? nothing}
    .checked=${value === true}
    .value=${`${value ?? ''}`}
    @change=${changed}
  /></label>`;
}
