// The rows of the menu. Each has its label on one side and its control on the other.
import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Option } from '../../../core/options.js';
import type { Nav } from '../../input/commands.js';
import { ICONS } from '../icons.js';
import { icon, type Content } from '../widgets.js';

/** A gamepad takes a number through its range in at most so many presses. */
const MAX_STEPS = 200;
/** A number with no more values than this gets buttons for less and more. */
const MAX_STEPPER_VALUES = 50;

export interface ChoiceButton {
  text: string;
  picture?: string;
  selected: boolean;
  disabled?: boolean;
  choose(): unknown;
}

function stepInput(input: HTMLInputElement, direction: number): void {
  input.stepUp(direction * Math.ceil(+input.max / MAX_STEPS));
  input.dispatchEvent(new Event('change'));
}

/** A gamepad cannot type, so left and right change the focused number. Returns whether they did. */
export function stepFocusedField(root: ShadowRoot, nav?: Nav): boolean {
  const input = root.querySelector<HTMLInputElement>('[type=number]:focus');
  if (!input || (nav !== 'left' && nav !== 'right')) return false;
  stepInput(input, nav === 'left' ? -1 : 1);
  return true;
}

export function row(name: string, controls: Content, stacked = false): Content {
  return html`<div class=${classMap({ line: true, stacked })} role="group" aria-label=${name}>
    <span .textContent=${name}></span><div class="values">${controls}</div>
  </div>`;
}

/** A row of buttons, of which one is selected. A button that does not apply keeps its place, so that nothing moves. */
export function choiceRow(name: string, choices: ChoiceButton[]): Content {
  const buttons = choices.map(
    ({ text, picture, selected, disabled, choose }) => html`<button
      part="button choice"
      aria-pressed=${selected && !disabled}
      aria-disabled=${disabled || nothing}
      @click=${(): unknown => selected || disabled || choose()}
    >${picture && icon(picture)}<span .textContent=${text}></span></button>`,
  );
  return row(name, buttons, true);
}

/**
 * A check box, a number or a text.
 * @param change - Gets the new value, and returns an objection if it has one.
 */
export function field(
  name: string,
  option: Option,
  value: unknown,
  change: (value: unknown) => string | void,
  disabled = false,
): Content {
  const { min, max, fallback } = option;
  const isFlag = fallback === false;
  const changed = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const given = isFlag ? input.checked : input.value;
    // An empty field goes back to the page's setting.
    const { value, problem } = given === '' ? {} : option.read(given);
    input.setCustomValidity('');
    // The browser explains a number that is out of range, in the player's language.
    if (input.validity.valid) input.setCustomValidity(change(problem ? given : value) ?? '');
    input.reportValidity();
  };
  const hasSteppers = min !== undefined && (max as number) - min < MAX_STEPPER_VALUES;
  // These are for pointers only. Keys and screen readers have the input's own arrows.
  const stepper = (direction: number, path: string): Content => {
    const step = (event: Event): void => {
      event.preventDefault();
      const input = (event.currentTarget as Element).parentElement?.querySelector('input');
      if (input && !disabled) stepInput(input, direction);
    };
    return hasSteppers
      ? html`<span class="step" aria-hidden="true" @click=${step}>${icon(path)}</span>`
      : null;
  };
  return html`<label class=${classMap({ line: true, disabled })}>
    <span .textContent=${name}></span>
    <span class="values">${stepper(-1, ICONS.fewer)}<input
      part="field"
      type=${isFlag ? 'checkbox' : min === undefined ? 'text' : 'number'}
      min=${ifDefined(min)}
      max=${ifDefined(min === undefined ? undefined : max)}
      ?disabled=${disabled}
      .checked=${value === true}
      .value=${`${value ?? ''}`}
      @change=${changed}
    />${stepper(1, ICONS.more)}</span>
  </label>`;
}

/** A part of the menu that is folded away until it is opened. */
export function folded(name: string, title: string, content: Content): Content {
  return html`<details part="menu-section ${name}">
    <summary><span .textContent=${title}></span>${icon(ICONS.down)}</summary>
    <div class="lines">${content}</div>
  </details>`;
}
