import { GameError } from '../engines/errors.js';
import type { Feature, Parts } from '../shell/definition.js';

export const menuButton = (): null => null;

/** Tells the page, the first time that it asks for choices. */
export function menuFeatures({ page, settings }: Parts): Feature[] {
  let timerId = 0;
  function hear(): void {
    // Later, since there may be no game yet for the event to speak of.
    if (settings.page.choices)
      timerId ||= setTimeout(page.report, 0, new GameError('load-failed', 'choices needs loader.js'));
  }
  return [{ hear }];
}
