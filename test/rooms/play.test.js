import assert from 'node:assert/strict';
import { test } from 'node:test';
import { defineRules, verify } from 'arcade-elements/core';
import { snake, tetris, trafficJam } from 'arcade-elements/engines';
import { tug, tugRules } from './games.js';
import { SimulatedNetwork } from './simulated-network.js';

function start(t, config) {
  const network = new SimulatedNetwork(config);
  t.after(() => network.close());
  return network;
}

const MODERN = { options: { rules: 'modern' } };
const SLOW = { ...MODERN, delayMs: [150, 150] };
const statuses = ({ presence }) => presence.seats.map(({ status }) => status);
const inputsOf = ({ round }) => round.confirmed.recording.inputs.slice(1);
const piecesOf = ({ round: { match } }) => [match.state.pieces, match.state.rival.pieces];

function topOut(network, player) {
  while (!player.round.outcome) {
    player.play(['tap', 'hard-drop']);
    network.pass(50);
  }
  network.pass(500);
}

test('the first two play under the options of the first, when both are ready, and others watch', (t) => {
  const network = start(t);
  const [one, two, three] = [{ options: { cols: 8, rival: 'bot' } }, {}, {}].map((it) =>
    network.join(tetris, it),
  );
  one.ready({ das: 50 });
  three.ready();
  network.pass(5000);
  assert.deepEqual([one.seat, two.seat, three.seat, three.token], [1, 2, null, undefined]);
  assert.deepEqual([statuses(two), two.presence.watchers, two.round], [['ready', 'here'], 1, null]);
  two.ready({ arr: 0 });
  network.pass(100);
  assert.ok(one.round.nowMs < -1800, 'A countdown comes first');
  assert.equal(one.play(['tap', 'left']), false);
  const { cols, rival, garbageDelay, das, arr, das2, arr2 } = three.round.match.options;
  assert.deepEqual([cols, rival, garbageDelay, das, arr, das2, arr2], [8, 'human', 500, 50, 33, 167, 0]);
});

test('a room takes the garbage delay that it is given, and refuses options that it cannot have', (t) => {
  const network = start(t);
  const delayOf = (garbageDelay) => network.join(tetris, { options: { garbageDelay } }).options.garbageDelay;
  assert.deepEqual([undefined, 0, 200].map(delayOf), [500, 500, 200]);
  assert.throws(() => network.join(tetris, { options: { pieces: 5 } }), /pieces cannot go with a rival/);
  assert.throws(() => network.join(tetris, { options: { sequence: 'I'.repeat(20_000) } }), {
    code: 'over-limit',
  });
  assert.throws(() => network.join(trafficJam), /not a game for two/);
});

test('a move shows at once, and reaches the rival with its own time', (t) => {
  const network = start(t);
  const [one, two] = network.startGame(tetris, SLOW);
  assert.equal(two.play(['tap', 'hard-drop']), true);
  const atMs = two.round.nowMs;
  assert.deepEqual(
    [piecesOf(one), piecesOf(two)],
    [
      [0, 0],
      [0, 1],
    ],
  );
  network.pass(300);
  assert.deepEqual(piecesOf(one), [0, 1]);
  network.pass(3000);
  assert.deepEqual(inputsOf(one), [[atMs, 'tap', '2:hard-drop']]);
});

test('a late move is played at the edge of the window', (t) => {
  const network = start(t);
  const [one, two] = network.startGame(tetris, { delayMs: [0, 0] });
  const atMs = one.round.nowMs;
  one.link.extraMs = 600;
  one.play(['tap', 'left']);
  one.link.extraMs = 0;
  network.pass(3000);
  for (const client of [one, two]) assert.deepEqual(inputsOf(client), [[atMs + 350, 'tap', 'left']]);
});

test('on a line of 300 ms, moves still keep their times', (t) => {
  const network = start(t);
  const [one] = network.startGame(tetris, { delayMs: [300, 300] });
  network.pass(500);
  one.play(['tap', 'left']);
  const atMs = one.round.nowMs;
  network.pass(3000);
  assert.deepEqual(inputsOf(one), [[atMs, 'tap', 'left']]);
});

