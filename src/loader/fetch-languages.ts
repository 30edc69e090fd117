import { Late, languageFiles } from '../shell/late.js';
import { localeFor } from './languages.js';

const files: Record<string, Late<unknown>> = {};

languageFiles.find = (language): Late<unknown> | undefined => {
  const name = localeFor(language);
  return name ? (files[name] ??= new Late(() => import(`../locales/${name}.js`))) : undefined;
};
