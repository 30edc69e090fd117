/** A text with `{name}` placeholders, or its plural forms, which are chosen by `{count}`. */
export type Label = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type Labels = Record<string, Label>;

/** Gives the text of a label, with its placeholders filled in. */
export type Say = (name: string, values?: Record<string, string | number>) => string;

export const SHELL_LABELS: Labels = {
  score: 'Score',
  best: 'Best',
  level: 'Level',
  play: 'Play',
  pause: 'Pause',
  resume: 'Resume',
  restart: 'Restart',
  mute: 'Mute',
  ok: 'OK',
  close: 'Close',
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  'pause-question': 'Pause, continue?',
  'lost-question': 'Game Over, New Game?',
  'won-question': 'You Win, New Game?',
  'new-best': 'New best!',
  won: 'You win. Score: {count}',
  lost: 'Game over. Score: {count}',
  'level-reached': 'Level {count}',
  started: 'Game started',
  paused: 'Paused',
  resumed: 'Resumed',
  back: 'Back',
  forward: 'Forward',
  position: 'Position',
  'position-of': '{position} of {length}',
  rate: 'Playback speed {rate}×',
  error: '{message}',
  // Any `KeyboardEvent.code` can be a label, and then names that key.
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

function pluralForm(count: number, element: Element): Intl.LDMLPluralRule {
  // The language may be declared outside the shadow trees that the element is in.
  const declared = element.closest('[lang]');
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  if (!declared && host) return pluralForm(count, host);
  try {
    return new Intl.PluralRules(declared?.getAttribute('lang') || 'en').select(count);
  } catch {
    // Pages do have malformed languages, such as en_GB.
    return count === 1 ? 'one' : 'other';
  }
}

/** A page's own labels take their plural rules from the page's language; the built-in ones are English. */
export function createSay(element: Element, ownLabels: () => Labels, defaults: Labels): Say {
  return (name, values = {}) => {
    const own = ownLabels()[name];
    const label = own ?? defaults[name] ?? name;
    const count = Number(values.count);
    const text =
      typeof label === 'string'
        ? label
        : (label[own ? pluralForm(count, element) : count === 1 ? 'one' : 'other'] ?? label.other);
    return text.replace(/\{(\w+)\}/g, (placeholder, key: string) => String(values[key] ?? placeholder));
  };
}

/** What is printed on a key. */
export function keyName(say: Say, code: string): string {
  const name = say(code);
  return name === code ? code.replace(/^(Key|Digit)|(?<=.)(Left|Right)$/, '') : name;
}

/** Every command with its keys, as a sentence for screen readers. */
export function describeKeys(say: Say, keys: Record<string, string[]>): string {
  return Object.entries(keys)
    .filter(([, codes]) => codes.length)
    .map(([command, codes]) => `${say(command)}: ${codes.map((code) => keyName(say, code)).join(', ')}.`)
    .join(' ');
}

/** As a stopwatch shows it, such as 1:07.4. */
export function formatTime(ms: number, decimals = 1): string {
  const seconds = String(Math.floor(ms / 1000) % 60).padStart(2, '0');
  const fraction = String(ms % 1000)
    .padStart(3, '0')
    .slice(0, decimals);
  return `${Math.floor(ms / 60_000)}:${seconds}.${fraction}`;
}
