import { once } from 'node:events';
import { STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { MAX_MESSAGE_BYTES, MAX_ROOM_NAME_LENGTH } from 'arcade-elements/rooms';
import { WebSocketServer, type WebSocket } from 'ws';
import type { ServerContext } from '../context.js';
import { ApiError } from '../http/api-error.js';
import { RateLimit } from '../http/rate-limit.js';
import { Refusal } from './refusal.js';
import { Rooms } from './rooms.js';

/** How long a client gets to answer the closing of its socket. Its buffers are freed after that. */
const CLOSE_TIMEOUT_MS = 1000;

function roomNameOf({ url = '' }: IncomingMessage): string {
  const [path, ...query] = url.split('?');
  const name = new URLSearchParams(query.join('?')).get('name');
  if (path !== '/rooms') throw new ApiError(404, 'not-found', 'There is no such route');
  if (name && name.length <= MAX_ROOM_NAME_LENGTH) return name;
  throw new ApiError(400, 'bad-request', `name must be text of 1 to ${MAX_ROOM_NAME_LENGTH} characters`);
}

function refuseUpgrade(socket: Duplex, { status, code, message }: ApiError): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: application/json\r\nConnection: close`;
  socket.end(`${head}\r\n\r\n${JSON.stringify({ code, message })}`, () => socket.destroy());
}

function attach(rooms: Rooms, socket: WebSocket, client: string, roomName: string): void {
  const handlers = rooms.connect(socket, client, roomName);
  socket.on('message', (data: Buffer) => handlers.message(data.toString()));
  socket.on('ping', handlers.frame).on('pong', handlers.frame);
  socket.on('close', () => handlers.closed());
  // `ws` has closed the socket by now, with the standard code for the fault.
  socket.on('error', ({ code, message }: NodeJS.ErrnoException) =>
    handlers.closed(new Refusal(code?.includes('LENGTH') ? 'too-large' : 'bad-message', message)),
  );
}

/** Serves rooms at `/rooms?name=…`. Returns a function that tells all clients of the end, and closes their sockets. */
export function serveRooms(server: Server, { config, log, admit }: ServerContext): () => Promise<void> {
  const rooms = new Rooms(config.rooms, log);
  const connections = new RateLimit(config.rooms.connectionsPerMinute, 'connections');
  const options = { noServer: true, maxPayload: MAX_MESSAGE_BYTES, closeTimeout: CLOSE_TIMEOUT_MS };
  const sockets = new WebSocketServer(options);

  async function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const client = await admit(request);
    const roomName = roomNameOf(request);
    await connections.take(client);
    sockets.handleUpgrade(request, socket, head, (opened) => attach(rooms, opened, client, roomName));
  }

  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    socket.on('error', () => socket.destroy());
    upgrade(request, socket, head).catch((error: unknown) => {
      if (!(error instanceof ApiError)) {
        log.error({ err: error }, 'A socket failed');
        return void socket.destroy();
      }
      log.info({ status: error.status, code: error.code }, error.message);
      refuseUpgrade(socket, error);
    });
  });

  return async () => {
    rooms.close();
    sockets.close();
    await once(sockets, 'close');
  };
}
