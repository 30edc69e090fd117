import { expect } from '@open-wc/testing';
import { forEachGame, GAMES, mountFocused, part, showEndCard, textOf } from '../harness.js';
import { openMenu } from './menu.js';

const [SNAKE, TETRIS] = GAMES;

/** The heading and the main button of the pause card, and then of the end card. */
async function cardsOf(markup, { move, finish }) {
  const game = await mountFocused(markup);
  const read = async () => {
    await showEndCard(game);
    return [textOf(part(game, 'dialog').firstElementChild), textOf(game, 'ok')];
  };
  game.start();
  game.input(move);
  game.pause();
  const paused = await read();
  game.resume();
  finish(game);
  return [...paused, ...(await read())];
}

describe('the cards', () => {
  it('have buttons that say what they do, under the questions of classic Snake', async () => {
    expect(await cardsOf('<snake-game></snake-game>', SNAKE)).to.eql([
      'Pause, continue?',
      'Resume',
      'Game Over, New Game?',
      'Play again',
    ]);
  });

  it('have plain headings in other games', async () => {
    const plain = ['Paused', 'Resume', 'Game Over', 'Play again'];
    expect(await cardsOf('<snake-game rules="modern"></snake-game>', SNAKE)).to.eql(plain);
    expect(await cardsOf('<tetris-game></tetris-game>', TETRIS)).to.eql(plain);
  });

  it("keep a page's own words", async () => {
    const labels = JSON.stringify({ ok: 'Go', 'pause-question': 'Tea?', 'lost-question': 'Again?' });
    expect(await cardsOf(`<tetris-game labels='${labels}'></tetris-game>`, TETRIS)).to.eql([
      'Tea?',
      'Go',
      'Again?',
      'Go',
    ]);
  });
});

forEachGame('menu texts', ({ markup }) => {
  it('have no key codes, and no "None" for a choice', async () => {
    const game = await mountFocused(markup('choices="all"'));
    await openMenu(game);
    expect(textOf(game, 'frame')).to.not.match(
      /Numpad|Arrow|Key[A-Z]|Digit|(Shift|Control)(Left|Right)|None/,
    );
  });

  it('never mention Pause where it is disallowed', async () => {
    const game = await mountFocused(markup('disallow="pause"'));
    const before = textOf(game, 'frame');
    await openMenu(game);
    expect(before + textOf(game, 'frame')).to.not.include('Pause');
  });
});
