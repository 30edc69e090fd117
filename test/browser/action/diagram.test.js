import { expect } from '@open-wc/testing';
import {
  catchWarnings,
  clickButtons,
  colorsOf,
  has,
  hueAt,
  keys,
  listen,
  mount,
  mountFocused,
  part,
  pass,
  settle,
  textOf,
} from '../harness.js';
import { expectReproducible, reload } from '../rivals/keep.js';

/** A T in its slot with a comment, and then the empty field that it leaves. */
const FUMEN = 'v115@RhC8CeH8AeE8JeFLYaAlM/fDlsbtCwOpTAzkSfDlsL?SASYarDyoBAAvhAAAPEAHXprD';

const rowsShown = (game) => Math.floor(part(game, 'board').offsetHeight / game.cellRect(0, 0).height);
const description = (game) => textOf(game.shadowRoot.querySelector('#description'));

describe('<tetris-game mode="view">', () => {
  it('is the field alone, trimmed to its stack, described, and with no tab stop', async () => {
    const game = await mount(
      '<tetris-game mode="view" autoplay touch-controls="on" board="..../.ZZ./####"></tetris-game>',
    );
    await pass(1000);
    expect([game.status, rowsShown(game), hueAt(game, 1.3, 0.3)]).to.eql(['ready', 2, 'red']);
    expect(game.state.board.slice(-2)).to.eql(['.ZZ.', '####']);
    expect(description(game)).to.equal('Row 1: 1 × empty, 2 × Z, 1 × empty. Row 2: 4 × filled.');
    expect(game.shadowRoot.querySelectorAll('[tabindex], button, input, [part~=stat]').length).to.equal(0);
    expect(game.input('hard-drop')).to.equal(false);
  });

  it('turns the pages of a fumen, with their comments as text', async () => {
    const game = await mount(`<tetris-game mode="view" board="https://example.com/?${FUMEN}"></tetris-game>`);
    expect(textOf(game, 'comment')).to.equal('<b>Spin</b> here');
    expect(description(game)).to.include('3 × T');
    expect(part(game, 'slider').getAttribute('aria-valuetext')).to.equal('1 of 2');
    await clickButtons(game, 'forward');
    await pass(16);
    expect([textOf(game, 'comment'), description(game)]).to.eql([
      'Gone',
      'Row 1: 10 × empty. Row 2: 10 × empty.',
    ]);
    game.board = '#..#';
    await settle(game);
    expect([has(game, 'slider'), has(game, 'comment'), rowsShown(game)]).to.eql([false, false, 1]);
  });

  it('is painted for paper, though it is hidden on screen', async () => {
    const game = await mount('<div hidden><tetris-game mode="view" board=".ZZ./####"></tetris-game></div>');
    dispatchEvent(new Event('beforeprint'));
    expect(colorsOf(game).length).to.be.above(3);
    dispatchEvent(new Event('afterprint'));
  });

  it('names the cause of a bad board, and becomes a game in another mode', async () => {
    catchWarnings();
    const game = await mount('<tetris-game mode="view"></tetris-game>');
    const errors = listen(game, ['error']);
    game.board = 'v115@';
    await settle(game);
    expect(errors).to.have.lengthOf(1);
    expect(errors[0]).to.include({ code: 'bad-board', message: 'The fumen is cut short' });
    Object.assign(game, { board: '#..#', mode: 'endless' });
    await settle(game);
    expect([has(game, 'error'), has(game, 'intro'), game.input('hard-drop')]).to.eql([false, true, true]);
  });
});

describe('<tetris-game> with a fumen as its board', () => {
  it('plays the first page, and records plain rows', async () => {
    const markup = `<tetris-game board="${FUMEN}" pieces="1" goal="lines:2" seed="a" storage-key="k"></tetris-game>`;
    let game = await mountFocused(markup);
    await pass(16);
    await keys(game, 'ArrowUp', 'ArrowUp');
    await pass(100);
    game = await reload(game, markup);
    await keys(game, 'Enter', 'ArrowDown');
    expect([game.result.won, game.recording.options.board]).to.eql([true, '###...####/####.#####']);
    await expectReproducible(game);
  });
});
