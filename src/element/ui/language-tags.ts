/** A `lang` value as `Intl` spells it, so `pt_BR` gives `pt-BR`. A malformed one counts as English. */
export function canonicalLanguage(declared: string): string {
  try {
    return Intl.getCanonicalLocales(declared.trim().replaceAll('_', '-') || 'en')[0];
  } catch {
    return 'en';
  }
}

/** `Intl` keeps the two names of written Norwegian apart, and in WebKit also those of Filipino. */
const SYNONYMS = [
  ['no', 'nb'],
  ['tl', 'fil'],
];

const namesByLanguage = new Map<string, string[]>();

/** The tags that a language answers to, with its likely script and region. */
function namesOf(language: string): string[] {
  let names = namesByLanguage.get(language);
  if (!names) {
    const { language: base, script, region } = new Intl.Locale(language).maximize();
    names = [language, base, `${base}-${script}`, `${base}-${region}`, `${base}-${script}-${region}`];
    names.push(...(SYNONYMS.find((tags) => tags.includes(base)) ?? []));
    namesByLanguage.set(language, names);
  }
  return names;
}

/** Whether texts in the `offered` language suit a page's. `zh` and `zh-CN` match `zh-Hans`, and `zh-TW` does not. */
export function matchesLanguage(language: string, offered: string): boolean {
  return namesOf(language).includes(canonicalLanguage(offered));
}
