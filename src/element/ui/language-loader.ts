type LanguageLoader = (language: string) => Promise<unknown> | undefined;

let loader: LanguageLoader | undefined;

/** `loader.js` fetches a language when an element needs it. With any other file, the page loads its languages itself. */
export function setLanguageLoader(load: LanguageLoader): void {
  loader = load;
}

export async function loadLanguage(language: string): Promise<void> {
  await loader?.(language);
}
