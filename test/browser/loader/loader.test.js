import { expect } from '@open-wc/testing';
import { realFrame, useFakeClock } from '../../support/clock.js';
import { cdnUrl, startContestServer } from '../../support/server.js';
import { colorsOf, forEachGame, GAMES, has, mount, part, TAGS, textOf, until } from '../harness.js';
import { arrival, flakyPage, loaderPage } from './pages.js';

const manifest = await (await fetch('/custom-elements.json')).json();
const speaksGerman = (game) => textOf(game, 'hud').includes('Punkte');

forEachGame('through the loader', ({ tag, markup, move }) => {
  it('comes alone, from another origin, and plays', async () => {
    const { page, view, fetched } = await loaderPage(markup());
    const game = await arrival(page.querySelector(tag));
    await until(() => colorsOf(game).length > 10);
    game.input(move);
    expect(game.status).to.equal('playing');
    expect(TAGS.filter((name) => view.customElements.get(name))).to.eql([tag]);
    expect(fetched().filter((name) => /fallback|locales/.test(name))).to.eql([]);
  });

  it('keeps the properties and calls that came before its class, in order', async () => {
    const { add, errors } = await loaderPage();
    const game = await add(markup());
    game.speed = 2;
    const { members } = manifest.modules.flatMap((it) => it.declarations).find((it) => it.tagName === tag);
    const methods = members.filter(({ kind, name }) => kind === 'method' && name !== 'cellRect');
    expect(game.shadowRoot === null).to.equal(true);
    expect(methods.map(({ name }) => name).filter((name) => !Object.hasOwn(game, name))).to.eql([]);

    const [accepted] = await Promise.all([game.input(move), game.pause()]);
    expect([game.status, game.options.speed, errors]).to.eql(['paused', 2, []]);
    expect(accepted).to.equal((await mount(markup())).input(move));
    expect(Object.values(game).filter((value) => value === game.pause)).to.eql([]);
  });
});

describe('the loader', () => {
  it('fetches the leaderboard alone, and its game only to watch a run', async () => {
    const { url } = await startContestServer({ cup: { game: 'snake-game', options: { timeLimit: 1 } } });
    const markup = `<snake-game server="${url}" contest="cup"></snake-game>`;
    const player = await mount(markup);
    player.start();
    await until(() => player.status === 'playing');
    useFakeClock().tick(1100);
    await until(() => has(player, 'rank'));

    const { page, view } = await loaderPage(markup.replaceAll('snake-game', 'arcade-leaderboard'));
    const board = await arrival(page.querySelector('arcade-leaderboard'));
    await until(() => has(board, 'watch'));
    expect(!!view.customElements.get('snake-game')).to.equal(false);
    part(board, 'watch').click();
    await until(() => board.shadowRoot.querySelector('snake-game')?.recording?.durationMs === 1000);
  });

  it('fetches nothing until a tag appears, and shared chunks once', async () => {
    const { add, fetched, view } = await loaderPage('<p>No <other-tag>game</other-tag></p>');
    expect(fetched()).to.eql(['loader']);
    for (const tag of [...TAGS, ...TAGS]) await arrival(add(`<div><${tag}></${tag}></div>`));
    expect(fetched()).to.include.members(TAGS);
    const urls = view.performance.getEntriesByType('resource').map(({ name }) => name);
    expect(urls).to.have.length(new Set(urls).size);
    expect(view.litElementVersions).to.have.length(1);
  });

  it('finds tags in shadow roots: there at first, filled later, and made by a later class', async () => {
    const { page, view } = await loaderPage(
      '<div><template shadowrootmode="open"><snake-game></snake-game></template></div><late-host></late-host>',
    );
    const { shadowRoot } = page.querySelector('div');
    await arrival(shadowRoot.firstChild);
    await arrival(shadowRoot.appendChild(page.createElement('tetris-game')));
    class LateHost extends view.HTMLElement {
      connectedCallback() {
        this.attachShadow({ mode: 'open' }).innerHTML = '<traffic-jam></traffic-jam>';
      }
    }
    view.customElements.define('late-host', LateHost);
    const game = await arrival(page.querySelector('late-host').shadowRoot.firstChild);
    expect(game.status).to.equal('ready');
  });

  it('finds a tag in a shadow root that a plain element gets later', async () => {
    const { page } = await loaderPage('<div></div>');
    const root = page.querySelector('div').attachShadow({ mode: 'open' });
    await realFrame();
    root.innerHTML = '<snake-game></snake-game>';
    expect((await arrival(root.firstChild)).status).to.equal('ready');
  });

  it("follows the page's language", async () => {
    const { add, page, fetched } = await loaderPage();
    const game = await arrival(add('<snake-game></snake-game>'));
    page.documentElement.lang = 'zh-TW';
    await until(() => !game.isUpdatePending);
    page.documentElement.lang = 'de_AT';
    await until(() => speaksGerman(game));
    expect(fetched().filter((name) => name.startsWith('locales'))).to.eql(['locales/de']);
  });

  it('loads games and a language under a strict policy', async () => {
    const policy = `default-src 'none'; script-src ${new URL(cdnUrl).origin}; require-trusted-types-for 'script'; trusted-types lit-html`;
    const { page, errors } = await loaderPage('', { headers: { 'Content-Security-Policy': policy } });
    const violations = [];
    page.addEventListener('securitypolicyviolation', (event) => violations.push(event.effectiveDirective));
    const [snake, tetris, traffic] = TAGS.map((tag) => page.createElement(tag));
    page.body.append(Object.assign(snake, { lang: 'de', autoplay: true, speed: 10 }), tetris, traffic);
    await Promise.all([snake, tetris, traffic].map(arrival));
    expect((await traffic.solve()).status).to.equal('solved');
    await until(() => snake.score > 0 && speaksGerman(snake));
    // Violations are reported in order, so one of the test's own shows that all are in.
    page.body.setAttribute('style', 'color: red');
    await until(() => violations.length);
    expect([violations, errors]).to.eql([['style-src-attr'], []]);
  });
});

