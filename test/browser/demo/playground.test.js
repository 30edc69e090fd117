import { expect } from '@open-wc/testing';
import { legalMoves } from '../../../dist/cdn/engines.js';
import { can, click, emulateMedia, press, type } from '../../support/input.js';
import { pictureOf, painted, part, sizeOf, until } from '../harness.js';
import { draw, fill, nextEvent, paste, reload, tagLine, visit } from './site.js';

const faults = ({ $$ }) => $$('[aria-invalid=true]').map(({ name }) => name);

describe('the playground', () => {
  it('has a control for every attribute and picture of each game', async () => {
    const { $, $$, games } = await visit('playground.html');
    const pictures = {
      'traffic-jam': 'red-car board',
      'tetris-game': 'block board',
      'snake-game': 'apple head board',
    };
    for (const tag in pictures) {
      await click($(`#games [value=${tag}]`));
      await until(() => games()[0].localName === tag);
      const names = $$('#fields [name]').map(({ name }) => name);
      expect(names).to.have.members([...games()[0].constructor.observedAttributes, 'lang']);
      expect($$('#pictures [name]').map(({ name }) => name)).to.have.members(
        pictures[tag].split(' ').map((name) => `--arcade-${name}-image`),
      );
    }
  });

  it('passes each kind of control on to the game and the code, until Reset', async () => {
    const page = await visit('playground.html#snake-game');
    const { $, games } = page;
    const opening = tagLine(page);
    expect(games()[0].rules).to.equal('modern');

    await click($('[name=autoplay]'));
    $('[name=cols]').focus();
    await type('9');
    await press('Tab');
    fill(page, 'rules', '');
    fill(page, 'cell-size', '');
    fill(page, 'choices', 'rules speed');
    expect(tagLine(page)).to.equal('<snake-game cols="9" choices="rules speed"></snake-game>');
    expect(games()[0].recording.options).to.include({ cols: 9, rules: 'classic' });

    // Not by the mouse, since the smaller game is still moving the button.
    await Promise.all([nextEvent(page.view, 'hashchange'), $('#reset').click()]);
    expect(tagLine(page)).to.equal(opening);
    expect($('[name=rules]').value).to.equal('modern');
  });

  it('keeps what a visitor writes as text, in the code and in the log', async () => {
    const page = await visit('playground.html');
    const text = `"'><img src=x>&amp;`;
    fill(page, 'seed', text);
    fill(page, '--arcade-apple-image', '"</style><img>"');
    fill(page, 'keys', '<img>');
    await until(() => page.$('#log .game-error'));
    expect(page.$('#log .game-error').textContent).to.include('<img>');
    expect(page.$$('main img').length).to.equal(0);
    const pasted = new DOMParser().parseFromString(page.sample('embed'), 'text/html');
    expect(pasted.images.length).to.equal(0);
    expect(pasted.querySelector('snake-game').getAttribute('seed')).to.equal(text);
  });

  it('logs events, the latest first, and steps on request', async () => {
    const { $, $$, games } = await visit('playground.html#traffic-jam');
    await click($('[name=autoplay]'));
    await click($('#log-steps'));
    const [game] = games();
    const [move] = legalMoves(game.state);
    game.input(`${move.id}${move.by > 0 ? '+' : ''}${move.by}`);
    await until(() => $('#log .game-step')?.textContent.includes('player'));
    await until(() => $('#log .game-change'));
    const types = $$('#log b')
      .map(({ textContent }) => textContent)
      .filter((type) => type !== 'game-change');
    expect(types.slice(0, 4)).to.eql(['game-step', 'game-score', 'game-start', 'game-ready']);
  });

  for (const theme of ['Default', 'Neon', 'Paper']) {
    it(`gives code that looks the same in an empty page, in the theme ${theme}`, async () => {
      if (can.media) await emulateMedia({ colorScheme: 'dark' });
      async function looks({ view, games }) {
        const [game] = games();
        game.scrollIntoView();
        await painted(game);
        const { backgroundColor, color, font, colorScheme } = view.getComputedStyle(part(game, 'frame'));
        return { backgroundColor, color, font, colorScheme, size: sizeOf(game), picture: pictureOf(game) };
      }
      const page = await visit('playground.html#tetris-game?seed=a&cell-size=16&board=%23%23IJ..LOST');
      await click(page.$(`[value=${theme}]`));
      const here = await looks(page);
      expect(here.backgroundColor === 'rgb(23, 11, 46)').to.equal(theme === 'Neon');
      expect(page.sample('embed')).to.not.include('--arcade-snake');
      expect(await looks(await paste(page.sample('embed')))).to.eql(here);
    });
  }

  it('keeps attributes, a board of several lines, pictures, language and theme in its address', async () => {
    const page = await visit('playground.html#snake-game');
    const board = '........\n.#......\n........\n........\n........\n......#.';
    const settings = { board, rules: '', lang: 'de', '--arcade-apple-image': '"🍋"' };
    for (const [name, value] of Object.entries(settings)) fill(page, name, value);
    // Not by the mouse, since the new board is still moving them.
    page.$('[name=autoplay]').click();
    page.$('[value=Paper]').click();
    const code = page.sample('embed');
    expect(code).to.include(`board="${board}"`).and.include('locales/de.js').and.include('-image: "🍋";');

    const { $, games, sample } = await reload(page);
    expect(sample('embed')).to.equal(code);
    expect([$('textarea').value, games()[0].state.walls.length, games()[0].autoplay]).to.eql([
      board,
      2,
      false,
    ]);
  });

  it('keeps a drawn puzzle in its address and its code', async () => {
    const page = await visit('playground.html#traffic-jam?mode=edit');
    await draw(page.games()[0], [4, 1], [4, 3]);
    expect(tagLine(page)).to.match(/board="o{10}(\w)oAAoo\1o{5}\1o{13}"/);
    expect((await reload(page)).games()[0].state.vehicles).to.have.length(2);
  });

  it('marks a bad value at its field, until it is mended there or elsewhere', async () => {
    const page = await visit('playground.html#tetris-game?time-limit=soon');
    expect(faults(page)).to.eql(['time-limit']);
    expect(page.$('#fault-time-limit').textContent).to.include('soon');
    for (const [name, value, marked] of [
      ['board', '##??', ['board', 'time-limit']],
      ['time-limit', '60', ['board']],
      ['board', '', []],
      ['goal', 't-spin-double', ['goal']],
      ['rules', 'modern', []],
      ['--arcade-block-image', 'red; } body { display: none', ['--arcade-block-image']],
    ]) {
      fill(page, name, value);
      await page.games()[0].updateComplete;
      expect(faults(page), `${name}=${value}`).to.eql(marked);
    }
    expect(page.sample('embed')).to.not.include('display');
  });
});