test('rollbacks repeat no event', (t) => {
  const network = start(t, { games: [tug] });
  const players = network.startGame(tug, { delayMs: [50, 400] });
  const heard = [[], []];
  for (let frame = 0; frame < 120; frame++) {
    if (frame < 60 && frame % 2) for (const player of players) player.play(['tap', 'pull']);
    network.pass(50);
    players.forEach(({ round }, i) => heard[i].push(...round.takeEvents().map(({ player }) => player)));
  }
  const expected = [...Array(30).fill(1), ...Array(30).fill(2)];
  for (const events of heard) assert.deepEqual(events.toSorted(), expected);
});

test('a snake goes on while the rival seems to crash, and the turn is only on its way', (t) => {
  const network = start(t);
  const options = { rules: 'modern', seed: 'a', cols: 30, rows: 30, level: 5 };
  const [one, two] = network.startGame(snake, { options, delayMs: [150, 150] });
  // The first turns toward the far side at once, and the second in the last tick before the wall.
  one.play(['tap', 'right']);
  network.passUntil(() => two.round.match.state.rival.body[0].y === 0);
  two.play(['tap', 'left']);
  for (let frame = 0; frame < 40; frame++) {
    network.pass(10);
    assert.equal(one.round.match.timeMs, one.round.nowMs);
    assert.deepEqual(one.round.match.state.body, two.round.match.state.body);
  }
  assert.deepEqual(one.round.match.state, two.round.match.state);
});

test('idle snakes set off, and the game ends', (t) => {
  const network = start(t);
  const [one] = network.startGame(snake);
  network.passUntil(() => one.round.outcome, 20_000);
  assert.equal(verify(one.round.match.recording, { game: snake }).status, 'over');
});

test('the tally counts wins, and a rematch needs both and has a new seed', (t) => {
  const network = start(t);
  const [one, two] = network.startGame(tetris, MODERN);
  const { seed } = one.round.match.options;
  topOut(network, one);
  assert.deepEqual([two.round.outcome, two.presence.wins], [{ winner: 2, forfeit: false }, [0, 1]]);
  one.ready();
  network.pass(3000);
  assert.equal(two.round.number, 1);
  two.ready();
  network.pass(3000);
  assert.notEqual(two.round.match.options.seed, seed);
  topOut(network, two);
  assert.deepEqual(one.presence.wins, [1, 1]);
});

test('a cut loses no input of either player', (t) => {
  const network = start(t);
  const [one, two] = network.startGame(tetris, SLOW);
  one.play(['tap', 'hard-drop']);
  one.link.cut();
  one.play(['tap', 'hard-drop']);
  two.play(['tap', 'hard-drop']);
  assert.equal(one.status, 'reconnecting');
  network.pass(200);
  assert.deepEqual(statuses(two), ['away', 'here']);
  network.pass(3000);
  assert.deepEqual(
    [one.seat, statuses(two), piecesOf(one), piecesOf(two)],
    [1, ['here', 'here'], [2, 1], [2, 1]],
  );
});

test('a token takes the seat back, with its keys released, and ends the older client', (t) => {
  const network = start(t);
  const [one, two] = network.startGame(tetris, MODERN);
  two.play(['press', 'left']);
  network.pass(100);
  const again = network.join(tetris, { token: two.token });
  network.pass(3000);
  assert.deepEqual([again.seat, two.failure.code], [2, 'replaced']);
  assert.deepEqual(
    inputsOf(again).map(([, kind]) => kind),
    ['press', 'release'],
  );
  assert.deepEqual(inputsOf(again), inputsOf(one));
});

test('a player whose line goes silent forfeits after 15 s, and learns of it', (t) => {
  const network = start(t);
  const [one, two] = network.startGame(tetris, MODERN);
  two.play(['tap', 'left']);
  network.pass(50);
  two.link.silent = true;
  network.pass(14_800);
  assert.deepEqual([statuses(one), one.round.outcome, two.status], [['here', 'away'], null, 'reconnecting']);
  network.pass(300);
  assert.deepEqual([one.round.outcome, one.presence.wins], [{ winner: 1, forfeit: true }, [1, 0]]);
  two.link.silent = false;
  network.passUntil(() => two.round.outcome);
  assert.deepEqual([two.seat, two.round.match.recording], [2, one.round.match.recording]);
  assert.equal(verify(two.round.match.recording, { game: tetris }).result, null);
});

