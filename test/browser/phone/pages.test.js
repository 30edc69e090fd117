// What browsers, extensions and other people's scripts do to a game.
import { expect } from '@open-wc/testing';
import { can, mouseDown, mouseMove, mouseUp, touchEnd, touchMove, touchStart } from '../../support/input.js';
import { loadPage } from '../../support/server.js';
import {
  colorsOf,
  forEachGame,
  mount,
  mountFocused,
  painted,
  part,
  pictureOf,
  pointAt,
  SCRIPT,
  settle,
  sizeOf,
  stub,
  tour,
  until,
} from '../harness.js';

const DRAG_EVENTS = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'mousedown',
  'mouseup',
  'touchstart',
  'touchend',
];

/** As Google Translate does, it replaces each text node with an element. */
function translate(game) {
  const walker = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) nodes.push(walker.currentNode);
  for (const node of nodes)
    node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
}

forEachGame('in a page that meddles', (kit) => {
  const { tag, markup } = kit;

  it('is painted again after a graphics reset', async () => {
    const game = await mount(markup());
    const [canvas, picture] = [part(game, 'board'), pictureOf(game)];
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
    await settle(game);
    expect(pictureOf(game) === picture).to.equal(true);
  });

  it('keeps its colours apart under Dark Reader', async () => {
    const { contentWindow, contentDocument } = await loadPage(
      `<!doctype html>${SCRIPT}<script src="/node_modules/darkreader/darkreader.js"></script>
      <body style="color-scheme: dark">${markup()}`,
    );
    const game = contentDocument.querySelector(tag);
    await painted(game);
    const picture = pictureOf(game);
    contentWindow.DarkReader.enable();
    await until(() => game.shadowRoot.querySelector('.darkreader'));
    await painted(game);
    contentWindow.dispatchEvent(new Event('resize'));
    await painted(game);
    expect(pictureOf(game) === picture).to.equal(true);
    const { color, backgroundColor } = getComputedStyle(part(game, 'frame'));
    expect(color).to.not.equal(backgroundColor);
  });

  it('keeps every text live when a translator replaces its nodes', async () => {
    const texts = [];
    for (const meddle of [() => {}, translate]) {
      const game = await mount(markup());
      const seen = [];
      await tour(
        game,
        kit,
        () => (seen.push(part(game, 'frame').textContent.replace(/\s+/g, ' ')), meddle(game)),
      );
      texts.push(seen);
      game.remove();
    }
    texts[0].forEach((text, i) => expect(texts[1][i]).to.equal(text));
  });

  it('has the light theme where light-dark() is missing', async () => {
    const picture = pictureOf(await mount(markup()));
    stub(CSS, 'supports', () => false);
    const game = await mount(`<div style="color-scheme: dark">${markup()}</div>`);
    const rules = game.shadowRoot.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules]);
    expect(rules.filter(({ cssText }) => cssText.includes('light-dark')).length).to.equal(0);
    expect(getComputedStyle(part(game, 'frame')).backgroundColor).to.equal('rgb(255, 255, 255)');
    expect(pictureOf(game) === picture).to.equal(true);
  });

  it('keeps the language, and takes the direction of its labels', async () => {
    const game = await mount(`<div lang="ar">${markup(`labels='{ "dir": "rtl" }'`)}</div>`);
    const frame = part(game, 'frame');
    expect([frame.lang, getComputedStyle(frame).direction]).to.eql(['ar', 'rtl']);
  });

  it('stops autoplay under visibility: hidden, and goes on afterwards', async () => {
    const game = await mount(markup('autoplay'));
    for (const [visibility, status] of [
      ['hidden', 'paused'],
      ['', 'playing'],
    ]) {
      game.parentNode.style.visibility = visibility;
      await settle(game);
      expect(game.status).to.equal(status);
    }
  });

  it('prints light and sharp from a dark page', async () => {
    const light = colorsOf(await mount(markup('style="--arcade-board: rgb(1, 2, 3)"')));
    const game = await mount(
      markup('style="color-scheme: dark; --arcade-board: light-dark(rgb(1, 2, 3), black)"'),
    );
    const [canvas, picture] = [part(game, 'board'), pictureOf(game)];
    dispatchEvent(new Event('beforeprint'));
    expect(canvas.width).to.be.closeTo(3 * sizeOf(canvas)[0], 1);
    expect([light, colorsOf(game)].map((colors) => colors.includes('1,2,3'))).to.eql([true, true]);
    dispatchEvent(new Event('afterprint'));
    expect(pictureOf(game) === picture).to.equal(true);
  });
});

describe('a drag', () => {
  async function heardOf(game, from, to) {
    const heard = new Set();
    await mouseMove(...pointAt(game, ...from));
    for (const type of DRAG_EVENTS) game.parentNode.addEventListener(type, () => heard.add(type));
    await mouseDown();
    await mouseMove(...pointAt(game, ...to));
    await mouseUp();
    return heard.size;
  }

  it("that moves a vehicle is kept from the page, and one on the tarmac stays the page's", async () => {
    const markup = '<traffic-jam board="ooooooooBoooAABoooooooooooCCoooooooo"></traffic-jam>';
    const game = await mountFocused(markup);
    expect([await heardOf(game, [2.5, 4.5], [4.5, 4.5]), game.score]).to.eql([0, 1]);
    expect(await heardOf(game, [0.5, 0.5], [4.5, 0.5])).to.equal(5);
  });

  it('steers a game in reveal.js, and turns the slide once the game has stopped', async function () {
    if (!can.touch) this.skip(); // WebKit's driver sends no touches.
    const frame = await loadPage(
      `<!doctype html>${SCRIPT}<link rel="stylesheet" href="/node_modules/reveal.js/dist/reveal.css">
      <script src="/node_modules/reveal.js/dist/reveal.js"></script>
      <div class="reveal"><div class="slides">
        <section><snake-game rules="modern" wrap speed="0.25"></snake-game></section><section>Two</section>
      </div></div>`,
      { style: 'position: fixed; inset: 0; border: 0' },
    );
    const { Reveal, document: page } = frame.contentWindow;
    await Reveal.initialize({ transition: 'none', scrollActivationWidth: null });
    const game = page.querySelector('snake-game');
    await painted(game);
    const swipeLeft = async () => {
      await touchStart(...pointAt(game, 15, 15.5));
      for (const x of [12, 8, 2]) await touchMove(...pointAt(game, x, 15.5));
      await touchEnd();
      await painted(game);
    };
    game.start();
    await swipeLeft();
    expect([game.recording.inputs.at(-1)[2], Reveal.getIndices().h]).to.eql(['left', 0]);
    game.restart();
    await painted(game);
    await swipeLeft();
    expect(Reveal.getIndices().h).to.equal(1);
  });
});
