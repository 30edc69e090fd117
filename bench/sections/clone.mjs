import { Match, snake, tetris, trafficJam } from '../../dist/cdn/engines.js';
import { followPlan, planGame } from '../autopilot.mjs';
import { isolate } from '../isolate.mjs';
import { quantile } from '../meters.mjs';

const [ROUNDS, CLONES] = [25, 200];

export const title = '`match.clone()`';
export const method = `Default boards, after a long game. Each clone also takes one input, so that no copying is put off. Processor time, the median of ${ROUNDS} rounds of ${CLONES}.`;

function plannedTetris(pieces) {
  const options = { rules: 'modern', seed: 'bench' };
  return followPlan(tetris, options, planGame(tetris, { ...options, pieces }));
}

function afterSteps(game, options, steps) {
  const match = new Match(game, { ...options, seed: 'bench', autoplay: true });
  while (match.steps < steps && match.step());
  return match;
}

function shuffledTraffic(moves) {
  const match = new Match(trafficJam, { board: '..B.../..B.../AAB.../....../..CC../DD....' });
  for (let move = 0; move < moves; move++) match.input(['C+1', 'D+1', 'C-1', 'D-1'][move % 4]);
  return match;
}

const GAMES = {
  'Tetris, recorded': [plannedTetris, 10_000, 'left'],
  'Tetris, two bots': [
    (steps) => afterSteps(tetris, { rules: 'modern', rival: 'bot', skill: 'hard' }, steps),
    30,
    'left',
  ],
  'Snake, on autoplay': [(steps) => afterSteps(snake, {}, steps), 4000, 'up'],
  'Snake `field`, two bots': [
    (steps) => afterSteps(snake, { rules: 'field', rival: 'bot', skill: 'hard' }, steps),
    500,
    'up',
  ],
  'Traffic Jam': [shuffledTraffic, 100_000, 'undo'],
};

export function measure(name, steps) {
  const [play, , action] = GAMES[name];
  const match = play(steps);
  const timesUs = Array.from({ length: ROUNDS }, () => {
    const before = process.cpuUsage();
    for (let i = 0; i < CLONES; i++) match.clone().input(action);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / CLONES;
  });
  return { Game: name, Steps: match.steps, 'µs a clone': quantile(timesUs, 0.5) };
}

export async function* rows({ scale }) {
  for (const [name, [, steps]] of Object.entries(GAMES))
    yield isolate(import.meta.url, measure, [name, scale(steps)]);
}
