// What the server does with bad clients, over real sockets.
import assert from 'node:assert/strict';
import { on, once } from 'node:events';
import { describe, it } from 'node:test';
import { tetris } from 'arcade-elements/engines';
import { RoomRules } from 'arcade-elements/rooms';
import { WebSocket } from 'ws';
import { start } from '../server/start.js';

const HELLO = { type: 'hello', game: 'tetris-game', version: new RoomRules(tetris).version, options: {} };
const input = (fields) => ({ type: 'input', round: 1, ms: 0, move: ['tap', 'left'], ...fields });

async function connect(server, room = 'a', options = {}) {
  const socket = new WebSocket(`${server.url}/rooms?name=${room}`, options);
  const messages = on(socket, 'message');
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  return {
    socket,
    closed,
    send: (message) => socket.send(typeof message === 'string' ? message : JSON.stringify(message)),
    async next(type) {
      for (;;) {
        const message = JSON.parse((await messages.next()).value[0]);
        if (message.type === type) return message;
        assert.notEqual(message.type, 'closed', message.message);
      }
    },
  };
}

async function join(server, room) {
  const client = await connect(server, room);
  client.send(HELLO);
  await client.next('room');
  return client;
}

/** Two players who are being counted in. */
async function startGame(server, room) {
  const players = [await join(server, room), await join(server, room)];
  for (const player of players) player.send({ type: 'ready', handling: {} });
  for (const player of players) while (!(await player.next('room')).round);
  return players;
}

async function refusalOf(client, ...messages) {
  for (const message of messages) client.send(message);
  const { code } = await client.next('closed');
  assert.equal(await client.closed, 1008);
  return code;
}

describe('a bad client', () => {
  const CASES = {
    'moves for the other side': [[input({ move: ['tap', '2:left'] })], 'bad-message'],
    'names a seat': [[input({ seat: 2 })], 'bad-message'],
    "changes the other's handling": [[input({ move: ['set', { das2: 2000 }] })], 'bad-message'],
    'changes the speed': [[input({ move: ['set', { speed: 10 }] })], 'bad-message'],
    pauses: [[input({ move: ['pause'] })], 'bad-message'],
    'stamps an input in the future': [[input({ ms: 60_000 })], 'future-input'],
    floods: [Array(2000).fill({ type: 'ping', sentMs: 0 }), 'flood'],
    'asks for the game again and again': [Array(11).fill({ type: 'resync' }), 'flood'],
    'sends no JSON': [['{'], 'bad-message'],
    'sends null': [['null'], 'bad-message'],
    'says hello twice': [[HELLO], 'bad-message'],
  };
  for (const [name, [messages, code]] of Object.entries(CASES)) {
    it(`that ${name} is dropped, and another room goes on`, async (t) => {
      const server = await start(t);
      const [[bad, rival], [one, two]] = [await startGame(server, 'a'), await startGame(server, 'b')];
      assert.equal(await refusalOf(bad, ...messages), code);
      assert.equal((await rival.next('presence')).presence.seats[0].status, 'away');
      one.send({ type: 'ping', sentMs: 7 });
      two.send({ type: 'ping', sentMs: 8 });
      assert.deepEqual([(await one.next('pong')).sentMs, (await two.next('pong')).sentMs], [7, 8]);
    });
  }

  it('cannot play as a watcher, or take a seat with a made-up token', async (t) => {
    const server = await start(t);
    await startGame(server, 'a');
    const watcher = await connect(server);
    watcher.send({ ...HELLO, token: 'guess' });
    const { seat, token } = await watcher.next('room');
    assert.deepEqual([seat, token, await refusalOf(watcher, input())], [null, undefined, 'not-your-seat']);
  });

  it('cannot send a huge message', async (t) => {
    const server = await start(t);
    const client = await join(server);
    client.send('x'.repeat(20_000));
    assert.equal(await client.closed, 1009);
    assert.equal(server.logged.at(-1).code, 'too-large');
  });

  it('is told what is wrong with its hello', async (t) => {
    const server = await start(t);
    const codes = [];
    const changes = [
      { game: 'tug-game' },
      { version: '0' },
      { options: { cols: 99 } },
      { options: { x: 1 } },
    ];
    for (const change of changes) codes.push(await refusalOf(await connect(server), { ...HELLO, ...change }));
    codes.push(await refusalOf(await connect(server), input()));
    assert.deepEqual(codes, ['unknown-game', 'version', 'bad-options', 'bad-options', 'bad-message']);
  });
});

describe('the server', () => {
  it("checks the origin, and the room's name", async (t) => {
    const server = await start(t, { origins: ['https://example.com'] });
    await assert.rejects(connect(server, 'a', { origin: 'https://example.org' }), /403/);
    await assert.rejects(connect(server, 'a'.repeat(101)), /400/);
    await connect(server, 'a', { origin: 'https://example.com' });
  });

  for (const [limit, room] of Object.entries({
    maxRooms: 'b',
    roomsPerClient: 'b',
    connectionsPerClient: 'a',
  })) {
    it(`keeps to ${limit}`, async (t) => {
      const server = await start(t, { rooms: { [limit]: 1 } });
      await join(server, 'a');
      assert.equal(await refusalOf(await connect(server, room), HELLO), 'full');
    });
  }

  it('keeps to watchersPerRoom and connectionsPerMinute', async (t) => {
    const server = await start(t, { rooms: { watchersPerRoom: 0, connectionsPerMinute: 3 } });
    await startGame(server, 'a');
    assert.equal(await refusalOf(await connect(server), HELLO), 'full');
    await assert.rejects(connect(server), /429/);
  });

  it('says that it is stopping, waits for no client, and has logged no name of a room', async (t) => {
    const server = await start(t);
    const [one, two] = await startGame(server, 'secret');
    two.socket.pause();
    await server.close();
    assert.deepEqual([(await one.next('closed')).code, await one.closed], ['restart', 1001]);
    assert.doesNotMatch(JSON.stringify(server.logged), /secret/);
    two.socket.terminate();
  });
});
