// A contest on a real server, as a page has it.
import { fixtureSync } from '@open-wc/testing';
import { startContestServer } from '../../support/server.js';
import { has, mountFocused, part, settle, stub, textOf, tick, until } from '../harness.js';

export const PUZZLE = 'ooooooooBoooAABoooooooooooCCoooooooo';
export const SNAKE = { game: 'snake-game', options: { rules: 'modern', cols: 15, timeLimit: 1 } };

// The runner compiles the server on its first use, which is no part of any test's time.
before(() => startContestServer({}));

/** Starts a server whose one contest is `cup`. Its `game` and `board` put those elements in the page. */
export async function startCup(contest) {
  const server = await startContestServer({ cup: contest });
  const attributes = `server="${server.url}" contest="cup"`;
  return {
    ...server,
    entries: async () => (await (await fetch(`${server.url}/contests/cup/entries`)).json()).entries,
    async game(more = '', tag = contest.game) {
      const game = await mountFocused(`<${tag} ${attributes} ${more}></${tag}>`);
      await requestsAnswered();
      await settle(game);
      return game;
    },
    async board(more = '') {
      const board = fixtureSync(`<arcade-leaderboard ${attributes} ${more}></arcade-leaderboard>`);
      await until(() => has(board, 'message') && !textOf(board, 'message').includes('…'));
      return board;
    },
  };
}

/** Set `down` to cut the page off from its server. */
export const network = { down: false, open: 0 };

/** Call it in a `beforeEach`. */
export function watchNetwork() {
  const realFetch = fetch;
  network.down = false;
  stub(window, 'fetch', async (...request) => {
    if (network.down) throw new TypeError('Failed to fetch');
    network.open++;
    try {
      const response = await realFetch(...request);
      await response.clone().text();
      return response;
    } finally {
      network.open--;
    }
  });
}

export const requestsAnswered = () => until(() => !network.open);

export const started = (game) => until(() => game.status === 'playing');

/** Waits until the end card has the server's answer, or says that there is none, and has faded in. */
export async function outcome(game) {
  const text = () => textOf(game, 'rank') ?? textOf(game, 'entry-status');
  await until(() => text() && !text().endsWith('…'));
  tick(game, 800);
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
  await settle(game);
  return text();
}

/** Plays a timed game from a script. */
export async function playTimed(game) {
  if (game.status === 'over') game.restart();
  game.start();
  await started(game);
  tick(game, 1100);
  return outcome(game);
}

export const cardText = (game) => textOf(part(game, 'dialog') ?? part(game, 'intro'));
