// A weak bot that speaks the Tetris Bot Protocol. It keeps a board of its own, so a wrong or a missing message soon
// makes it suggest an illegal move. It writes all that it hears to the file that its argument names.
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

/** The cells of each piece that faces north, as pairs of digits: x + 1 and y. */
const SHAPES = {
  I: '00102030',
  J: '00102001',
  L: '00102021',
  O: '10201121',
  S: '00101121',
  T: '00102011',
  Z: '01111020',
};

let board, queue;

const send = (message) => console.log(JSON.stringify(message));
const cellsOf = ({ type, x, y }) =>
  SHAPES[type].match(/../g).map(([dx, dy]) => [x + Number(dx) - 1, y + Number(dy)]);
const fits = (location) => cellsOf(location).every(([x, y]) => board[y]?.[x] === null);

function drop(type, x) {
  const location = { type, orientation: 'north', x, y: 19 };
  while (fits({ ...location, y: location.y - 1 })) location.y--;
  return location;
}

const HANDLERS = {
  rules: () => send({ type: 'ready' }),
  start: (message) => ({ board, queue } = message),
  new_piece: ({ piece }) => queue.push(piece),
  suggest() {
    const locations = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((x) => drop(queue[0], x)).filter(fits);
    const [location] = locations.sort((a, b) => a.y - b.y);
    // The first move is in mid-air, and has to be passed over.
    const moves = [{ ...location, y: 30 }, location].map((location) => ({ location, spin: 'none' }));
    send({ type: 'unknown to the frontend' });
    send({ type: 'suggestion', moves });
  },
  play({ move: { location } }) {
    for (const [x, y] of cellsOf(location)) board[y][x] = location.type;
    board = board.filter((row) => row.includes(null));
    while (board.length < 40) board.push(Array(10).fill(null));
    queue.shift();
  },
  quit: () => process.exit(),
};

send({ type: 'info', name: 'Test bot', version: '1', author: 'arcade-elements', features: [] });
for await (const line of createInterface({ input: process.stdin })) {
  appendFileSync(process.argv[2], `${line}\n`);
  const message = JSON.parse(line);
  HANDLERS[message.type]?.(message);
}
