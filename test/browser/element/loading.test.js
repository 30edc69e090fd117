import { expect } from '@open-wc/testing';
import { useFakeClock } from '../../support/clock.js';
import { can } from '../../support/input.js';
import { cdnUrl, evaluateInFile, loadPage } from '../../support/server.js';
import { catchWarnings, colorsOf, forEachGame, GAMES, SCRIPT, settle, TAGS, until } from '../harness.js';
import { namesOf, openMenu } from '../menu/menu.js';

async function expectPlayable(game) {
  await until(() => game.shadowRoot && colorsOf(game).length > 10);
  expect(game.status).to.equal('ready');
  game.start();
  expect(game.status).to.equal('playing');
}

function loadScript({ contentDocument }, src) {
  return new Promise((onload, onerror) => {
    contentDocument.head.append(
      Object.assign(contentDocument.createElement('script'), { src, onload, onerror }),
    );
  });
}

forEachGame('loads', ({ tag }) => {
  it('alone, from another origin, as a classic script before its tag', async () => {
    const frame = await loadPage(`<script src="${cdnUrl}${tag}.js"></script><${tag}></${tag}>`);
    expect(TAGS.filter((name) => frame.contentWindow.customElements.get(name))).to.eql([tag]);
    await expectPlayable(frame.contentDocument.querySelector(tag));
  });

  it('alone, with the menu and its choices', async () => {
    const frame = await loadPage(`<script src="${cdnUrl}${tag}.js"></script><${tag} choices="all"></${tag}>`);
    const game = frame.contentDocument.querySelector(tag);
    await openMenu(game);
    expect(namesOf(game)).to.include('Size');
  });

  it('as a module after its tag', async () => {
    const frame = await loadPage(`<${tag}></${tag}><script type="module" src="${cdnUrl}${tag}.js"></script>`);
    await expectPlayable(frame.contentDocument.querySelector(tag));
  });

  it('with the properties that were set before it was defined', async () => {
    const frame = await loadPage(`<${tag} speed="2"></${tag}>`);
    const game = Object.assign(frame.contentDocument.querySelector(tag), {
      speed: '3',
      seed: 'early',
      level: 2,
    });
    await loadScript(frame, `${cdnUrl}${tag}.js`);
    expect(game.recording.options).to.include({ speed: 3, seed: 'early', level: 2 });
    game.level = 3;
    expect(game.state.level).to.equal(3);
  });
});

describe('the script', () => {
  it('works from file://', async function () {
    // Only Chromium's driver opens a second tab here.
    if (!can.tabs) this.skip();
    const statuses = `[...document.body.children].map((game) => (game.start(), game.status))`;
    expect(await evaluateInFile('test/browser/element/bare-page.html', statuses)).to.eql([
      'playing',
      'playing',
      'playing',
    ]);
  });

  it('can be loaded twice, silently', async () => {
    const frame = await loadPage(`${SCRIPT}<snake-game></snake-game>`);
    const complaints = catchWarnings(frame.contentWindow);
    frame.contentWindow.addEventListener('error', ({ message }) => complaints.push(message));
    for (const name of ['arcade-elements', ...TAGS]) await loadScript(frame, `${cdnUrl}${name}.js?again`);
    expect(complaints).to.eql([]);
    await expectPlayable(frame.contentDocument.querySelector('snake-game'));
  });

  it('warns when another version came first', async () => {
    const older = `customElements.define('snake-game', class extends HTMLElement { static version = '0.0.1' })`;
    const frame = await loadPage(`<script>${older}</script>`);
    const warnings = catchWarnings(frame.contentWindow);
    await loadScript(frame, `${cdnUrl}arcade-elements.js`);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.contain('snake-game').and.contain('0.0.1');
  });
});

describe('a restricted page', () => {
  const policy = `default-src 'none'; script-src ${new URL(cdnUrl).origin}; style-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html`;

  it('plays and solves under a strict policy, with no violation, worker or request', async () => {
    const frame = await loadPage(`<!doctype html>${SCRIPT}<body></body>`, {
      headers: { 'Content-Security-Policy': policy },
    });
    const { contentDocument: page, contentWindow: view } = frame;
    const violations = [];
    page.addEventListener('securitypolicyviolation', (event) => violations.push(event.effectiveDirective));
    useFakeClock(view);
    for (const { tag, setup, score, finish } of GAMES) {
      const game = page.createElement(tag);
      for (const [, name, value] of setup.matchAll(/(\w+)="(.*?)"/g)) game.setAttribute(name, value);
      page.body.replaceChildren(
        Object.assign(game, { sound: true, touchControls: 'on', storageKey: 'strict' }),
      );
      await settle(game);
      expect(getComputedStyle(game).display).to.equal('inline-block');
      if (game.solve) expect((await game.solve()).moves).to.have.length(2);
      score(game);
      finish(game);
      await settle(game);
      expect(game.status).to.equal('over');
      game.replay(game.recording);
      await settle(game);
    }
    // Violations are reported in order, so one of the test's own shows that all are in.
    page.body.setAttribute('style', 'color: red');
    await until(() => violations.length);
    expect(violations).to.eql(['style-src-attr']);
  });

  it('plays in a sandbox, where reading localStorage throws', async () => {
    const script = `console.warn = () => {};
      const seen = [];
      addEventListener('error', ({ message }) => seen.push(message));
      addEventListener('game-error', ({ detail }) => seen.push(detail.code));
      onload = () => {
        for (const game of document.querySelectorAll('[storage-key]')) {
          game.start();
          game.pause();
          seen.push(game.status);
        }
        setTimeout(() => parent.postMessage({ seen }, '*'));
      };`;
    const answer = new Promise((resolve) =>
      addEventListener('message', ({ data }) => data.seen && resolve(data.seen)),
    );
    const games = TAGS.map((tag) => `<${tag} storage-key="a"></${tag}>`).join('');
    await loadPage(`${SCRIPT}<script>${script}</script>${games}`, { sandbox: 'allow-scripts' });
    expect(await answer).to.have.members(TAGS.flatMap(() => ['storage-failed', 'paused']));
  });
});
