import { Match } from '../dist/cdn/engines.js';

/** A started match that plays itself. Each decision goes through `watch(decide, nowMs)`, which returns the action. */
export function watchAutopilot(game, options, watch) {
  // No public interface shows the autopilot apart from the game, so this wraps the game's internal factory.
  const create = (view, given) => {
    const autopilot = game.bots.autoplay.create(view, given);
    return {
      get dueMs() {
        return autopilot.dueMs;
      },
      decide: (nowMs) => watch(() => autopilot.decide(nowMs), nowMs),
    };
  };
  const match = new Match(
    { ...game, bots: { ...game.bots, autoplay: { create } } },
    { ...options, autoplay: true },
  );
  match.start();
  return match;
}

/** What the autopilot taps in a game that ends, as `[ms, action]`. An ordinary match can then play the same game. */
export function planGame(game, options) {
  const taps = [];
  const match = watchAutopilot(game, options, (decide, nowMs) => {
    const action = decide();
    if (action) taps.push([nowMs, action]);
    return action;
  });
  while (match.status === 'playing') match.advance(60_000);
  return taps;
}

/** An ordinary match, after the taps of a plan. */
export function followPlan(game, options, taps) {
  const match = new Match(game, options);
  let nowMs = 0;
  match.start();
  for (const [ms, action] of taps) {
    match.advance(ms - nowMs);
    match.input(action);
    nowMs = ms;
  }
  return match;
}
