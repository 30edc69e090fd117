import { expect } from '@open-wc/testing';
import { verify } from '../../../dist/cdn/engines.js';
import { mountFocused, pictureOf, settle } from '../harness.js';

/** Leaves the page in mid-game, and comes back to the same markup. The game must be as it was. */
export async function reload(game, markup) {
  game.pause();
  const { state, timeMs } = game;
  game.remove();
  const again = await mountFocused(markup);
  expect([again.status, again.timeMs, again.state]).to.eql(['paused', timeMs, state]);
  return again;
}

/** A finished game verifies, and its replay comes to the same state, with nothing stale in the picture. */
export async function expectReproducible(game, { raced = false } = {}) {
  const { recording, result, score, state } = game;
  expect(game.status).to.equal('over');
  expect(verify(recording)).to.deep.include({ score, result });
  game.replay(recording);
  await settle(game);
  game.seek(recording.durationMs);
  await settle(game);
  const picture = pictureOf(game);
  // A resize throws away all that was kept of the picture.
  dispatchEvent(new Event('resize'));
  await settle(game);
  if (raced) delete state.rival;
  expect([game.state, pictureOf(game) === picture]).to.eql([state, true]);
}
