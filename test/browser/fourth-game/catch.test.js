import { expect, fixtureSync } from '@open-wc/testing';
import { useFakeClock } from '../../support/clock.js';
import { click, press } from '../../support/input.js';
import { hueAt, listen, part, pointAt, settle, textOf, tick } from '../harness.js';
import './catch-game.js';

async function mountCatch() {
  useFakeClock();
  const game = fixtureSync('<div><catch-game seed="rain" storage-key="test"></catch-game></div>').firstChild;
  await settle(game);
  game.focus();
  return game;
}

async function catchOne(game) {
  game.start();
  while (game.state.cup !== game.state.drop.x)
    await press(game.state.cup < game.state.drop.x ? 'ArrowRight' : 'ArrowLeft');
  tick(game, 1000);
}

describe('a fourth game', () => {
  it('is drawn, and is played by keys and by the pointer', async () => {
    const game = await mountCatch();
    await press('ArrowRight');
    const [x, y] = pointAt(game, 6.5, 3);
    await click({ x, y });
    await settle(game);
    expect([game.status, game.state.cup, hueAt(game, 2.5, 5.5)]).to.eql(['playing', 2, 'blue']);
  });

  it('pauses, ends and tells the page', async () => {
    const game = await mountCatch();
    const heard = listen(game, ['start', 'score', 'pause', 'resume', 'over']);
    await catchOne(game);
    await press('KeyP');
    expect(textOf(game, 'dialog')).to.equal('Pause, continue? OK');
    await click(part(game, 'ok'));
    tick(game, 10_000);
    expect(heard.map(({ type }) => type).join(' ')).to.match(/^start score pause resume( score)* over$/);
    expect(heard.at(-1)).to.include({ game: 'catch-game', won: false, score: game.best.score });
  });

  it('is saved, and is replayed to the same end', async () => {
    const first = await mountCatch();
    await catchOne(first);
    first.remove();
    await settle(first);
    const game = await mountCatch();
    expect([game.status, game.score, game.state]).to.eql(['paused', 1, first.state]);
    game.resume();
    tick(game, 10_000);
    const { recording, state, result } = game;
    game.replay(recording);
    expect(game.score).to.equal(0);
    tick(game, recording.durationMs + 50);
    expect([game.state, game.result]).to.eql([state, result]);
  });
});
