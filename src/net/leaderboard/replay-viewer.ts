import type { GameElement } from '../../element/game-element.js';

const GAME_EVENTS = ['ready', 'change', 'start', 'step', 'score', 'pause', 'resume', 'over'];

let tagsOnDemand: string[] = [];

/** `loader.js` fetches these games when their tags appear. With any other file, a game has to be defined already. */
export function setTagsOnDemand(tags: string[]): void {
  tagsOnDemand = tags;
}

export function canReplay(tag: string): boolean {
  return tagsOnDemand.includes(tag) || !!customElements.get(tag);
}

/**
 * Replays a run in a game of its own, inside `parent`. A game elsewhere in the page is never disturbed.
 * @param ended - Called when the viewer closes the replay, or it cannot be shown.
 */
export async function showReplay(
  parent: Element,
  tag: string,
  line: string,
  ended: (failed: boolean) => void,
): Promise<void> {
  const game = parent.ownerDocument.createElement(tag) as GameElement;
  game.setAttribute('disallow', 'menu restart');
  game.setAttribute('touch-controls', 'off');
  // The page's listeners are for its own games.
  for (const type of GAME_EVENTS) game.addEventListener(`game-${type}`, (event) => event.stopPropagation());
  game.addEventListener('game-error', () => ended(true));
  // A game has a match of its own before the replay, and again once that is closed.
  let replayed = false;
  game.addEventListener('game-ready', (event) => {
    if ((event as CustomEvent).detail.source === 'replay') replayed = true;
    else if (replayed) ended(false);
  });
  parent.replaceChildren(game);
  await customElements.whenDefined(tag);
  if (!game.isConnected || !('replay' in game)) return;
  game.replay(line);
  game.focus();
}
