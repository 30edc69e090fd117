type LanguageLoader = (language: string) => Promise<unknown> | undefined;

let loader: LanguageLoader | undefined;

/** Lets the elements fetch the texts of their language. Without a loader, the page includes the locales that it wants. */
export function setLanguageLoader(load: LanguageLoader): void {
  loader = load;
}

/** Gives nothing if there is nothing to fetch. */
export function loadLanguage(language: string): Promise<unknown> | undefined {
  return loader?.(language);
}
