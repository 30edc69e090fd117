import type { Localize } from './labels.js';

/**
 * The heading of the pause card or an end card. Each has two labels: a question, such as `lost-question`, and a plain
 * title, such as `lost-title`. A page that has worded the question itself gets it in every game.
 */
export function headingOf(name: string, localize: Localize, asksQuestion: boolean): string {
  const question = `${name}-question`;
  const title = `${name}-title`;
  if (!localize.has(title)) return localize(name);
  return localize(
    asksQuestion || (localize.isPages(question) && !localize.isPages(title)) ? question : title,
  );
}

/** The text of a card's main button. A page that has worded `ok` keeps its word. */
export function okText(label: string, localize: Localize): string {
  return localize(localize.isPages('ok') && !localize.isPages(label) ? 'ok' : label);
}
