import { expect } from '@open-wc/testing';
import { formatPuzzle } from '../../../dist/cdn/engines.js';
import { click, mouseDown, mouseMove, mouseUp } from '../../support/input.js';
import { nextEvent, until, visit } from './site.js';

const OPEN_ROAD = 'ooooooooooooAAoooooooooooooooooooooo';

const part = ({ $ }, name) => $('#game').shadowRoot.querySelector(`[part~=${name}]`);

/** The middle of a cell, in the test's viewport. */
function cellPoint({ $, frame }, x, y) {
  part({ $ }, 'board').scrollIntoView({ block: 'center' });
  const cell = $('#game').cellRect(x, y);
  const { left, top } = frame.getBoundingClientRect();
  return { x: left + cell.x + cell.width / 2, y: top + cell.y + cell.height / 2 };
}

async function editOpenRoad() {
  const page = await visit('workshop.html');
  await Promise.all([nextEvent(page.view, 'hashchange'), click(page.$('#starters a'))]);
  return page;
}

describe('the workshop', () => {
  it('puts each edit into the link, which opens that puzzle for play', async () => {
    const page = await editOpenRoad();
    const [from, to] = [cellPoint(page, 4, 1), cellPoint(page, 4, 3)];
    await mouseMove(from.x, from.y);
    await mouseDown();
    await mouseMove(to.x, to.y);
    await Promise.all([nextEvent(page.$('#game'), 'game-edit'), mouseUp()]);

    const board = formatPuzzle(page.$('#game').state);
    expect(board).to.match(/^o{10}(\w)oAAoo\1o{5}\1o{13}$/);
    expect(page.view.location.hash).to.equal(`#board=${board}`);
    expect(page.sample('link')).to.equal(page.view.location.href);
    expect(page.sample('embed')).to.include(`board="${board}"`);

    const { $ } = await visit(`workshop.html${page.view.location.hash}`);
    expect($('#game').mode).to.equal('play');
    expect(formatPuzzle($('#game').state)).to.equal(board);
  });

  it('offers no link without a red car, and starts again from the same starter', async () => {
    const page = await editOpenRoad();
    await click(part(page, 'erase'));
    await Promise.all([nextEvent(page.$('#game'), 'game-edit'), click(cellPoint(page, 0, 2))]);
    expect([page.$('#share').hidden, page.$('#no-puzzle').hidden]).to.eql([true, false]);
    expect(page.$('#game').state.vehicles).to.have.length(0);

    await Promise.all([nextEvent(page.view, 'hashchange'), click(page.$('#starters a'))]);
    expect(formatPuzzle(page.$('#game').state)).to.equal(OPEN_ROAD);
    expect(page.$('#share').hidden).to.equal(false);
  });

  it('shows a broken link as an error, and as text', async () => {
    const page = await visit('workshop.html#board=%22%3E%3Cimg%20src=x%3E%');
    await until(() => part(page, 'error'));
    expect(page.sample('embed')).to.include('img src=x');
    expect(page.$$('main img')).to.have.length(0);
  });
});
