import { expect } from '@open-wc/testing';
import {
  clickButtons,
  colorAt,
  GAMES,
  has,
  hueAt,
  keys,
  mountFocused,
  mountInFrame,
  part,
  pass,
  pictureOf,
  settle,
  spokenBy,
  stat,
  textOf,
} from '../harness.js';
import { expectReproducible, reload } from './keep.js';

const [, { finish }] = GAMES;
const leftEdge = ({ active }) => Math.min(...active.cells.map(({ x }) => x));
/** An O that drops straight down clears two rows of it. */
const DOUBLE = 'board="####..####/####..####/.#########" sequence="OO"';
/** Where the second field begins under the classic rules, in cells from the first. */
const SECOND = 14.2;

async function countIn(game) {
  await keys(game, 'Enter');
  await pass(1850);
  expect(game.status).to.equal('playing');
}

describe('<tetris-game> for two', () => {
  it('explains both sides, counts in, and gives each its keys', async () => {
    const game = await mountFocused(
      '<tetris-game rival="human" rules="modern" sequence="TIO"></tetris-game>',
    );
    expect(textOf(game, 'intro')).to.match(
      /Player 1.*Player 2.*A.*D.*Move.*←.*→.*Space.*Drop.*L.*C.*Hold.*J/,
    );
    await countIn(game);
    await keys(game, 'KeyA', 'ArrowRight', 'KeyV', 'ArrowUp');
    const { state } = game;
    expect([state, state.rival].map((side) => [leftEdge(side), side.active.orientation])).to.eql([
      [2, 'L'],
      [5, 'R'],
    ]);
    await keys(game, 'KeyJ', 'KeyL', 'Space');
    expect([game.state, game.state.rival].map(({ hold, pieces }) => [hold, pieces])).to.eql([
      [null, 1],
      ['T', 1],
    ]);
  });

  it('shows an attack cross, wait in the meter and rise', async () => {
    const markup = `<tetris-game rival="human" ${DOUBLE} seed="a" storage-key="k"></tetris-game>`;
    let game = await mountFocused(markup);
    const isRed = (x, y) => colorAt(game, x, y)[0] > colorAt(game, x, y)[2] + 60;
    await countIn(game);
    await keys(game, 'ArrowDown');
    await pass(272);
    expect(isRed((SECOND + 5) / 2, 14), 'halfway across').to.equal(true);
    expect(stat(game, 'player-2')).to.equal('300');
    await pass(300);
    expect([game.state.incoming, isRed(-0.2, 19.5), isRed(-0.2, 18.5)]).to.eql([1, true, false]);
    game = await reload(game, markup);
    await countIn(game);
    await keys(game, 'KeyA', 'KeyS');
    await pass(16);
    expect([game.state.incoming, isRed(-0.2, 19.5)]).to.eql([0, false]);
    finish(game);
    await expectReproducible(game);
  });

  it('gives a bot a whole field in a wide window, and a small one in a narrow one', async () => {
    const markup = '<tetris-game rival="bot" rules="modern" seed="a" storage-key="k"></tetris-game>';
    let game = await mountFocused(markup);
    const widthIn = async (width) => {
      const framed = await mountInFrame(markup, { width });
      return Math.round(part(framed, 'board').offsetWidth / framed.cellRect(0, 0).width);
    };
    expect([await widthIn(1000), await widthIn(390)]).to.eql([34, 18]);
    await countIn(game);
    await pass(2000);
    expect(game.state.rival.pieces).to.be.above(0);
    expect(stat(game, 'rival')).to.equal(`${game.state.rival.score}`);
    game = await reload(game, markup);
    await countIn(game);
    finish(game);
    await expectReproducible(game);
  });
});

describe('<tetris-game> in a race', () => {
  it('shows the run on a small field, and the lead', async () => {
    const markup = `<tetris-game ${DOUBLE} seed="a" goal="lines:4" cell-size="22" storage-key="k"></tetris-game>`;
    let game = await mountFocused(markup);
    game.start();
    await pass(1000);
    await keys(game, 'ArrowDown');
    game.race(game.recording);
    await settle(game);
    // The second row from the floor of the small field.
    const small = () => colorAt(game, 11.3, 19.3);
    const before = small();
    expect([stat(game, 'lead'), textOf(game, 'panels').includes('Rival')]).to.eql(['0', true]);
    await keys(game, 'Enter');
    await pass(1100);
    expect([stat(game, 'lead'), game.state.rival.lines]).to.eql(['-2', 2]);
    expect(small()).not.to.eql(before);
    game = await reload(game, markup);
    await keys(game, 'Enter', 'ArrowDown');
    await pass(16);
    expect(stat(game, 'lead')).to.equal('0');
    finish(game);
    await expectReproducible(game, { raced: true });
  });
});

