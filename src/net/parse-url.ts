/** Null for a text that is no URL. `URL.parse` does the same, but is newer than the browsers that the games support. */
export function parseUrl(text: string, base?: string): URL | null {
  try {
    return new URL(text, base);
  } catch {
    return null;
  }
}
