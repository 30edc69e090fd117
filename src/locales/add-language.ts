import type { GameName } from '../engines/game.js';
import type { Labels } from '../shell/chrome/labels.js';

/** Adds a language to the page's `arcadeLabels`: the texts of all games, and those that one game words otherwise. */
export function addLanguage(
  lang: string,
  labels: Labels,
  byGame: Partial<Record<GameName, Labels>> = {},
): void {
  const sets = ((globalThis as { arcadeLabels?: object[] }).arcadeLabels ??= []);
  // A later set wins, and the page's own must, whichever loads first.
  sets.unshift({ lang, labels }, ...Object.entries(byGame).map(([game, labels]) => ({ lang, game, labels })));
  // Only `push` tells the elements that are already there.
  sets.push();
}