describe('<tetris-game> modes and goals', () => {
  it('times a dig, and ranks only a finished one', async () => {
    const markup =
      '<tetris-game mode="dig" goal="garbage:1" cols="4" rules="modern" no-hold sequence="I" seed="a" storage-key="k"></tetris-game>';
    let game = await mountFocused(markup);
    expect(textOf(game, 'intro') + textOf(game, 'panels')).not.to.include('Hold');
    await countIn(game);
    finish(game);
    await pass(16);
    expect([game.best, textOf(game, 'dialog').includes('0/1')]).to.eql([null, true]);
    await keys(game, 'KeyR');
    await pass(2000);
    game = await reload(game, markup);
    await countIn(game);
    await keys(game, 'KeyC', 'ArrowUp');
    const way = game.state.board.at(-1).indexOf('.') - leftEdge(game.state);
    await keys(game, ...Array(Math.abs(way)).fill(way < 0 ? 'ArrowLeft' : 'ArrowRight'), 'Space');
    await pass(16);
    expect([game.result.won, game.state.hold, stat(game, 'best')]).to.eql([true, null, stat(game, 'time')]);
    await expectReproducible(game);
  });

  it('lets a T-spin puzzle be failed and solved, and gives the figures', async () => {
    const game = await mountFocused(
      '<tetris-game rules="modern" board="####....../###...####/####.#####" sequence="T" pieces="1" goal="t-spin-double" sdf="1000"></tetris-game>',
    );
    await keys(game, 'ArrowLeft', 'ArrowRight', 'Space');
    await pass(1000);
    expect(game.result).to.include({ won: false, reason: 'pieces' });
    expect(textOf(game, 'dialog')).to.match(/^Game Over.*pieces ran out.*0\/1.*T-spins0/);
    game.restart();
    await keys(game, 'ArrowUp');
    await pass(100);
    while (game.input('soft-drop'));
    await keys(game, 'ArrowUp', 'Space');
    await pass(16);
    expect(textOf(game, 'dialog')).to.match(/^You Win.*T-spins1/);
    await expectReproducible(game);
  });

  it('previews only the pieces that are left', async () => {
    const game = await mountFocused(
      '<tetris-game rules="modern" no-hold sequence="OOO" pieces="2"></tetris-game>',
    );
    expect([hueAt(game, 11.45, 1.75), hueAt(game, 11.45, 3.75)]).to.eql(['red', 'blue']);
  });

  it('hides the ghost for a player who asks for that', async () => {
    const game = await mountFocused('<tetris-game sequence="O"></tetris-game>');
    const showsGhost = () => `${colorAt(game, 4.5, 19.5)}` !== `${colorAt(game, 1.5, 19.5)}`;
    expect(showsGhost()).to.equal(true);
    await clickButtons(game, 'menu');
    await settle(game);
    [...game.shadowRoot.querySelectorAll('label')].find((label) => /ghost/.test(textOf(label))).click();
    await settle(game);
    expect(showsGhost()).to.equal(false);
  });

  it('warns while the stack is near the top', async () => {
    const game = await mountFocused(
      `<tetris-game sequence="II" board="${'.#########/'.repeat(16)}"></tetris-game>`,
    );
    expect(hueAt(game, 0.5, 1.5)).to.equal('blue');
    await keys(game, 'ArrowDown');
    await pass(16);
    expect([hueAt(game, 0.5, 1.5), spokenBy(game)]).to.eql(['red', 'The stack is near the top']);
  });

  it('takes pictures for the blocks and the field', async () => {
    const game = await mountFocused('<tetris-game seed="a"></tetris-game>');
    const pictures = new Set([pictureOf(game)]);
    for (const name of ['block', 'board']) {
      game.style.setProperty(`--arcade-${name}-image`, '"W"');
      game.restart();
      await settle(game);
      pictures.add(pictureOf(game));
    }
    expect(pictures.size).to.equal(3);
  });

  for (const setup of [
    'cols="4" rows="4"',
    'cols="4" rules="modern" no-hold',
    'rules="modern" cell-size="10"',
  ]) {
    it(`keeps long labels in their panels with ${setup}`, async () => {
      const labels = {
        hold: 'Zurückstellen',
        next: 'Nächster Stein',
        lines: '消去したライン',
        level: 'Schwierigkeit',
      };
      const game = await mountFocused(
        `<tetris-game mode="marathon" ${setup} labels='${JSON.stringify(labels)}'></tetris-game>`,
      );
      const board = part(game, 'board').getBoundingClientRect();
      const [first, last] = [game.cellRect(0, 0), game.cellRect(game.cols - 1, 0)];
      const range = new Range();
      for (const text of part(game, 'panels').querySelectorAll('p:not(:empty), dt, dd')) {
        range.selectNodeContents(text);
        const { left, right, bottom } = range.getBoundingClientRect();
        const inside = left >= board.left && right <= board.right && bottom <= board.bottom;
        expect(inside && (right <= first.left || left >= last.right), text.textContent).to.equal(true);
      }
      expect(has(game, 'pieces-per-second')).to.equal(true);
    });
  }
});
