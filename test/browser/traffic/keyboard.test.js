import { expect } from '@open-wc/testing';
import { keyDown, keyUp } from '../../support/input.js';
import {
  focused,
  keys,
  painted,
  part,
  play,
  spokenBy as spoken,
  textOf,
  until,
  showEndCard,
} from '../harness.js';
import { clickCells, JAM, lotOf, mountEditor, mountPuzzle, RED_ALONE, says } from './lot.js';

const [UP, DOWN, LEFT, RIGHT] = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];

async function focusOn(mounting) {
  const game = await mounting;
  game.focus();
  return game;
}

/** Tabs to a button and presses it. */
async function pressButton(game, name) {
  game.focus();
  for (let tabs = 0; tabs < 25 && focused(game) !== name; tabs++) await keys(game, 'Tab');
  expect(focused(game)).to.equal(name);
  await keys(game, 'Enter');
}

describe('<traffic-jam> playing by keys', () => {
  it('solves a puzzle, and ends on the news of it', async () => {
    const game = await focusOn(mountPuzzle({ board: JAM }));
    await keys(game, RIGHT, RIGHT, DOWN, DOWN, 'Enter', RIGHT, 'Enter');
    await keys(game, UP, UP, LEFT, 'Space', DOWN, DOWN, DOWN, 'Escape');
    await keys(game, UP, LEFT, LEFT, 'Enter', RIGHT, RIGHT, RIGHT, RIGHT);
    expect([game.status, game.score]).to.eql(['over', 3]);
    expect(spoken(game)).to.equal('Solved in 3 moves');
    await showEndCard(game);
    await keys(game, 'Enter');
    expect([game.status, lotOf(game)]).to.eql(['ready', JAM]);
  });

  it('says which vehicle is chosen, where it can go and what blocks it', async () => {
    const game = await focusOn(mountPuzzle({ board: JAM }));
    await keys(game, 'Enter');
    expect(spoken(game)).to.equal(
      'Chosen: Red car, horizontal, row 3, column 1. Left: blocked by Edge. Right: 1 free cell, then Truck B.',
    );
    await keys(game, RIGHT, RIGHT, UP);
    expect(spoken(game)).to.include('column 2. Left: 1 free cell, then Edge. Right: blocked by Truck B.');
    await keys(game, 'Escape');
    expect(spoken(game)).to.equal('Let go.');
    await keys(game, DOWN);
    expect(spoken(game)).to.equal('Empty, row 4, column 2.');
    await keys(game, DOWN, DOWN, LEFT, LEFT);
    expect(spoken(game)).to.equal('Wall, row 6, column 1.');
  });

  it('describes the keys and the whole lot', async () => {
    const game = await mountPuzzle({ board: JAM });
    const description = game.shadowRoot.getElementById(part(game, 'board').getAttribute('aria-describedby'));
    for (const text of [
      'Undo: Z.',
      '6 columns and 6 rows. Exit: Right.',
      'Car D, horizontal, row 5, column 4.',
    ])
      expect(textOf(description)).to.include(text);
  });

  it('undoes, redoes and restarts', async () => {
    const game = await focusOn(mountPuzzle({ board: JAM }));
    await play(game, ['D+1', 'B+3']);
    await keys(game, 'KeyZ');
    expect(spoken(game)).to.equal('Undo. Moves: 1');
    await keys(game, 'KeyY');
    expect(game.score).to.equal(2);
    await keys(game, 'KeyR');
    expect(lotOf(game)).to.equal(JAM);
  });

  it('puts the cursor on the vehicle of a hint', async () => {
    const game = await focusOn(mountPuzzle({ board: JAM }));
    await play(game, ['D+1']);
    await keys(game, UP, 'KeyH');
    await until(() => spoken(game) === 'Truck B: Down, 3 cells');
    await keys(game, 'Enter');
    expect(spoken(game)).to.include('Chosen: Truck B');
  });

  it('repeats a held arrow', async () => {
    const game = await focusOn(mountPuzzle({ board: RED_ALONE }));
    await keys(game, 'Enter');
    await keyDown(RIGHT);
    await until(() => game.status === 'over');
    await keyUp(RIGHT);
    expect(game.score).to.equal(1);
  });

  it('leaves Escape to the page when there is nothing to back out of', async () => {
    const game = await focusOn(mountPuzzle({ board: JAM }));
    const taken = [];
    game.addEventListener('keydown', (event) => taken.push(event.defaultPrevented));
    await keys(game, 'Enter', 'Escape', 'Escape');
    expect(taken).to.eql([true, true, false]);
  });

  it('goes from Solve to the slider, and plays on from it', async () => {
    const game = await mountPuzzle({ board: JAM });
    await pressButton(game, 'solve');
    await says(game, 'Solvable in 3 moves');
    await keys(game, RIGHT, RIGHT, 'Enter', RIGHT);
    expect([game.status, game.score]).to.eql(['playing', 3]);
  });
});

describe('<traffic-jam> editing by keys', () => {
  it('draws from one end to the other, and says how long the drawing is', async () => {
    const game = await focusOn(mountEditor());
    await keys(game, DOWN, 'Enter', DOWN, DOWN);
    expect(spoken(game)).to.equal('Drawing 3 cells. Empty, row 6, column 1.');
    await keys(game, 'Enter');
    expect(spoken(game)).to.include('Truck B, vertical, row 4, column 1.');
    await keys(game, RIGHT, 'Enter', RIGHT, 'Escape', 'Enter', 'Enter');
    expect(lotOf(game)).to.equal('....../....../AA..../B...../B...../B.....');
  });

  it('moves, erases and undoes', async () => {
    const game = await focusOn(mountEditor());
    await keys(game, 'Enter', RIGHT, RIGHT);
    expect(game.state.vehicles[0].x).to.equal(2);
    await keys(game, 'Delete');
    expect(game.state.vehicles).to.eql([]);
    await keys(game, 'KeyZ');
    expect([game.state.vehicles[0].x, spoken(game)]).to.eql([2, 'Undo']);
  });

  it('erases the vehicle that was clicked, and none that is not marked', async () => {
    const game = await focusOn(mountEditor(JAM));
    await keys(game, 'Delete');
    expect(lotOf(game)).to.equal(JAM);
    await clickCells(game, [4, 4]);
    await keys(game, 'Backspace');
    expect(lotOf(game)).to.equal(JAM.replace('DD', '..'));
  });

  it('reaches the editor, its tools and Play by Tab', async () => {
    const game = await mountPuzzle({ board: RED_ALONE });
    await pressButton(game, 'edit');
    await pressButton(game, 'wall');
    await keys(game, UP, 'Enter');
    await pressButton(game, 'play');
    await painted(game);
    expect([lotOf(game), game.input('A+1')]).to.eql(['....../x...../AA..../....../....../......', true]);
    expect(focused(game)).to.equal('board');
  });
});
