import { expect, fixtureSync } from '@open-wc/testing';
import { can, click, emulateMedia, press } from '../../support/input.js';
import { cdnUrl } from '../../support/server.js';
import { part, sizeOf, TAGS, textOf, until } from '../harness.js';

/**
 * Resolves once the frame has posted something. From the default origin, the test can look inside.
 * A query that is text goes into the address as it is.
 */
async function embed(query, { from = '/dist/cdn/', sandbox } = {}) {
  const frame = fixtureSync('<iframe width="500" height="440"></iframe>');
  const posted = [];
  addEventListener(
    'message',
    ({ source, data }) => source && source === frame.contentWindow && posted.push(data),
  );
  if (sandbox) frame.sandbox = sandbox;
  frame.src = `${from}embed.html?${typeof query === 'string' ? query : new URLSearchParams(query)}`;
  await until(() => posted.length);
  return { frame, posted, page: frame.contentDocument, game: frame.contentDocument?.querySelector(TAGS) };
}

describe('embed.html', () => {
  // If a focused frame is removed, WebKit leaves no document focused.
  afterEach(() => window.focus());

  for (const tag of TAGS) {
    it(`fills the frame with <${tag}>`, async () => {
      const { game, page, posted } = await embed({ game: tag, seed: 'a b', 'touch-controls': 'on' });
      expect([game.localName, game.seed, game.touchControls]).to.eql([tag, 'a b', 'on']);
      expect(sizeOf(game)).to.eql([500, 440]);
      expect(page.documentElement.scrollHeight).to.be.at.most(440);
      expect(posted[0]).to.nested.include({ type: 'game-ready', 'detail.game': tag });
    });
  }

  it('is played in a sandbox of another origin, and posts each event', async () => {
    const query = { game: 'snake-game', speed: 10, lang: 'de' };
    const { frame, posted } = await embed(query, { from: cdnUrl, sandbox: 'allow-scripts' });
    await click(frame);
    await press('ArrowUp');
    await until(() => posted.some(({ type }) => type === 'game-over'));
    const types = posted.map(({ type }) => type);
    expect(types)
      .to.include.members(['game-start', 'game-step', 'game-change'])
      .and.not.include('game-error');
    expect(posted.find(({ type }) => type === 'game-over').detail.reason).to.equal('wall');
  });

  it("takes only the game's own attributes, and no src or server", async () => {
    const others = {
      src: '/custom-elements.json',
      server: '/scores',
      style: 'color: red',
      onclick: 'name = 1',
      id: 'a',
      'a b': '',
    };
    const { game } = await embed({ game: 'snake-game', wrap: '', ...others });
    expect(game.getAttributeNames()).to.have.members(['wrap', 'style']);
    expect(game.style.color).to.equal('');
  });

  it('keeps markup in its address as text', async () => {
    const labels = JSON.stringify({ score: '<img src=x>' });
    const { game, page } = await embed({
      game: 'snake-game',
      labels,
      seed: '"><img src=x>',
      lang: '"><img>',
    });
    expect(textOf(game, 'hud')).to.contain('<img src=x>');
    expect([page, game.shadowRoot].map((root) => root.querySelectorAll('img').length)).to.eql([0, 0]);
    expect(page.documentElement.lang).to.equal('en');
  });

  it('speaks the language that it is asked to', async () => {
    const { game, page } = await embed({ game: 'snake-game', lang: 'de_AT' });
    expect(page.documentElement.lang).to.equal('de-AT');
    expect(textOf(game, 'hud')).to.contain('Punkte');
  });

  it("has the game's name as its title, in its language", async () => {
    expect((await embed({ game: 'traffic-jam' })).page.title).to.equal('Traffic Jam');
    expect((await embed({ game: 'traffic-jam', lang: 'de' })).page.title).to.equal('Stau');
  });

  it('follows the dark theme', async function () {
    if (!can.media) this.skip(); // Only Chromium's driver can choose a theme.
    const textColor = async () => {
      const { game } = await embed({ game: 'snake-game' });
      return getComputedStyle(part(game, 'hud')).color;
    };
    await emulateMedia({ colorScheme: 'light' });
    expect(await textColor()).to.equal('rgb(28, 34, 51)');
    await emulateMedia({ colorScheme: 'dark' });
    expect(await textColor()).to.equal('rgb(240, 243, 250)');
  });

  const FUMEN = 'v115@+gA8?veAgH';
  for (const board of [
    FUMEN,
    encodeURIComponent(FUMEN),
    `https://fumen.example/?${FUMEN}#english.js`,
    `https://fumen.example/#?d=${FUMEN}`,
    `https://fumen.example/?lng=en&d=${FUMEN}&screen=list`,
    `fumen.example/?${FUMEN}`,
  ]) {
    it(`reads board=${board}, and what follows it`, async () => {
      const { game, posted } = await embed(`game=tetris-game&board=${board}&seed=a+b`);
      expect([game.board, game.seed, posted[0].type]).to.eql([FUMEN, 'a b', 'game-ready']);
      expect(game.options.board).to.match(/^\.#\.{8}(\/\.{10})*$/);
    });
  }

  it('names the games when asked for anything else', async () => {
    const { page, posted } = await embed({ game: 'loader' });
    expect(page.body.textContent).to.equal('game must be one of snake-game, tetris-game, traffic-jam');
    expect(posted[0]).to.nested.include({ type: 'game-error', 'detail.code': 'bad-option' });
  });
});
