import { register } from 'tsx/esm/api';
import { snake, tetris } from '../../dist/engines.js';

const [MINUTES, FRAME_MS] = [10, 16];

export const title = 'Rollbacks';
export const method = `A \`hard\` and a \`medium\` bot play \`modern\` games for ${MINUTES} minutes a row, through the real room and clients on a simulated network. In every frame, each player's own side is compared with what it would have been without that frame's messages: the field, piece, hold and queue in Tetris, and the body in Snake.`;

const CASES = [
  [tetris, [150, 150]],
  [tetris, [150, 150], { garbageDelay: 1 }],
  [tetris, [50, 300]],
  [tetris, [300, 300]],
  [snake, [150, 150]],
  [snake, [50, 300]],
];

function ownSide({ state }, seat) {
  const { board, active, hold, next, body } = seat === 1 ? state : state.rival;
  return JSON.stringify([board, active, hold, next, body]);
}

/** A bot that plays a client's predicted match, and counts what the network changes. */
function createPlayer(client, counts) {
  const { seat, round, rules } = client;
  // No public interface shows a bot apart from its game, so this uses the game's internal factories.
  const { create } = rules.game.bots[seat === 1 ? 'autoplay' : 'rival'];
  let bot = create(round.match, {
    ...round.match.options,
    rival: 'bot',
    skill: seat === 1 ? 'hard' : 'medium',
  });
  let before = round.match.clone();
  let received = client.link.received;
  return function playFrame() {
    if (round.outcome) return;
    before.advance(Math.max(0, round.match.timeMs - before.timeMs));
    const isComparable = before.status === 'playing' && before.timeMs === round.match.timeMs;
    const hasNews = client.link.received > received;
    received = client.link.received;
    if (hasNews && isComparable && ownSide(before, seat) !== ownSide(round.match, seat)) counts.changes++;
    if (round.match.timeMs < round.nowMs) counts.heldFrames++;
    while (round.match.timeMs === round.nowMs && (bot = bot.clone(round.match)).dueMs <= round.nowMs) {
      const action = bot.decide(round.nowMs);
      if (!action) continue;
      client.play(['tap', action]);
      counts.inputs++;
      break;
    }
    before = round.match.clone();
  };
}

function playGame(network, game, settings, counts) {
  const clients = network.startGame(game, settings);
  const players = clients.map((client) => createPlayer(client, counts));
  while (clients.every(({ inGame }) => inGame)) {
    network.pass(FRAME_MS);
    for (const playFrame of players) playFrame();
    counts.ms += FRAME_MS;
  }
  counts.games++;
}

export async function* rows({ scale }) {
  const unregister = register();
  const { SimulatedNetwork } = await import('../../test/rooms/simulated-network.js');
  await unregister();
  for (const [game, delayMs, extra] of CASES) {
    const counts = { ms: 0, games: 0, inputs: 0, changes: 0, heldFrames: 0 };
    while (counts.ms < scale(MINUTES) * 60_000) {
      const seed = String(counts.games);
      const network = new SimulatedNetwork({ seed });
      playGame(
        network,
        game,
        { delayMs, options: { rules: 'modern', timeLimit: 120, seed, ...extra } },
        counts,
      );
      network.close();
    }
    yield {
      Game: (game === tetris ? 'Tetris' : 'Snake') + (extra ? ', garbage at once' : ''),
      'Delay each way, ms': [...new Set(delayMs)].join(' to '),
      Games: counts.games,
      Rollbacks: counts.inputs,
      'Own side changed': counts.changes,
      'Changes a player and minute': counts.changes / 2 / (counts.ms / 60_000),
      'Standing still, ms a game': (counts.heldFrames * FRAME_MS) / 2 / counts.games,
    };
  }
}
