import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { tetris } from '../../dist/engines.js';
import { RoomRules } from '../../dist/rooms.js';
import { planGame } from '../autopilot.mjs';

const [ROOMS, WARM_UP_MS, MEASURED_MS] = [500, 8000, 20_000];
const OPTIONS = { rules: 'modern', seed: 'bench' };
/** As long as the server's. */
const COUNTDOWN_MS = 2100;
const [HOLD_MS, PING_EVERY_MS, BATCH] = [20, 2000, 50];

export const title = 'Rooms';
export const method = `${ROOMS} rooms of \`modern\` Tetris in one process, and then a bare \`ws\` relay with the same messages. Every player presses and releases the keys of the \`medium\` bot, and pings as a page does. Processor time of the server's process, over ${MEASURED_MS / 1000} s after ${WARM_UP_MS / 1000} s of warming up.`;

/** What each player sends, as `[game time, text]`. */
function planMessages() {
  const endMs = WARM_UP_MS + MEASURED_MS;
  const input = (ms, move) => [ms, JSON.stringify({ type: 'input', round: 1, ms, move })];
  const inputs = planGame(tetris, { ...OPTIONS, skill: 'medium', timeLimit: endMs / 1000 }).flatMap(
    ([ms, action]) => [input(ms, ['press', action]), input(ms + HOLD_MS, ['release', action])],
  );
  const pings = Array.from({ length: endMs / PING_EVERY_MS }, (_, i) => [
    i * PING_EVERY_MS,
    '{"type":"ping","sentMs":0}',
  ]);
  return [...inputs, ...pings].sort(([one], [other]) => one - other);
}

async function connect(url, room, counts) {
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
  socket.on('message', (data) => {
    if (data.includes('"moved"')) counts.late++;
    else if (data.includes('"winner"') || data.includes('"closed"')) counts.ended++;
  });
  return { socket, sent: 0 };
}

async function measure(kind, roomCount, messages) {
  const host = fork(new URL('../room-host.mjs', import.meta.url), [kind]);
  const ask = async () => (host.send('usage'), (await once(host, 'message'))[0]);
  const [{ url }] = await once(host, 'message');
  const counts = { sent: 0, late: 0, ended: 0 };
  const players = [];
  for (let first = 0; first < 2 * roomCount; first += BATCH) {
    const length = Math.min(BATCH, 2 * roomCount - first);
    players.push(
      ...(await Promise.all(Array.from({ length }, (_, i) => connect(url, (first + i) >> 1, counts)))),
    );
  }

  // Games begin at different times, or all rooms would send in the same millisecond.
  const beganMs = performance.now();
  for (const [i, player] of players.entries()) {
    player.readyAtMs = beganMs + ((i >> 1) * PING_EVERY_MS) / roomCount;
    player.startMs = Infinity;
  }
  const timer = setInterval(() => {
    for (const player of players) {
      const nowMs = performance.now();
      if (player.startMs === Infinity && nowMs >= player.readyAtMs) {
        player.socket.send('{"type":"ready","handling":{}}');
        player.startMs = nowMs + COUNTDOWN_MS;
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
  if (counts.ended)
    throw new Error(`${counts.ended} players' games ended early, so the figures would be too low`);
  for (const { socket } of players) socket.terminate();
  host.disconnect();
  await once(host, 'exit');
  const sent = counts.sent - sentBefore;
  return {
    'Messages a second': sent / seconds,
    'Late, %': (100 * (counts.late - lateBefore)) / sent,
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
