// What the tests of contests share. With TEST_POSTGRES_URL, each test gets a database of its own there.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineRules, formatRecording, Match } from 'arcade-elements/core';
import pg from 'pg';
import { start } from './start.js';

export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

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

export async function queryPostgres(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-server-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The URL of an empty database that outlasts a server. */
export async function emptyDatabase() {
  if (!POSTGRES_URL) return join(temporaryFolder(), 'arcade.db');
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await queryPostgres(POSTGRES_URL, `create database ${name}`);
  return Object.assign(new URL(POSTGRES_URL), { pathname: name }).href;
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
  const board = async (query = '', token) => (await call(`GET /contests/cup/entries${query}`, { token })).body;
  return {
    ticket,
    send,
    board,
    /** Plays a whole run, and resolves to the answer with the player's token. */
    async play(score, name, token) {
      const issued = await ticket(token);
      return { ...(await send(issued, count(issued.options, score), name)).body, token: issued.player };
    },
    rows: async (query) => (await board(query)).entries.map(({ rank, name, score }) => `${rank} ${name} ${score}`),
  };
}

export const refusal = ({ status, body }) => `${status} ${body.code}`;
