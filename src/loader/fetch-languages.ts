import { Late, languageFiles } from '../element/late.js';
import { localeFor } from './languages.js';

const files: Record<string, Late<unknown>> = {};

/** Lets the elements fetch the texts of the language that they find themselves in. */
export function fetchLanguages(): void {
  languageFiles.find = (language): Late<unknown> | undefined => {
    const name = localeFor(language);
    return name ? (files[name] ??= new Late(() => import(`../locales/${name}.js`))) : undefined;
  };
}
