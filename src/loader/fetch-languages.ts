// Lets the elements fetch the locale for their `lang`. It must run before a tag is registered.
import { setLanguageLoader } from '../element/ui/language-loader.js';
import { localeFor } from './languages.js';

const failures = new Map<string, number>();

/** A browser may remember a failed import by its URL, so each retry has a new query. */
function importLocale(name: string): Promise<unknown> {
  const retry = failures.get(name) ?? 0;
  // The build puts this code in `chunks`, which is beside `locales`.
  const url = new URL(`../locales/${name}.js${retry ? `?retry=${retry}` : ''}`, import.meta.url);
  return import(url.href).catch((error: unknown) => {
    failures.set(name, retry + 1);
    throw error;
  });
}

setLanguageLoader((language) => {
  const name = localeFor(language);
  return name ? importLocale(name) : undefined;
});
