import { expect } from '@open-wc/testing';
import { formatPuzzle } from '../../../dist/cdn/engines.js';
import { click } from '../../support/input.js';
import { button, clickButtons, painted, until } from '../harness.js';
import { JAM, oneLine, RED_ALONE, SHORT } from '../traffic/lot.js';
import { cellPoint, draw, nextEvent, reload, visit } from './site.js';

const OPEN_ROAD = oneLine(RED_ALONE);
const TRUCK_AHEAD = /^o{10}(\w)oAAoo\1o{5}\1o{13}$/;

const navigate = ({ view }, action) => Promise.all([nextEvent(view, 'hashchange'), action()]);

async function openStarter(page, index) {
  await navigate(page, () => click(page.$$('#starters a')[index]));
  await painted(page.$('#game'));
  return page;
}

const editOpenRoad = async () => openStarter(await visit('workshop.html'), 0);

/** Checks that the address, the link and the code all hold the puzzle on screen, and gives that. */
function sharedBoard({ $, view, sample }) {
  const game = $('#game');
  // In play, that is where the game began.
  const board = game.editing ? formatPuzzle(game.state) : game.recording.options.board;
  expect(view.location.hash).to.equal(`#length=${board.length}&board=${board}`);
  expect(sample('link')).to.equal(view.location.href);
  expect(sample('embed')).to.include(`board="${board}"`);
  return board;
}

async function eraseRedCar(game) {
  await clickButtons(game, 'erase');
  await Promise.all([nextEvent(game, 'game-edit'), click(cellPoint(game, 0, 2))]);
  await clickButtons(game, 'draw');
}

describe('the workshop', () => {
  it('puts each edit into the link, which opens that puzzle for play', async () => {
    const page = await editOpenRoad();
    await draw(page.$('#game'), [4, 1], [4, 3]);
    const board = sharedBoard(page);
    expect(board).to.match(TRUCK_AHEAD);

    const friend = await visit(`workshop.html${page.view.location.hash}`);
    expect([friend.$('#game').editing, sharedBoard(friend)]).to.eql([false, board]);
  });

  it('links to what is on screen after Play and Edit, a paste, and the way back to the original', async () => {
    const page = await visit(`workshop.html#board=${oneLine(JAM)}`);
    const game = page.$('#game');
    game.input('D+1');
    await clickButtons(game, 'edit');
    expect(sharedBoard(page)).to.equal(oneLine(JAM.replace('...DD.', '....DD')));

    await clickButtons(game, 'play');
    const pasting = new page.view.Event('paste', { bubbles: true, composed: true, cancelable: true });
    pasting.clipboardData = { getData: () => SHORT, files: [] };
    game.shadowRoot.activeElement.dispatchEvent(pasting);
    await until(() => game.state.vehicles.length === 2);
    expect(sharedBoard(page)).to.equal(oneLine(SHORT));

    await game.updateComplete;
    await clickButtons(game, 'original');
    expect(sharedBoard(page)).to.equal(oneLine(JAM));
  });

  it('leaves the address that it was opened with alone until the puzzle is changed', async () => {
    const hash = `#board=${encodeURIComponent(RED_ALONE)}&from=a-friend`;
    const page = await visit(`workshop.html${hash}`);
    const game = page.$('#game');
    await clickButtons(game, 'edit');
    expect([game.editing, page.view.location.hash]).to.eql([true, hash]);
    await draw(game, [4, 1], [4, 3]);
    expect(sharedBoard(page)).to.match(TRUCK_AHEAD);

    expect((await visit('workshop.html')).view.location.hash).to.equal('');
  });

  it('offers no link without a red car, but keeps the design through a reload', async () => {
    const page = await editOpenRoad();
    await eraseRedCar(page.$('#game'));
    await draw(page.$('#game'), [0, 1], [0, 2]);
    expect([page.$('#share').hidden, page.$('#no-puzzle').hidden]).to.eql([true, false]);

    const again = await reload(page);
    expect(again.$('#game').editing).to.equal(true);
    expect(sharedBoard(again)).to.match(/^o{6}(\w)o{5}\1AAo{21}$/);
  });

  it('starts again from the same starter, and Back returns to a design without its red car', async () => {
    const page = await editOpenRoad();
    await eraseRedCar(page.$('#game'));
    await draw(page.$('#game'), [4, 1], [4, 3]);
    expect(sharedBoard(await openStarter(page, 0))).to.equal(OPEN_ROAD);

    await navigate(page, () => page.view.history.back());
    await painted(page.$('#game'));
    expect(sharedBoard(page)).to.match(TRUCK_AHEAD);
  });

  it('says that a link is cut off or spoilt, even where the rest is a puzzle', async () => {
    const page = await visit('workshop.html#board=%22%3E%3Cimg%20src=x%3E%');
    expect([page.$('#bad-link').hidden, page.$$('main img').length]).to.eql([false, 0]);
    const long = '6x5-right-A.0.2.h.2-B.3.1.v.2';
    const whole = `#length=${long.length}&board=${long}`;
    for (const hash of [
      whole.replace('-B.3.1.v.2', ''),
      '#length=2',
      `#board=${OPEN_ROAD.slice(0, -3)}`,
      whole,
    ]) {
      await navigate(page, () => (page.view.location.hash = hash));
      await painted(page.$('#game'));
      expect([page.$('#bad-link').hidden, page.view.location.hash]).to.eql([hash === whole, hash]);
    }
  });

  for (const width of [360, 1100]) {
    it(`keeps the size buttons under the pointer at ${width} px`, async () => {
      const { $ } = await visit('workshop.html', { width });
      const game = $('#game');
      const names = ['fewer-cols', 'more-cols', 'fewer-rows', 'more-rows'];
      const places = () => names.map((name) => button(game, name).getBoundingClientRect().toJSON());
      await painted(game);
      const before = places();
      for (const name of [...Array(4).fill('more-rows'), 'fewer-cols', ...Array(5).fill('more-cols')]) {
        button(game, name).click();
        await painted(game);
        expect(places(), name).to.eql(before);
      }
      expect(game.state).to.include({ cols: 10, rows: 10 });
    });
  }
});
