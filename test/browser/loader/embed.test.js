import { expect, fixtureSync } from '@open-wc/testing';
import { click, press } from '../../support/input.js';
import { cdnUrl } from '../../support/server.js';
import { sizeOf, TAGS, textOf, until } from '../harness.js';

/** Resolves once the frame has posted something. From the default origin, the test can look inside. */
async function embed(query, { from = '/dist/cdn/', sandbox } = {}) {
  const frame = fixtureSync('<iframe width="500" height="440"></iframe>');
  const posted = [];
  addEventListener(
    'message',
    ({ source, data }) => source && source === frame.contentWindow && posted.push(data),
  );
  if (sandbox) frame.sandbox = sandbox;
  frame.src = `${from}embed.html?${new URLSearchParams(query)}`;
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

  it("takes only the game's own attributes, and no src", async () => {
    const others = {
      src: '/custom-elements.json',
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

  it('names the games when asked for anything else', async () => {
    const { page, posted } = await embed({ game: 'loader' });
    expect(page.body.textContent).to.equal('game must be one of snake-game, tetris-game, traffic-jam');
    expect(posted[0]).to.nested.include({ type: 'game-error', 'detail.code': 'bad-option' });
  });
});
