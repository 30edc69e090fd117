/** A `lang` value as `Intl` spells it, so `pt_BR` gives `pt-BR` and `tl` gives `fil`. A malformed one counts as English. */
export function canonicalLanguage(declared: string): string {
  try {
    return Intl.getCanonicalLocales(declared.trim().replaceAll('_', '-') || 'en')[0];
  } catch {
    return 'en';
  }
}

const namesByLanguage = new Map<string, string[]>();

/** The tags that a language answers to, with its likely script and region. */
function namesOf(language: string): string[] {
  let names = namesByLanguage.get(language);
  if (!names) {
    const { language: base, script, region } = new Intl.Locale(language).maximize();
    names = [language, base, `${base}-${script}`, `${base}-${region}`, `${base}-${script}-${region}`];
    // `Intl` keeps the two names of written Norwegian apart.
    if (base === 'no' || base === 'nb') names.push('no', 'nb');
    namesByLanguage.set(language, names);
  }
  return names;
}

/** Whether texts in the `offered` language suit a page's. `zh` and `zh-CN` match `zh-Hans`, and `zh-TW` does not. */
export function matchesLanguage(language: string, offered: string): boolean {
  return namesOf(language).includes(canonicalLanguage(offered));
}
