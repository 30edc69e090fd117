import { fullNameOf } from '../element/ui/localize.js';

/** The files in `locales`. */
export const LANGUAGES = ['ar', 'de', 'es', 'fr', 'it', 'ja', 'ko', 'nl', 'pl', 'pt', 'ru', 'tr', 'zh-Hans'];

/** The file that speaks a page's language, if there is one. */
export function localeFor(language: string): string | undefined {
  return LANGUAGES.find((name) => fullNameOf(language).includes(name.toLowerCase()));
}
