import { expect } from '@open-wc/testing';
import { cdnUrl } from '../../support/server.js';
import { colorsOf, forEachGame, GAMES, mount, TAGS, textOf, until } from '../harness.js';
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
    expect(fetched().filter((name) => /menu|locales/.test(name))).to.eql([]);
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
  it('fetches nothing until a tag appears, and the shell once', async () => {
    const { add, fetched } = await loaderPage('<p>No <other-tag>game</other-tag></p>');
    expect(fetched()).to.eql(['loader']);
    for (const tag of [...TAGS, ...TAGS]) await arrival(add(`<div><${tag}></${tag}></div>`));
    expect(fetched()).to.include.members(['shell', ...TAGS]);
    expect(fetched()).to.have.length(new Set(fetched()).size);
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

  it('fetches the bots when a game needs them', async () => {
    const { add, fetched } = await loaderPage();
    const game = await arrival(add('<snake-game speed="10"></snake-game>'));
    expect(fetched()).not.to.include('snake-bots');
    game.autoplay = true;
    await until(() => game.score > 1);
    expect(fetched()).to.include('snake-bots');
  });

  it("follows the page's language", async () => {
    const { add, page, fetched } = await loaderPage();
    const game = await arrival(add('<snake-game></snake-game>'));
    page.documentElement.lang = 'zh-TW';
    await until(() => !game.isUpdatePending);
    page.documentElement.lang = 'de-AT';
    await until(() => speaksGerman(game));
    expect(fetched().filter((name) => name.startsWith('locales'))).to.eql(['locales/de']);
  });

  it('loads games, late parts and a language under a strict policy', async () => {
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
  for (const file of ['snake-game', 'shell']) {
    it(`of ${file}.js is an error, and the next try loses no call`, async () => {
      const { add, errors, mend } = await flakyPage(file);
      const game = await add(`<snake-game ${GAMES[0].setup}></snake-game>`);
      game.start();
      game.pause();
      await until(() => errors.length);
      expect(errors[0]).to.include({ game: 'snake-game', code: 'load-failed' });
      await mend();
      await arrival(game);
      expect(game.status).to.equal('paused');
    });
  }

  it('of the bots leaves a game that goes on, and gets them at the next start', async () => {
    const { add, errors, mend } = await flakyPage('bots');
    const game = await arrival(add('<tetris-game rival="bot" skill="expert"></tetris-game>'));
    await until(() => errors.length);
    expect(errors[0].code).to.equal('load-failed');
    expect(game.input('hard-drop')).to.equal(true);
    await until(() => errors.length > 1);
    await mend();
    game.restart();
    game.start();
    await until(() => game.recording.inputs.some(([, , action]) => action?.startsWith?.('2:')));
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
