import { Match, snake } from '../../dist/cdn/engines.js';
import { isolate } from '../isolate.mjs';

export const title = 'Snake’s rivals';
export const method =
  'Each skill against the one below, on each rule set’s own board, with seats changed after every game. The time is the processor’s, for a tick and both bots’ decisions.';

const SKILLS = ['easy', 'medium', 'hard', 'expert'];

/** Only the second side has a skill, so the first is played by a rival bot that sees the sides swapped. */
function firstSideBot({ liveState: engine }, options) {
  const sides = engine.sides.toReversed();
  const swapped = new Proxy(engine, { get: (_, name) => (name === 'sides' ? sides : engine[name]) });
  return snake.bots.rival.create({ liveState: swapped }, options);
}

function playDuel(options, [first, second]) {
  const create = (view, asked) => firstSideBot(view, { ...asked, skill: first, seed: `1 ${asked.seed}` });
  const game = { ...snake, bots: { ...snake.bots, autoplay: { create } } };
  const match = new Match(game, { ...options, rival: 'bot', skill: second, autoplay: true });
  match.start();
  match.advance(3_600_000);
  return match;
}

export function measure(rules, better, worse, games) {
  const tally = { Won: 0, Drawn: 0, Lost: 0 };
  let steps = 0;
  const before = process.cpuUsage();
  for (let i = 0; i < games; i++) {
    const sitsFirst = i % 2 === 0;
    const { result, state } = playDuel(
      { rules, seed: `bench ${i}` },
      sitsFirst ? [better, worse] : [worse, better],
    );
    if (!result || result.reason === 'draw') tally.Drawn++;
    else tally[result.won === sitsFirst ? 'Won' : 'Lost']++;
    steps += state.steps;
  }
  const tickMs = process.cpuUsage(before).user / 1000 / steps;
  return {
    Rules: rules,
    Skills: `${better}, ${worse}`,
    ...tally,
    'Mean steps': steps / games,
    'ms a tick': tickMs,
  };
}

export async function* rows({ scale }) {
  // Games on the large board of `field` last several times as long.
  for (const [rules, games] of Object.entries({ classic: 200, modern: 200, field: 50 })) {
    for (let i = 1; i < SKILLS.length; i++) {
      yield isolate(import.meta.url, measure, [rules, SKILLS[i], SKILLS[i - 1], scale(games)]);
    }
  }
}
