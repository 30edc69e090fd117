// Fetches a game when its tag appears.
import { keepEarlyCalls } from './loader/early-calls.js';
import { loadFile } from './loader/files.js';
import { watchUndefined } from './loader/watch.js';

const METHODS = 'start pause resume restart input press release restore replay seek focus';
const FIRST_RETRY_MS = 1000;

/**
 * Gives the function that takes each element of a tag, and fetches the class until that succeeds.
 * @param shared - Files that the game's own would ask for anyway, one round trip later.
 */
function offer(tag: string, ownMethods: string, shared: string[]): (element: Element) => void {
  const waiting = new Set<Element>();
  let fetching = false;
  let retryMs = FIRST_RETRY_MS;
  let timerId: number;

  function fetchGame(): void {
    if (fetching) return;
    fetching = true;
    clearTimeout(timerId);
    Promise.all([tag, ...shared].map((name) => loadFile(`./${name}.js`))).then(() => waiting.clear(), fail);
  }

  function fail(error: Error): void {
    const message = `The game could not be loaded: ${error.message}`;
    const detail = { game: tag, score: 0, level: 1, source: 'player', code: 'load-failed', message };
    console.warn(`<${tag}> ${message}`);
    for (const element of waiting)
      element.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true }));
    // Only now, or a handler that calls a method would retry without end.
    fetching = false;
    timerId = setTimeout(fetchGame, retryMs);
    retryMs *= 2;
  }

  return (element) => {
    if (waiting.has(element)) return;
    waiting.add(element);
    keepEarlyCalls(element, `${METHODS} ${ownMethods}`.split(' '), fetchGame);
    addEventListener('online', fetchGame);
    fetchGame();
  };
}

const games: Partial<Record<string, (element: Element) => void>> = {
  'snake-game': offer('snake-game', 'race', ['shell', 'action']),
  'tetris-game': offer('tetris-game', 'race', ['shell', 'action']),
  'traffic-jam': offer('traffic-jam', 'solve hint showSolution openLevel', ['shell']),
};

// A server that renders pages may import this too.
if (globalThis.document) watchUndefined((element) => games[element.localName]?.(element));
