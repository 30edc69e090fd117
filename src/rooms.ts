// Rooms without an element: the client, and what it shares with arcade-elements-server.
export { RoomClient, type RoomClientOptions } from './net/rooms/client.js';
export { OrderedMatch } from './net/rooms/ordered-match.js';
export * from './net/rooms/protocol.js';
export { RoomRules } from './net/rooms/room-rules.js';
