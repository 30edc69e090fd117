import type { Label, Labels, Say } from './labels.js';

/** Texts for all elements on a page: of one language and one game, or else of any. */
interface LabelSet {
  lang?: string;
  game?: string;
  labels: Labels;
}

export const LABELS_ADDED = 'arcade-labels';

/**
 * A page and its language files add to a plain global list, so they can load before the elements or after them,
 * and every copy of the package sees the same. A later set wins.
 */
function labelSets(): LabelSet[] {
  const sets = ((globalThis as { arcadeLabels?: LabelSet[] }).arcadeLabels ??= []);
  if (!Object.hasOwn(sets, 'push')) {
    sets.push = (...added): number => {
      sets.splice(sets.length, 0, ...added);
      dispatchEvent(new Event(LABELS_ADDED));
      return sets.length;
    };
  }
  return sets;
}

/** The language may be declared outside the shadow trees that the element is in. */
function languageAt(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  const declared = element.closest('[lang]')?.getAttribute('lang');
  if (declared == null && host) return languageAt(host);
  try {
    return Intl.getCanonicalLocales(declared?.replace('_', '-') || 'en')[0];
  } catch {
    // Pages do have malformed languages.
    return 'en';
  }
}

/** Making an `Intl` object costs far more than using it. */
function cached<Value>(make: (...key: string[]) => Value): (...key: string[]) => Value {
  const made = new Map<string, Value>();
  return (...key) => made.get(`${key}`) ?? (made.set(`${key}`, make(...key)).get(`${key}`) as Value);
}

const pluralsOf = cached((language) => new Intl.PluralRules(language));
/** With the script and the region spelt out, so that `zh` and `zh-CN` find `zh-Hans`, and `zh-TW` does not. */
export const fullNameOf = cached((language) => {
  const { language: base, script, region } = new Intl.Locale(language).maximize();
  return [base, `${base}-${script}`, `${base}-${region}`, language].map((name) => name.toLowerCase());
});
const numbersOf = cached(
  (language, decimals, digits) =>
    new Intl.NumberFormat(language, {
      minimumFractionDigits: +decimals,
      maximumFractionDigits: +decimals,
      minimumIntegerDigits: +digits,
      useGrouping: 'min2',
    }),
);

/** A label comes from the element's `labels`, else from the page's sets for its language, else in English. */
export function createSay(
  element: Element,
  ownLabels: () => Labels,
  english: Labels,
): Say & { forget(): void } {
  let known: string | undefined;
  const language = (): string => (known ??= languageAt(element));
  const number = (value: number, decimals = 0, digits = 1): string =>
    numbersOf(language(), `${decimals}`, `${digits}`).format(value);
  const applies = ({ lang, game }: LabelSet): boolean =>
    (game ?? element.localName) === element.localName &&
    (!lang || fullNameOf(language()).includes(lang.toLowerCase()));

  function say(name: string, values: Record<string, string | number> = {}): string {
    const own =
      ownLabels()[name] ?? labelSets().findLast((set) => set.labels?.[name] && applies(set))?.labels[name];
    const label: Label = own ?? english[name] ?? name;
    const formOf = (): Intl.LDMLPluralRule => pluralsOf(own ? language() : 'en').select(Number(values.count));
    const text = typeof label === 'string' ? label : (label[formOf()] ?? label.other);
    return String(text).replace(/\{(\w+)\}/g, (placeholder, key: string) => {
      const value = values[key] ?? placeholder;
      return typeof value === 'number' ? number(value, value % 1 ? 1 : 0) : value;
    });
  }

  function time(ms: number, decimals = 1): string {
    const unitMs = 10 ** (3 - decimals);
    const seconds = (Math.floor((ms % 60_000) / unitMs) * unitMs) / 1000;
    return `${number(Math.floor(ms / 60_000))}:${number(seconds, decimals, 2)}`;
  }

  return Object.assign(say, { language, number, time, forget: () => void (known = undefined) });
}
