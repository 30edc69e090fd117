// Fetches a game when its tag appears. It shares no module with the games, so that it is one file without imports.
import { GameFetcher } from './loader/game-fetcher.js';
import { watchUndefined } from './loader/watch.js';

const METHODS = [
  'start',
  'pause',
  'resume',
  'restart',
  'input',
  'press',
  'release',
  'restore',
  'replay',
  'seek',
  'focus',
  'checkValidity',
  'reportValidity',
  'setCustomValidity',
];

const GAMES = [
  { tag: 'snake-game', methods: [...METHODS, 'race'], load: () => import('./loader/snake-game.js') },
  { tag: 'tetris-game', methods: [...METHODS, 'race'], load: () => import('./loader/tetris-game.js') },
  {
    tag: 'traffic-jam',
    methods: [...METHODS, 'solve', 'hint', 'showSolution', 'openLevel'],
    load: () => import('./loader/traffic-jam.js'),
  },
  { tag: 'arcade-leaderboard', methods: ['refresh'], load: () => import('./loader/arcade-leaderboard.js') },
];

let fallbackFailures = 0;

/**
 * A browser may remember a failed import by its URL. If that was a shared chunk, no game that imports it can
 * load again. The fallback has all games and imports nothing, so a new query is enough to try it afresh.
 */
function loadFallback(): Promise<unknown> {
  const url = new URL(`chunks/fallback.js?retry=${fallbackFailures}`, import.meta.url);
  return import(url.href).catch((error: unknown) => {
    fallbackFailures++;
    throw error;
  });
}

const fetchers = new Map(
  GAMES.map(({ tag, methods, load }) => [
    tag,
    new GameFetcher(tag, methods, () => load().catch(loadFallback)),
  ]),
);

// A server that renders pages may import this too.
if (globalThis.document) watchUndefined((element) => fetchers.get(element.localName)?.add(element));
