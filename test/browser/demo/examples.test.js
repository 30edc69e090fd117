// The pages without a script. Each is tried as an author would have it: copied into an empty page.
import { expect } from '@open-wc/testing';
import { legalMoves, parsePuzzles, solve, formatPuzzle } from '../../../dist/cdn/engines.js';
import { click, keyDown, keyUp, press, type } from '../../support/input.js';
import { button, colorAt, has, painted, part, settle, stat, tick, until } from '../harness.js';
import { paste, siteUrl, visit } from './site.js';

async function copyExample(address) {
  const { $, frame, sample } = await visit(address);
  $('code-sample').id = 'markup';
  await until(() => sample('markup'));
  const markup = sample('markup');
  frame.remove();
  const page = await paste(markup);
  expect(page.$$('script').map(({ src }) => src.split('/').at(-1))).to.eql(['arcade-elements.js']);
  return page;
}

describe('the contest', () => {
  it('has the logo for an apple and a minute on the clock', async () => {
    const [game] = (await copyExample('contest.html')).games();
    await until(() => stat(game, 'time') === '1:00');
    const [{ x, y }] = game.state.apples;
    const isLemon = ([red, green, blue]) => red > 230 && green > 190 && blue < 150;
    await until(() => isLemon(colorAt(game, x + 0.7, y + 0.5)));
  });

  it('enters a run, and shows it on the board under the player’s name', async () => {
    const { $, games } = await copyExample('contest.html');
    const [game] = games();
    await until(() => game.options.timeLimit === 60);
    await settle(game);
    game.start();
    await until(() => game.status === 'playing');
    // The snake soon meets a wall, well within the time that a run has to spare.
    if (!game.input('right')) game.input('left');
    tick(game, 8000);
    await until(() => has(game, 'name-field'));
    await Promise.all(game.shadowRoot.getAnimations().map(({ finished }) => finished));
    await click(part(game, 'name-field'));
    await type('<b>Ada');
    await press('Enter');
    await until(() => part($('arcade-leaderboard'), 'own')?.textContent.includes('<b>Ada'));
  });
});

describe('the course page', () => {
  async function openCourse() {
    const page = await copyExample('course.html');
    const [diagram, game] = page.games();
    await until(() => game.state.vehicles.length > 1 && game.recording);
    game.focus();
    await painted(game);
    return { ...page, diagram, game };
  }

  it('is right about its diagram, and deals the pack from `src` in order', async () => {
    const { diagram, game } = await openCourse();
    expect([legalMoves(diagram.state).length, solve(diagram.state).moves.length]).to.eql([5, 3]);
    const pack = parsePuzzles(await (await fetch(new URL('packs/week-3.txt', siteUrl))).text());
    expect(pack.map((puzzle) => solve(puzzle).moves.length)).to.eql([3, 5, 7, 9, 12, 15]);
    expect(formatPuzzle(game.state)).to.equal(formatPuzzle(pack[0]));

    for (const move of solve(pack[0]).moves) game.input(move);
    expect(game.result).to.include({ won: true, assisted: false });
    await until(() => has(game, 'dialog'));
    await Promise.all(game.shadowRoot.getAnimations().map(({ finished }) => finished));
    await click(part(game, 'dialog').querySelector('[part~=next]'));
    expect(formatPuzzle(game.state)).to.equal(formatPuzzle(pack[1]));
  });

  it('gives no hint, solution or editor, and takes no paste', async () => {
    const { game, view } = await openCourse();
    const dealt = formatPuzzle(game.state);
    expect(['hint', 'solve', 'edit'].filter((name) => button(game, name))).to.eql([]);
    await press('KeyH');
    const pasting = new view.Event('paste', { bubbles: true, composed: true, cancelable: true });
    pasting.clipboardData = { getData: () => 'ooooAAoooooooooo', files: [] };
    part(game, 'board').dispatchEvent(pasting);
    await painted(game);
    expect(formatPuzzle(game.state)).to.equal(dealt);
    for (const move of solve(game.state).moves) game.input(move);
    expect(game.result.assisted).to.equal(false);
  });
});

describe('the article', () => {
  async function openPuzzle() {
    const game = (await copyExample('article.html')).games().at(-1);
    game.focus();
    await settle(game);
    game.start();
    return game;
  }

  it('has a diagram from text, and one from a fumen with a slider', async () => {
    const [still, steps] = (await copyExample('article.html')).games();
    await until(() => has(steps, 'slider'));
    expect([has(still, 'hud'), has(still, 'slider'), part(steps, 'slider').max]).to.eql([false, false, '4']);
    expect(steps.shadowRoot.textContent).to.include('Turn the T to point right');
  });

  it('has a T-spin that the keys of its diagram win', async () => {
    const game = await openPuzzle();
    await press('ArrowLeft');
    await press('ArrowUp');
    await keyDown('ArrowDown');
    tick(game, 600);
    await keyUp('ArrowDown');
    await press('ArrowUp');
    await press('Space');
    expect(game.result).to.include({ won: true, reason: 'goal' });
  });

  it('can be failed', async () => {
    const game = await openPuzzle();
    await press('Space');
    expect(game.result).to.include({ won: false, reason: 'pieces' });
  });
});
