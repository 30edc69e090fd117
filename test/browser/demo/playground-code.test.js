// The playground's code has to give the game that is on its stage.
import { expect } from '@open-wc/testing';
import { formatPuzzle } from '../../../dist/cdn/engines.js';
import { click, mouseDown, mouseMove, mouseUp, press } from '../../support/input.js';
import { loadPage } from '../../support/server.js';
import { dialogButton, part, showEndCard, textOf, until } from '../harness.js';
import { openMenu, pick } from '../menu/menu.js';
import { enter, fill, paste, reload, tagLine, visit } from './site.js';

const pasteAmongFiles = (code, options) =>
  loadPage(`<!doctype html><body style="margin: 0"><base href="/dist/cdn/">${code}`, options);

describe('the playground, after a change in the game itself', () => {
  it('has the menu’s choices in its code, its form and its address, until the menu takes them back', async () => {
    const page = await visit('playground.html#snake-game?rules=modern&seed=a&choices=all');
    const [game] = page.games();
    const opening = tagLine(page);
    await openMenu(game);
    await pick(game, 'Mode', 'Peaceful');
    await until(() => tagLine(page).includes('time-limit="120" mode="peaceful"'));
    expect(page.$('[name=mode]').value).to.equal('peaceful');
    expect(page.view.location.hash).to.include('mode=peaceful');
    const copy = await paste(page.sample('embed'));
    expect(copy.games()[0].options).to.eql(game.options);
    copy.frame.remove();

    await click(part(game, 'reset-choices'));
    await until(() => tagLine(page) === opening);
  });

  it('has a key that the player has changed', async () => {
    const page = await visit('playground.html#snake-game?rules=modern');
    const [game] = page.games();
    await openMenu(game);
    await pick(game, 'Pause', 'P');
    await press('KeyB');
    await until(() => tagLine(page).includes('keys='));
    const { pause } = (await paste(page.sample('embed'))).games()[0].keys;
    expect(pause).to.include('KeyB').and.not.include('KeyP');
  });

  it('lets the form overrule a choice, even a stored one', async () => {
    const page = await visit('playground.html#tetris-game?choices=all&storage-key=daily');
    await openMenu(page.games()[0]);
    await pick(page.games()[0], 'Mode', 'Sprint');
    await until(() => tagLine(page).includes('sprint'));
    fill(page, 'mode', '');
    expect(page.games()[0].options.mode).to.equal('endless');
    expect(tagLine(page)).to.equal('<tetris-game storage-key="daily" choices="all"></tetris-game>');
    expect(Object.keys(localStorage).filter((key) => key.includes(':daily'))).to.eql([]);
  });

  it('has the level that was opened, and the very puzzle that was generated', async () => {
    const page = await visit('playground.html#traffic-jam?choices=all');
    const [game] = page.games();
    game.openLevel(7);
    await until(() => tagLine(page).includes('level="7"'));
    await openMenu(game);
    await pick(game, 'Difficulty', 'Easy');
    await until(() => game.recording && /seed=.*difficulty="easy"/.test(tagLine(page)));
    const [copy] = (await paste(page.sample('embed'))).games();
    await until(() => copy.recording);
    expect(formatPuzzle(copy.state)).to.equal(formatPuzzle(game.state));
  });
});

describe('the playground’s ways of loading', () => {
  const SETTINGS = 'rules=modern&seed=a%26b%27&wrap&lang=de&labels={"best":"<Top>"}';

  function looks({ view, games }) {
    const [game] = games();
    const { backgroundColor } = view.getComputedStyle(part(game, 'frame'));
    return { options: game.options, text: textOf(game, 'hud'), backgroundColor };
  }

  async function open(way, theme) {
    const page = await visit(`playground.html#snake-game?${SETTINGS}&theme=${theme}`);
    await until(() => textOf(page.games()[0], 'hud').includes('Punkte'));
    page.$(`#ways [value=${way}]`).click();
    const [expected, code] = [looks(page), page.sample('embed')];
    page.frame.remove();
    return { expected, code };
  }

  async function expectLooks(frame, expected) {
    const copy = await enter(frame);
    await until(() => textOf(copy.games()[0], 'hud').includes('Punkte'));
    expect(looks(copy)).to.eql(expected);
  }

  for (const way of ['script', 'single', 'loader', 'npm']) {
    it(`${way} gives the same game`, async () => {
      const { expected, code } = await open(way, 'Neon');
      // A bundler would find these files by the package's exports.
      await expectLooks(
        await pasteAmongFiles(code.replace(/'arcade-elements\/(.+)'/g, "'/dist/$1.js'")),
        expected,
      );
    });
  }

  for (const theme of ['Default', 'Neon']) {
    it(`an iframe gives the same game in the theme ${theme}, and fits a phone either way up`, async () => {
      const { expected, code } = await open('iframe', theme);
      expect(code.includes('embed.html')).to.equal(theme === 'Default');
      // The test could not look into a sandbox without an origin.
      const reachable = code.replace('allow-scripts', 'allow-scripts allow-same-origin');
      const outer = await pasteAmongFiles(reachable, { width: 300, height: 560 });
      const inner = outer.contentDocument.querySelector('iframe');
      await expectLooks(inner, expected);
      expect(inner.offsetWidth).to.equal(300);
      Object.assign(outer, { width: 700, height: 300 });
      await until(() => inner.offsetHeight <= 300);
    });
  }
});

