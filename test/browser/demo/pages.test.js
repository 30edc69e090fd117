import { expect } from '@open-wc/testing';
import { can, click, emulateMedia } from '../../support/input.js';
import { cdnUrl, loadPage } from '../../support/server.js';
import { enter, nextEvent, until, violations, visit } from './site.js';

describe('every page of the demo', () => {
  for (const address of ['index.html', 'playground.html', 'workshop.html', 'daily.html', '404.html']) {
    it(`${address} fits 320 px, passes axe, asks no other origin and credits the games' owners`, async () => {
      const page = await visit(address, { width: 320 });
      const { scrollWidth, clientWidth } = page.document.documentElement;
      expect(scrollWidth).to.equal(clientWidth);
      expect(await violations(page)).to.eql([]);
      const origins = page.view.performance
        .getEntriesByType('resource')
        .map(({ name }) => new URL(name).origin);
      expect([...new Set(origins)]).to.eql([location.origin]);
      expect(page.$('footer').textContent).to.include('belong to their owners').and.include('not affiliated');
    });

    it(`${address} passes axe when wide and dark`, async function () {
      if (!can.media) this.skip();
      await emulateMedia({ colorScheme: 'dark' });
      expect(await violations(await visit(address, { width: 1280 }))).to.eql([]);
    });
  }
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

  it('copies two lines that work beside the script', async () => {
    const { $, view } = await visit('index.html');
    let copied;
    // No driver may read the real clipboard in all three browsers.
    view.navigator.clipboard.writeText = async (text) => (copied = text);
    await click($('#start button'));
    await until(() => $('#start button').textContent.startsWith('Copied'));
    expect(copied.split('\n')).to.have.length(2);

    const { games } = await enter(await loadPage(`<base href="${cdnUrl}">${copied}`));
    expect(games()[0].status).to.equal('ready');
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
    // The server of `npm start` is also the tests' second origin, which is readable under this path.
    const response = await fetch(`${cdnUrl}no/such/page`);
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
