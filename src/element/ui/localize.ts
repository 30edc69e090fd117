import type { Label, Labels, Localize } from './labels.js';
import { matchesLanguage } from './language-tags.js';

/** Texts for all elements on a page. Without `lang` or `game`, they apply to any language or game. */
interface LabelSet {
  lang?: string;
  game?: string;
  labels: Labels;
  /** It comes from one of the package's language files. */
  builtIn?: boolean;
}

export interface LabelSources {
  /** The element's tag name. */
  game: string;
  /** The nearest `lang`, in its canonical spelling. */
  language(): string;
  /** The element's `labels`. */
  own(): Labels;
  english: Labels;
}

export const LABELS_ADDED = 'arcade-labels';

/**
 * A page and its language files add to a plain global list, so they can load before or after the elements, and every
 * copy of the package sees the same texts. A later set wins.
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

/** Creating an `Intl` object costs far more than using it. */
function cached<Key extends unknown[], Value>(create: (...key: Key) => Value): (...key: Key) => Value {
  const values = new Map<string, Value>();
  return (...key) => {
    const name = key.join();
    if (!values.has(name)) values.set(name, create(...key));
    return values.get(name) as Value;
  };
}

const pluralRules = cached((language: string) => new Intl.PluralRules(language));
const numberFormat = cached(
  (language: string, decimals: number, digits: number) =>
    new Intl.NumberFormat(language, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
      minimumIntegerDigits: digits,
      useGrouping: 'min2',
    }),
);

/** A label comes from the element's `labels`, else from the page's sets for its language, else in English. */
export function createLocalize({ game, language, own, english }: LabelSources): Localize {
  const applies = (set: LabelSet): boolean =>
    (set.game ?? game) === game && (!set.lang || matchesLanguage(language(), set.lang));

  function number(value: number, decimals = 0, digits = 1): string {
    return numberFormat(language(), decimals, digits).format(value);
  }

  const setWith = (name: string): LabelSet | undefined =>
    labelSets().findLast((set) => set.labels?.[name] && applies(set));
  const has = (name: string): boolean => name in own() || name in english || !!setWith(name);
  const isPages = (name: string): boolean => name in own() || !(setWith(name) ?? { builtIn: true }).builtIn;

  function localize(name: string, values: Record<string, string | number> = {}): string {
    const translated = own()[name] ?? setWith(name)?.labels[name];
    const label: Label = translated ?? english[name] ?? name;
    const pluralForm = (): Intl.LDMLPluralRule =>
      pluralRules(translated ? language() : 'en').select(Number(values.count));
    const text = typeof label === 'string' ? label : (label[pluralForm()] ?? label.other);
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

  function textLanguage(): string {
    const translated = Object.keys(own()).length || labelSets().some(applies);
    return translated || matchesLanguage(language(), 'en') ? language() : 'en';
  }

  return Object.assign(localize, { has, isPages, language, textLanguage, number, time });
}