describe('painting in the playground', () => {
  /** Drags from one cell of the grid to another. */
  async function stroke({ $, frame, games }, from, to = from) {
    const grid = $('.grid');
    grid.scrollIntoView({ block: 'center' });
    const { cols, rows } = games()[0].options;
    const [outer, box] = [frame, grid].map((element) => element.getBoundingClientRect());
    const point = ([x, y]) => [
      outer.left + frame.clientLeft + box.left + ((x + 0.5) * box.width) / cols,
      outer.top + frame.clientTop + box.top + ((y + 0.5) * box.height) / rows,
    ];
    await mouseMove(...point(from));
    await mouseDown();
    await mouseMove(...point(to));
    await mouseUp();
  }

  it('draws and erases Snake’s walls', async () => {
    const page = await visit('playground.html#snake-game?cols=6&rows=4');
    await click(page.$('#paint'));
    await stroke(page, [1, 1], [4, 1]);
    await stroke(page, [2, 1]);
    await click(page.$('#paint'));
    const board = '....../.#.##./....../......';
    expect([page.games()[0].hidden, page.games()[0].options.board]).to.eql([false, board]);
    expect((await paste(page.sample('embed'))).games()[0].options.board).to.equal(board);
    expect((await reload(page)).games()[0].options.board).to.equal(board);
  });

  it('adds to Tetris’s stack, and names a full row until it is mended', async () => {
    const page = await visit('playground.html#tetris-game?rows=8&board=II..');
    await click(page.$('#paint'));
    await click(page.$('#canvas [value=T]'));
    await stroke(page, [2, 7], [3, 7]);
    await until(() => page.$('#paint-fault').textContent.includes('no empty cell'));
    await stroke(page, [3, 7]);
    await stroke(page, [2, 6]);
    expect([page.games()[0].options.board, page.$('#paint-fault').textContent]).to.eql(['..T./IIT.', '']);
    await click(page.$('#clear'));
    expect(tagLine(page)).to.equal('<tetris-game rows="8"></tetris-game>');
  });

  it('begins with the rows of a diagram', async () => {
    const page = await visit('playground.html#tetris-game?mode=view&board=T.../TTTT');
    await click(page.$('#paint'));
    expect(page.$$('.grid i').map(({ dataset }) => dataset.cell)).to.eql([...'TTTTT']);
  });
});

describe('`share` in the playground', () => {
  it('is a flag with an optional URL', async () => {
    const page = await visit('playground.html#snake-game?');
    page.$('[name=share]').click();
    expect(tagLine(page)).to.equal('<snake-game share></snake-game>');
    const url = page.$('[name=share] ~ input');
    url.value = '/play';
    url.dispatchEvent(new page.view.Event('change', { bubbles: true }));
    expect(tagLine(await reload(page))).to.equal('<snake-game share="/play"></snake-game>');
  });

  it('makes a link that opens the race under the same settings', async () => {
    const page = await visit('playground.html#tetris-game?rules=modern');
    page.$('[name=share]').click();
    const [game] = page.games();
    let shared;
    page.view.navigator.share = async ({ text }) => (shared = text);
    while (game.status !== 'over') game.input('hard-drop');
    await showEndCard(game);
    await click(dialogButton(game, 'share'));
    await until(() => shared);
    const friend = await visit(`playground.html${new URL(shared.split('\n').at(-1)).hash}`);
    await until(() => friend.games()[0].state.rival);
    expect(tagLine(friend)).to.equal(tagLine(page));
  });
});
