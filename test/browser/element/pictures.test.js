// The elements beside their static pictures: as a fallback, as the same drawing, and on paper.
import { expect, oneEvent } from '@open-wc/testing';
import { drawSvg } from '../../../dist/svg.js';
import { cdnUrl, loadPage } from '../../support/server.js';
import { colorAt, mount, painted, part, tick, settle } from '../harness.js';

const PUZZLE = 'ooBooxooBoooAABooRoooooRooCCoooooooo';
const STACK = 'IJLOSTZ#../###TTT####/####T#####';
const urlOf = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** An image's pixels at a size, on white. */
function pixelsOf(image, { width, height }) {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height).data;
}

/** The share of a canvas's colour values that are clearly unlike those of a picture. */
async function differenceOf(game, source, options) {
  const canvas = part(game, 'board');
  const drawn = pixelsOf(canvas, canvas);
  const cellSize = (game.cellRect(0, 0).width * canvas.width) / canvas.getBoundingClientRect().width;
  const image = Object.assign(new Image(), { src: urlOf(drawSvg(source, { ...options, cellSize })) });
  await image.decode();
  return pixelsOf(image, canvas).filter((value, i) => Math.abs(value - drawn[i]) > 40).length / drawn.length;
}

function onPaper(look) {
  dispatchEvent(new Event('beforeprint'));
  try {
    return look();
  } finally {
    dispatchEvent(new Event('afterprint'));
  }
}

describe('drawSvg draws what the element draws', () => {
  for (const theme of ['light', 'dark']) {
    const style = `style="color-scheme: ${theme}"`;
    it(`a puzzle and a stack, ${theme}`, async () => {
      for (const [tag, board] of [
        ['traffic-jam', PUZZLE],
        ['tetris-game', STACK],
      ]) {
        const game = await mount(`<${tag} mode="view" cell-size="40" board="${board}" ${style}></${tag}>`);
        expect(await differenceOf(game, board, { theme, game: tag }), tag).to.be.below(0.005);
      }
    });

    it(`two snakes, ${theme}`, async () => {
      const options =
        'rules="field" rival="bot" seed="a" cols="20" rows="16" cell-size="24" mode="portal" wrap';
      const game = await mount(`<snake-game ${options} ${style}></snake-game>`);
      game.input('down');
      // By then the name tags are gone.
      tick(game, 650);
      await settle(game);
      expect(await differenceOf(game, game.recording, { theme })).to.be.below(0.005);
    });
  }
});

describe('on paper, without colour', () => {
  const greyAt = (game, x, y) => {
    const [red, green, blue] = colorAt(game, x, y);
    return 0.3 * red + 0.59 * green + 0.11 * blue;
  };

  it('the red car is dark, and the other vehicles and the board are light', async () => {
    const game = await mount(`<traffic-jam board="${PUZZLE}" style="color-scheme: dark"></traffic-jam>`);
    const [red, ...others] = onPaper(() =>
      [
        [1.7, 2.3],
        [2.3, 1],
        [3.7, 4.5],
        [0.5, 5.5],
      ].map((at) => greyAt(game, ...at)),
    );
    expect(red).to.be.below(80);
    for (const grey of others) expect(grey).to.be.above(180);
  });

  it('each kind of piece has a pattern of its own', async () => {
    const game = await mount(`<tetris-game mode="view" cell-size="40" board="${STACK}"></tetris-game>`);
    const samples = [0.32, 0.38, 0.44, 0.5, 0.56, 0.62];
    const patternOf = (x) =>
      samples.flatMap((dx) => samples.map((y) => Number(greyAt(game, x + dx, y) < 60))).join('');
    const patterns = onPaper(() => [0, 1, 2, 3, 4, 5, 6, 7].map(patternOf));
    expect(new Set(patterns).size).to.equal(8);
  });
});

describe('an img child', () => {
  const PLACEHOLDER = `<link rel="stylesheet" href="${cdnUrl}placeholder.css">`;

  async function open(head, attributes, options) {
    const { contentDocument: page } = await loadPage(
      `<!doctype html>${head}<traffic-jam ${attributes} board="${PUZZLE}"><img src="${urlOf(drawSvg(PUZZLE))}" alt=""></traffic-jam><p>After</p>`,
      options,
    );
    return { page, image: page.querySelector('img'), text: page.querySelector('p') };
  }

  for (const [name, head, attributes] of [
    ['a diagram', '', 'mode="view"'],
    ['a diagram with placeholder.css', PLACEHOLDER, 'mode="view"'],
    ['a game with placeholder.css', PLACEHOLDER, ''],
  ]) {
    it(`stands in for ${name} until it is defined, and the page does not jump`, async () => {
      const { page, image, text } = await open(head, attributes);
      const before = text.offsetTop;
      expect(image.offsetWidth).to.be.closeTo(370, 1);
      const script = Object.assign(page.createElement('script'), { src: `${cdnUrl}traffic-jam.js` });
      await oneEvent(page.head.appendChild(script), 'load');
      await painted(page.querySelector('traffic-jam'));
      expect(image.offsetWidth).to.equal(0);
      expect(text.offsetTop).to.be.closeTo(before, 8);
    });
  }

  it('stays where scripts are off', async () => {
    const head = `${PLACEHOLDER}<script src="${cdnUrl}traffic-jam.js"></script>`;
    const { image } = await open(head, '', { sandbox: 'allow-same-origin' });
    expect(image.offsetWidth).to.be.closeTo(370, 1);
  });
});
