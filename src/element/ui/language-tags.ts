/** The standard spelling of a `lang` attribute. A missing or malformed one counts as English. */
export function canonicalLanguage(declared: string): string {
  try {
    return Intl.getCanonicalLocales(declared.replaceAll('_', '-') || 'en')[0];
  } catch {
    return 'en';
  }
}

/** Whether texts in `offered` suit a page in `language`: `zh-Hans` suits `zh` and `zh-CN`, but not `zh-TW`. */
export function matchesLanguage(language: string, offered: string): boolean {
  const { language: base, script, region } = new Intl.Locale(language).maximize();
  const names = [base, `${base}-${script}`, `${base}-${region}`, language];
  return names.some((name) => name.toLowerCase() === offered.toLowerCase());
}
