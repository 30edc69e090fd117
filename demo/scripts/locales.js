/** English is built in. Each of the others is a file. */
export const LANGUAGES = 'en de es fr it nl pl pt tr ru ja ko zh-Hans ar'.split(' ');

/** What a language calls itself. */
export const ownName = (lang) => new Intl.DisplayNames(lang, { type: 'language' }).of(lang);

export async function loadLanguage(lang) {
  if (lang !== 'en') await import(`../../dist/cdn/locales/${lang}.js`);
}
