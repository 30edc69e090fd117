// The features that the loader fetches once they are wanted.
import { expect } from '@open-wc/testing';
import { useFakeClock } from '../../support/clock.js';
import { click } from '../../support/input.js';
import { forEachGame, has, keys, mount, part, until } from '../harness.js';
import { arrival, flakyPage, loaderPage } from './pages.js';

const LATER = /card|call-outs|countdown|effects|slider|sound|gamepad|autoplay/;

/** Under the fake clock, a game is played to its end before any fetch can end. */
function addWithFakeClock({ add, view }, markup) {
  useFakeClock(view);
  return arrival(add(markup));
}

forEachGame('through the loader', ({ tag, markup, move, score, finish }) => {
  it('fetches its end card at the first move, and nothing that it does not use', async () => {
    const { add, fetched } = await loaderPage();
    const later = () => fetched().filter((name) => LATER.test(name));
    const game = await arrival(add(markup()));
    game.focus();
    await game.updateComplete;
    expect(later()).to.eql([]);
    game.input(move);
    await until(() => later().some((name) => name.endsWith('card')));
    expect(later().filter((name) => !/card|call-outs|effects|slider/.test(name))).to.eql([]);
  });

  it('shows the end card, with the new best, of a game that ended before it came', async () => {
    const page = await loaderPage();
    const { errors } = page;
    const game = await addWithFakeClock(page, markup());
    if (tag !== 'traffic-jam') score(game);
    finish(game);
    expect(game.best.score).to.equal(game.score);
    await until(() => has(game, 'dialog'));
    expect([has(game, 'new-best'), errors]).to.eql([true, []]);
  });

  it('goes on without its end card, says so once, and gets it with the next game', async () => {
    const page = await flakyPage('-card');
    const { errors, mend } = page;
    const game = await addWithFakeClock(page, markup());
    finish(game);
    await until(() => errors.length);
    expect([game.status, errors.map(({ code }) => code)]).to.eql(['over', ['load-failed']]);
    await mend();
    game.restart();
    finish(game);
    await until(() => has(game, 'dialog'));
  });

  it('replays at once, and gets the slider for it', async () => {
    const page = await loaderPage();
    const game = await addWithFakeClock(page, markup());
    const played = await mount(markup());
    finish(played);
    game.replay(played.recording);
    expect(game.status).to.equal('playing');
    await until(() => has(game, 'slider'));
    part(game, 'close').click();
    await until(() => !has(game, 'slider'));
    expect(game.status).to.equal('ready');
  });
});

describe('a feature that the loader fetches', () => {
  it('counts a sprint in, also in a game that was there before it came', async () => {
    const { add } = await loaderPage();
    const game = await arrival(add('<tetris-game></tetris-game>'));
    const sprint = await arrival(add('<tetris-game mode="sprint"></tetris-game>'));
    const restart = () => sprint.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyR' }));
    await until(() => has(sprint, 'countdown') || void restart());
    sprint.remove();
    game.mode = 'sprint';
    game.focus();
    await keys(game, 'Enter');
    await until(() => has(game, 'countdown'));
    expect(game.status).to.equal('ready');
  });

  it('hears a gamepad that is connected later', async () => {
    const { add, view } = await loaderPage();
    const game = await arrival(add('<snake-game gamepad="0"></snake-game>'));
    const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: i === 12 }));
    view.navigator.getGamepads = () => [{ index: 0, mapping: 'standard', axes: [0, 0], buttons }];
    view.dispatchEvent(new Event('gamepadconnected'));
    await until(() => game.state.direction === 'up');
  });

  it('makes sound once the page asks for it', async () => {
    const { add, view } = await loaderPage();
    const game = await arrival(add('<tetris-game cols="40" rows="60" cell-size="4"></tetris-game>'));
    let opened = false;
    view.AudioContext = class {
      state = 'interrupted';
      async resume() {
        opened = true;
      }
      close() {}
    };
    game.sound = true;
    await game.updateComplete;
    await click(part(game, 'board'));
    await until(() => (game.input('hard-drop'), game.status === 'over' && game.restart(), opened));
  });

  it('deals autoplay its next game', async () => {
    const { add } = await loaderPage();
    const game = await arrival(add('<tetris-game autoplay pieces="1" speed="10"></tetris-game>'));
    await until(() => game.status === 'over');
    await until(() => game.status !== 'over');
  });
});
