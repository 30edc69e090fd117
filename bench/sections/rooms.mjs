import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { Match, tetris } from '../../dist/engines.js';
import { RoomRules } from '../../dist/rooms.js';

const [ROOMS, WARM_UP_MS, MEASURED_MS] = [500, 8000, 20_000];
const OPTIONS = { rules: 'modern', seed: 'bench' };
/** As long as the server's. */
const COUNTDOWN_MS = 2100;
const [HOLD_MS, PING_EVERY_MS, BATCH] = [20, 2000, 50];

export const title = 'Rooms';
export const method = `${ROOMS} rooms of \`modern\` Tetris in one process, and a bare \`ws\` relay for the same messages. Every player presses and releases the keys of the \`easy\` bot, and pings as a page does. Processor time of the server's process, over ${MEASURED_MS / 1000} s after ${WARM_UP_MS / 1000} s of warming up.`;

/** The taps of a bot in a duel against its mirror image, so that both seats can play them. */
function planTaps(endMs) {
  const match = new Match(tetris, new RoomRules(tetris).readOptions(OPTIONS));
  // No public interface shows a bot apart from its game, so this uses the game's internal factory.
  const bot = tetris.bots.autoplay.create(match, { skill: 'easy' });
  const taps = [];
  for (match.start(); match.timeMs < endMs && !match.result; match.advance(1)) {
    const action = bot.dueMs <= match.timeMs && bot.decide(match.timeMs);
    if (!action) continue;
    taps.push([match.timeMs, action]);
    for (const spelt of [action, `2:${action}`]) match.input(spelt);
  }
  return taps;
}

/** What each player sends, as `[game time, text]`. */
function planMessages() {
  const endMs = WARM_UP_MS + MEASURED_MS;
  const input = (ms, move) => [ms, JSON.stringify({ type: 'input', round: 1, ms, move })];
  // The bot lowers a piece row by row, which a held key would not do.
  const inputs = planTaps(endMs).flatMap(([ms, action]) =>
    action === 'soft-drop'
      ? [input(ms, ['tap', action])]
      : [input(ms, ['press', action]), input(ms + HOLD_MS, ['release', action])],
  );
  const pings = Array.from({ length: endMs / PING_EVERY_MS }, (_, i) => [
    i * PING_EVERY_MS,
    '{"type":"ping","sentMs":0}',
  ]);
  return [...inputs, ...pings].sort(([one], [other]) => one - other);
}

/** @param clock - How far this process's clock is ahead of the server's, by the quickest message so far. */
async function connect(url, room, counts, clock) {
  const socket = new WebSocket(`${url}/rooms?name=${room}`);
  await once(socket, 'open');
  socket.send(
    JSON.stringify({
      type: 'hello',
      game: tetris.name,
      version: new RoomRules(tetris).version,
      options: OPTIONS,
    }),
  );
  const player = { socket, sent: 0, readyAtMs: Infinity, startMs: Infinity };
  socket.on('message', (data) => {
    const text = data.toString();
    if (text.startsWith('{"type":"input"')) return;
    const { type, round, outcome, code, serverMs } = JSON.parse(text);
    if (serverMs) clock.aheadMs = Math.min(clock.aheadMs, performance.now() - serverMs);
    // The relay announces no game, so there the rival's "ready" starts the countdown.
    if (type === 'ready') player.startMs = performance.now() + COUNTDOWN_MS;
    else if (round) player.startMs = round.startMs + clock.aheadMs;
    else if (type === 'moved') counts.late++;
    else if (outcome || code) counts.stopped++;
  });
  return player;
}

async function measure(kind, roomCount, messages) {
  const host = fork(new URL('../room-host.mjs', import.meta.url), [kind]);
  const ask = async () => (host.send('usage'), (await once(host, 'message'))[0]);
  const [{ url }] = await once(host, 'message');
  const counts = { sent: 0, late: 0, stopped: 0 };
  const clock = { aheadMs: Infinity };
  const players = [];
  for (let first = 0; first < 2 * roomCount; first += BATCH) {
    const length = Math.min(BATCH, 2 * roomCount - first);
    players.push(
      ...(await Promise.all(Array.from({ length }, (_, i) => connect(url, (first + i) >> 1, counts, clock)))),
    );
  }

  // Games begin at different times, or all rooms would send in the same millisecond.
  const beganMs = performance.now();
  for (const [i, player] of players.entries()) {
    player.readyAtMs = beganMs + ((i >> 1) * PING_EVERY_MS) / roomCount;
  }
  const timer = setInterval(() => {
    for (const player of players) {
      const nowMs = performance.now();
      if (nowMs >= player.readyAtMs) {
        player.socket.send('{"type":"ready","handling":{}}');
        player.readyAtMs = Infinity;
      }
      for (; messages[player.sent]?.[0] <= nowMs - player.startMs; counts.sent++)
        player.socket.send(messages[player.sent++][1]);
    }
  }, 1);

  await sleep(COUNTDOWN_MS + WARM_UP_MS);
  const [before, sentBefore, lateBefore, fromMs] = [await ask(), counts.sent, counts.late, performance.now()];
  await sleep(MEASURED_MS);
  const [after, seconds] = [await ask(), (performance.now() - fromMs) / 1000];
  clearInterval(timer);
  for (const { socket } of players) socket.terminate();
  host.disconnect();
  await once(host, 'exit');
  const sent = counts.sent - sentBefore;
  return {
    'Messages a second': sent / seconds,
    'Late, %': (100 * (counts.late - lateBefore)) / sent,
    // On a machine that cannot keep up, late inputs spoil games, and the figures after this are too low.
    'Players who stopped': counts.stopped,
    'Processor, ms a second': (after.cpuMs - before.cpuMs) / seconds,
    'µs a message': (1000 * (after.cpuMs - before.cpuMs)) / sent,
    'Peak MB': after.peakMb,
  };
}

export async function* rows({ scale }) {
  const messages = planMessages();
  const relay = await measure('relay', scale(ROOMS), messages);
  const rooms = await measure('rooms', scale(ROOMS), messages);
  yield { Server: 'Bare relay', ...relay, Ratio: 1 };
  yield { Server: 'Rooms', ...rooms, Ratio: rooms['µs a message'] / relay['µs a message'] };
}
