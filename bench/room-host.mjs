// The process that the `rooms` section measures: the real server, or a bare relay on the same library.
import { once } from 'node:events';
import { WebSocketServer } from 'ws';
import { peakMb } from './meters.mjs';

/** Passes each message to the other socket that asked for the same address, unread. */
async function startRelay() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const rooms = new Map();
  server.on('connection', (socket, { url }) => {
    const sockets = rooms.get(url) ?? [];
    const index = sockets.push(socket) - 1;
    rooms.set(url, sockets);
    socket.on('message', (data) => sockets[1 - index]?.send(data, { binary: false }));
  });
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** All clients have one address here, so the limits on an address are lifted. */
async function startRooms() {
  const { startServer } = await import('../server/dist/index.js');
  const many = 100_000;
  const rooms = { roomsPerClient: many, connectionsPerClient: many, connectionsPerMinute: many };
  const options = { env: { PORT: '0', DATABASE_URL: ':memory:' }, log: { write() {} } };
  return (await startServer({ rooms }, options)).url;
}

process.send({ url: await (process.argv[2] === 'relay' ? startRelay() : startRooms()) });
process.on('disconnect', () => process.exit());
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpuMs: (user + system) / 1000, peakMb: peakMb() });
});
