/** A text with `{name}` placeholders, or its plural forms, which are chosen by `{count}`. */
export type Label = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type Labels = Record<string, Label>;

/** Gives texts and numbers in the page's language. */
export interface Localize {
  /** The text of a label, with its placeholders filled in. */
  (name: string, values?: Record<string, string | number>): string;
  number(value: number, decimals?: number): string;
  /** As a stopwatch shows it, such as 1:07.4. */
  time(ms: number, decimals?: number): string;
  /** The nearest `lang`. */
  language(): string;
  /** Whether there is such a label. @internal */
  has(name: string): boolean;
  /** Whether the page has worded this label itself, and not one of the package's languages. @internal */
  isPages(name: string): boolean;
  /** The language of the texts. It is English where the page's has no translation. @internal */
  textLanguage(): string;
}
