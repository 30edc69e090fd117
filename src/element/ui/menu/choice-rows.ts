import type { Values } from '../../../core/options.js';
import { attributeName, type Settings } from '../../settings/settings.js';
import type { Localize } from '../labels.js';
import type { Content } from '../widgets.js';
import type { Choices } from './choices.js';
import { choiceRow, field } from './fields.js';

/** Pictures for what many games have: three sizes of board, and each kind of rival. */
const SIZE_PICTURES = [
  'M8 8h8v8H8zM12 8v8M8 12h8',
  'M6 6h12v12H6zM10 6v12M14 6v12M6 10h12M6 14h12',
  'M3 3h18v18H3zM7.5 3v18M12 3v18M16.5 3v18M3 7.5h18M3 12h18M3 16.5h18',
];
const RIVAL_PICTURES: Record<string, string> = {
  none: 'M12 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M5 20a7 6 0 0 1 14 0',
  best: 'M8 4h8v5a4 4 0 0 1-8 0zM8 6H4.5a3.5 4 0 0 0 4 4.5M16 6h3.5a3.5 4 0 0 1-4 4.5M12 13v7M8 20h8',
  bot: 'M5 8h14v11H5zM12 8V4M9 12v1.5M15 12v1.5M10 16h4M2 12v3M22 12v3',
  human:
    'M7.5 6a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4M16.5 6a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4M2.5 19a4.75 4.5 0 0 1 9.5 0 4.75 4.5 0 0 1 9.5 0',
};

interface Dependencies {
  settings: Settings;
  choices: Choices;
  localize: Localize;
  /** The game's own pictures, by value. */
  pictures: Record<string, string>;
  /** Returns an objection if the choice is refused. */
  pick(choice: Values): string | void;
}

function renderAlternatives(
  name: string,
  alternatives: Values[],
  { choices, localize, pictures, pick }: Dependencies,
): Content {
  const { values } = choices;
  const current = name === 'skill' ? choices.resolve({})?.skill : values[name];
  const matters = choices.differ(alternatives);
  const buttons = alternatives.map((choice, index) => {
    const shared = { disabled: !matters || !choices.accepts(choice), choose: () => pick(choice) };
    if (choices.isBoardSize(name)) {
      const selected = choice.cols === values.cols && choice.rows === values.rows;
      return { ...shared, selected, text: `${choice.cols}×${choice.rows}`, picture: SIZE_PICTURES[index] };
    }
    const value = choice[name] as string | number | null;
    const selected = value === current;
    if (typeof value === 'number')
      return { ...shared, selected, text: `${value.toLocaleString(localize.language())}×` };
    // A game can name the absence of a value, as `no-rival` does.
    const absent = `no-${attributeName(name)}`;
    const label = value ?? (localize.has(absent) ? absent : 'none');
    const picture = (name === 'rival' ? RIVAL_PICTURES : pictures)[value ?? 'none'];
    return { ...shared, selected, text: localize(label), picture };
  });
  return choiceRow(localize(attributeName(name)), buttons);
}

function renderField(name: string, { settings, choices, localize, pick }: Dependencies): Content {
  const option = { ...settings.table[name] };
  // Each rule set has its own number of levels.
  if (name === 'level') while (option.max! > 1 && !choices.accepts({ level: option.max })) option.max!--;
  const extremes = option.fallback === false ? [false, true] : name === 'level' && [1, option.max];
  const disabled = !!extremes && !choices.differ(extremes.map((value) => ({ [name]: value })));
  return field(
    localize(attributeName(name)),
    option,
    choices.values[name],
    (value) => pick({ [name]: value }),
    disabled,
  );
}

/** The row of one option that the page lets a player choose. */
export function renderChoice(name: string, dependencies: Dependencies): Content {
  const alternatives = dependencies.choices.alternatives(name);
  return alternatives
    ? renderAlternatives(name, alternatives, dependencies)
    : renderField(name, dependencies);
}