describe('a fetch that fails', () => {
  const OUTAGES = {
    'every chunk': 'chunks/',
    'the shared chunks and the fallback': 'chunks/(?!snake-game)',
  };
  for (const [files, pattern] of Object.entries(OUTAGES)) {
    it(`of ${files} is an error, and the next try loses no call and no language`, async () => {
      const { add, errors, mend } = await flakyPage(pattern);
      const game = await add(`<snake-game lang="de" ${GAMES[0].setup}></snake-game>`);
      game.start();
      game.pause();
      await until(() => errors.length);
      expect(errors[0]).to.include({ game: 'snake-game', code: 'load-failed' });
      await mend();
      await arrival(game);
      expect(game.status).to.equal('paused');
      await until(() => speaksGerman(game));
      expect((await arrival(add('<traffic-jam></traffic-jam>'))).status).to.equal('ready');
    });
  }

  it('is tried again at once on a call, and when the browser is back online', async () => {
    const { add, errors, mend, view } = await flakyPage('chunks/');
    // With the clock stopped, no timer can be what retries.
    useFakeClock(view);
    const game = add('<snake-game></snake-game>');
    await until(() => errors.length === 1);
    game.start();
    await until(() => errors.length === 2);
    await mend();
    view.dispatchEvent(new Event('online'));
    await arrival(game);
    expect(errors).to.have.length(2);
  });

  it('of chunks that a newer build has replaced is no error, as the fallback has the game', async () => {
    const { add, errors, fetched } = await flakyPage('chunks/(?!fallback)');
    const game = await arrival(add('<tetris-game></tetris-game>'));
    expect([game.status, errors]).to.eql(['ready', []]);
    expect(fetched()).to.include('fallback');
  });

  it('of a language leaves English, until the next start', async () => {
    const { add, errors, mend } = await flakyPage('locales');
    const game = await arrival(add('<snake-game lang="de"></snake-game>'));
    await until(() => errors.length);
    expect([errors[0].code, textOf(game, 'hud').includes('Score')]).to.eql(['load-failed', true]);
    await mend();
    game.start();
    await until(() => speaksGerman(game));
  });
});
