// What the tests of contests share.
import { defineRules, formatRecording, Match } from 'arcade-elements/core';
import { emptyDatabase, POSTGRES_URL } from './databases.js';
import { start } from './start.js';

/** A game in which a test can score what it likes. */
export const counting = defineRules({
  name: 'counting-game',
  actions: ['add', 'subtract', 'stop'],
  init: () => ({ count: 0, stopped: false }),
  input(state, action) {
    if (action === 'stop') state.stopped = true;
    else state.count += action === 'add' ? 1 : -1;
    return true;
  },
  score: (state) => state.count,
  ending: (state) => (state.stopped ? { won: true, reason: 'stopped' } : null),
});

/** The line of a run of `counting`. */
export function count(options, score, durationMs = 5000) {
  const match = new Match(counting, options);
  match.start();
  for (let i = 0; i < Math.abs(score); i++) {
    match.input(score > 0 ? 'add' : 'subtract');
    match.advance(50);
  }
  match.advance(durationMs - match.timeMs);
  match.input('stop');
  return formatRecording(match.recording);
}

/** Starts a server with the one contest `cup`, and adds the calls of a player. */
export async function startCup(t, contest = {}, config = {}, { env, clock } = {}) {
  const DATABASE_URL = env?.DATABASE_URL ?? (POSTGRES_URL ? await emptyDatabase() : ':memory:');
  const contests = { cup: { game: counting, ...contest }, ...config.contests };
  const server = await start(t, { ...config, contests }, { env: { ...env, DATABASE_URL }, clock });
  return { ...server, ...playerCalls(server.call) };
}

export function playerCalls(call) {
  const ticket = async (token) => (await call('POST /contests/cup/tickets', { token })).body;
  const send = ({ ticket, player }, recording, name) =>
    call('POST /contests/cup/entries', { token: player, body: { ticket, recording, name } });
  const board = async (query = '', token) =>
    (await call(`GET /contests/cup/entries${query}`, { token })).body;
  return {
    ticket,
    send,
    board,
    /** Plays a whole run, and resolves to the answer with the player's token. */
    async play(score, name, token) {
      const issued = await ticket(token);
      return { ...(await send(issued, count(issued.options, score), name)).body, token: issued.player };
    },
    rows: async (query) =>
      (await board(query)).entries.map(({ rank, name, score }) => `${rank} ${name} ${score}`),
  };
}

export const refusal = ({ status, body }) => `${status} ${body.code}`;