test('leaving forfeits at once, and a watcher may take the seat', (t) => {
  const network = start(t);
  const [one, two] = network.startGame(tetris);
  const watcher = network.join(tetris);
  network.pass(100);
  one.leave();
  network.pass(100);
  assert.deepEqual([two.round.outcome, watcher.seat], [{ winner: 2, forfeit: true }, null]);
  watcher.ready();
  network.pass(100);
  assert.deepEqual([watcher.seat, two.round, two.presence.wins], [1, null, [0, 0]]);
});

test('a client that has gone wrong takes the inputs of the server', (t) => {
  const network = start(t);
  const [one, two] = network.startGame(tetris, MODERN);
  one.link.alter = (text) => (text.startsWith('{"type":"input"') ? text.replace('left', 'right') : text);
  two.play(['tap', 'left']);
  network.pass(100);
  assert.notDeepEqual(one.round.match.state, two.round.match.state);
  network.pass(2500);
  assert.deepEqual([one.round.match.state, one.status], [two.round.match.state, 'joined']);
});

test('a client with other rules is told so, whether or not its version says it', (t) => {
  const network = start(t, { games: [defineRules({ ...tugRules, ending: () => null })] });
  const newer = network.join(defineRules({ ...tugRules, online: { version: 2 } }));
  const [altered] = network.startGame(defineRules({ ...tugRules, init: () => ({ rope: 1, nextMs: 300 }) }));
  network.pass(8000);
  assert.deepEqual([newer.failure.code, altered.failure.code, altered.round], ['version', 'version', null]);
});

for (const warns of [true, false]) {
  test(`after a ${warns ? 'restart' : 'crash'} the game has no result, and the room opens again`, (t) => {
    const network = start(t);
    const players = network.startGame(tetris, MODERN, {});
    if (!warns) for (const { link } of players) link.cut();
    network.stopServer();
    network.pass(3000);
    network.startServer();
    network.pass(3000);
    for (const { status, restarted, round, presence, options } of players)
      assert.deepEqual(
        [status, restarted, round, presence.wins, options.rules],
        ['joined', true, null, [0, 0], 'modern'],
      );
  });
}

test('a server that stays away ends in a failure, and in no result', (t) => {
  const network = start(t);
  const [one] = network.startGame(tetris);
  one.link.silent = true;
  network.passUntil(() => one.failure);
  assert.deepEqual([one.failure.code, one.round], ['unreachable', null]);
});

test('an empty room expires, and its name is free for other options', (t) => {
  const network = start(t, { maxRooms: 1 });
  const join = (options) => {
    const client = network.join(snake, options);
    network.pass(100);
    client.close();
    return client.failure?.code ?? client.options.cols;
  };
  assert.deepEqual([join({ options: { cols: 9 } }), join(), join({ room: 'b' })], [9, 9, 'full']);
  network.pass(61_000, 1000);
  assert.equal(join(), 16);
});

test('a watcher that does not read is sent nothing more, and is dropped', (t) => {
  const network = start(t);
  const [one] = network.startGame(tetris);
  const watcher = network.join(tetris);
  network.pass(100);
  watcher.link.bufferedAmount = 300_000;
  watcher.link.alter = () => assert.fail('Nothing is sent');
  one.play(['tap', 'left']);
  network.passUntil(() => !one.presence.watchers, 1000);
  assert.deepEqual(network.logged, [{ code: 'too-slow' }]);
});

test('rules that throw end only their own room', (t) => {
  const broken = defineRules({
    ...tugRules,
    tick: (state) => void (state.nextMs += state.nextMs > 5000 ? 0 : 300),
  });
  const network = start(t, { games: [broken, 'tetris-game'] });
  const [other] = network.startGame(tetris);
  const [player] = network.startGame(
    defineRules({ ...tugRules, tick: (state) => void (state.nextMs += 300) }),
  );
  network.pass(8000);
  assert.deepEqual([player.failure.code, other.status, other.inGame], ['server-error', 'joined', true]);
});
