import { expect } from '@open-wc/testing';
import { useFakeClock } from '../../support/clock.js';
import { can, click, emulateMedia } from '../../support/input.js';
import { loadPage } from '../../support/server.js';
import { part, settle, sizeOf, textOf, until } from '../harness.js';
import { enter, nextEvent, paste, playSnake, siteUrl, violations, visit } from './site.js';

const PAGES =
  'index playground workshop daily rivals own-games themes languages contest course article 404'.split(' ');

describe('every page of the demo', () => {
  for (const name of PAGES) {
    it(`${name} fits 320 px, passes axe in light and dark, and loads cleanly from its own origin`, async () => {
      const page = await visit(`${name}.html`, { width: 320 });
      // Games that play themselves would take the processor from axe.
      for (const game of page.games()) game.pause();
      const { scrollWidth, clientWidth } = page.document.documentElement;
      expect(scrollWidth).to.equal(clientWidth);
      const middles = page.$$('body > header :is(a, button)').map((item) => {
        const { top, height } = item.getBoundingClientRect();
        return top + height / 2;
      });
      expect(Math.max(...middles) - Math.min(...middles), 'the header is one line').to.be.below(2);
      expect(await violations(page)).to.eql([]);
      const loaded = page.view.performance.getEntriesByType('resource');
      expect([...new Set(loaded.map(({ name }) => new URL(name).origin))]).to.eql([location.origin]);
      expect(loaded.filter(({ responseStatus }) => responseStatus >= 400).map(({ name }) => name)).to.eql([]);
      expect(page.games().flatMap((game) => textOf(game, 'error') ?? [])).to.eql([]);
      expect(page.$('footer').textContent).to.include('belong to their owners').and.include('not affiliated');

      if (!can.media) return;
      page.frame.width = 1280;
      await emulateMedia({ colorScheme: 'dark' });
      expect(await violations(page, ['color-contrast'])).to.eql([]);
    });
  }
});

describe('the pages that show what the games can do', () => {
  it('has duels against a bot and a friend, and a race from the second round on', async () => {
    const [bot, friend, race] = (await visit('rivals.html')).games();
    expect([bot.state.rival.score, friend.state.rival.score, race.state.rival]).to.eql([0, 0, undefined]);
    // First, or a frame asked of the real clock would hold up those of the fake one.
    useFakeClock(race.ownerDocument.defaultView);
    race.scrollIntoView();
    await settle(race);
    playSnake(race);
    expect(race.best.score).to.be.above(0);
    race.restart();
    expect(race.state.rival.score).to.equal(0);
  });

  it('has a switch that puts all three games into each language', async () => {
    const { $$, games, sample } = await visit('languages.html#en');
    const radios = $$('#languages input');
    expect(radios.map(({ value }) => value).join(' ')).to.equal(
      'en de es fr it nl pl pt tr ru ja ko zh-Hans ar',
    );
    const names = () => games().map((game) => textOf(game, 'frame'));
    const seen = names();
    for (const radio of radios.slice(1)) {
      radio.click();
      await until(() => sample('embed').includes(`locales/${radio.value}.js`));
      // English is among those seen, and shows until the file is here.
      await until(() => names().every((name) => !seen.includes(name)));
      seen.push(...names());
    }
    expect(new Set(seen).size).to.equal(3 * radios.length);
  });
});

describe('the front page', () => {
  it('opens on the three games playing themselves', async () => {
    const { games } = await visit('index.html');
    const seen = [];
    for (const game of games().slice(0, 3)) {
      game.scrollIntoView();
      const { detail } = await nextEvent(game, 'game-step');
      seen.push(`${detail.game} ${detail.source}`);
    }
    expect(seen).to.eql(['snake-game autoplay', 'tetris-game autoplay', 'traffic-jam autoplay']);
  });

  for (const [width, height] of [
    [390, 844],
    [844, 390],
  ]) {
    it(`shows each game large, and all of it, on a screen of ${width} by ${height}`, async () => {
      const { games } = await visit('index.html', { width, height });
      for (const game of games().slice(0, 3)) {
        game.scrollIntoView();
        await settle(game);
        await until(() => Math.max(...sizeOf(part(game, 'board'))) > 330);
        expect(game.offsetWidth, game.localName).to.be.at.most(width);
        expect(game.offsetHeight, game.localName).to.be.at.most(height);
      }
    });
  }

  it('copies two lines that work beside the script', async () => {
    const { $, view } = await visit('index.html');
    let copied;
    // No driver may read the real clipboard in all three browsers.
    view.navigator.clipboard.writeText = async (text) => (copied = text);
    await click($('#start button'));
    await until(() => $('#start button').textContent.startsWith('Copied'));
    expect(copied.split('\n')).to.have.length(2);

    const { games } = await paste(copied);
    expect([games()[0].status, games()[0].rules, games()[0].choices]).to.eql(['ready', 'modern', 'all']);
  });

  it('selects the lines where the clipboard is refused', async () => {
    const { $, view } = await visit('index.html');
    view.navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'));
    await click($('#start button'));
    await until(() => $('#start button').textContent.startsWith('Selected'));
    expect(view.getSelection().getRangeAt(0).toString()).to.equal($('#start pre').textContent);
  });
});

describe('the 404 page', () => {
  it('answers an unknown path, and spells 404 with its walls at any depth', async () => {
    const response = await fetch(new URL('/no/such/page', siteUrl));
    expect(response.status).to.equal(404);

    const { $, games } = await enter(await loadPage(await response.text()));
    const { cols, rows, walls } = games()[0].state;
    const picture = Array.from({ length: rows }, () => Array(cols).fill(' '));
    for (const { x, y } of walls) picture[y][x] = '#';
    expect(picture.map((row) => row.join('').slice(4).trimEnd()).filter(Boolean)).to.eql([
      '#   #   ###   #   #',
      '#   #  #   #  #   #',
      '#   #  #   #  #   #',
      '#####  #   #  #####',
      '    #  #   #      #',
      '    #  #   #      #',
      '    #   ###       #',
    ]);
    expect($('nav a').pathname).to.equal('/demo/playground.html');
  });
});
