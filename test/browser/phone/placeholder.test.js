import { expect, oneEvent } from '@open-wc/testing';
import { can, emulateTouchscreen } from '../../support/input.js';
import { cdnUrl, loadPage } from '../../support/server.js';
import { painted, TAGS } from '../harness.js';

const MARKUPS = [...TAGS, 'tetris-game rules="modern"'];

/** How far a late script moves the text after a tag, as a part of the viewport. No layout shift is larger. */
async function shiftOf(opening, [width, height], style = '') {
  const [tag] = opening.split(' ');
  const frame = await loadPage(
    `<!doctype html><link rel="stylesheet" href="${cdnUrl}placeholder.css"><style>${style}</style>
    <${opening}>Loading <b slot="game-over">Hidden</b></${tag}><p>After</p>`,
    { width, height },
  );
  const page = frame.contentDocument;
  const [game, text] = [page.querySelector(tag), page.querySelector('p')];
  expect(page.querySelector('b').offsetWidth).to.equal(0);
  const before = text.offsetTop;
  const script = Object.assign(page.createElement('script'), { src: `${cdnUrl}${tag}.js` });
  await oneEvent(page.head.appendChild(script), 'load');
  await painted(game);
  const shift = Math.abs(text.offsetTop - before) / Math.max(width, height);
  frame.remove();
  return shift;
}

describe('placeholder.css keeps a late script from shifting the page', () => {
  it('on a desktop', async () => {
    for (const markup of MARKUPS) expect(await shiftOf(markup, [1280, 720]), markup).to.be.below(0.02);
  });

  it("at a page's own size, and at one that it gives to the placeholder", async () => {
    expect(await shiftOf('snake-game', [800, 600], 'snake-game { width: 450px }')).to.be.below(0.02);
    expect(await shiftOf('tetris-game', [800, 600], 'tetris-game { height: 80vh }')).to.be.below(0.02);
    const style = 'snake-game:not(:defined) { width: 480px; height: 448px }';
    expect(await shiftOf('snake-game cols="24" rows="20"', [800, 600], style)).to.be.below(0.02);
  });

  for (const size of [
    [390, 664],
    [320, 480],
    [844, 390],
  ]) {
    it(`on a phone of ${size.join(' by ')}`, async function () {
      if (!can.touchscreen) this.skip(); // Only Chromium's driver can make the pointer coarse.
      await emulateTouchscreen();
      for (const markup of MARKUPS) expect(await shiftOf(markup, size), markup).to.be.below(0.02);
    });
  }
});
