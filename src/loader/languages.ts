import { matchesLanguage } from '../element/ui/language-tags.js';

/** The files in `locales`. */
export const LANGUAGES = ['ar', 'de', 'es', 'fr', 'it', 'ja', 'ko', 'nl', 'pl', 'pt', 'ru', 'tr', 'zh-Hans'];

/** The name of the locale for a canonical language tag, if there is one. */
export function localeFor(language: string): string | undefined {
  return LANGUAGES.find((name) => matchesLanguage(language, name));
}
