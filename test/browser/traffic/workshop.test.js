import { expect } from '@open-wc/testing';
import {
  button,
  clickButtons,
  detailsOf,
  has,
  isDisabled,
  painted,
  part,
  play,
  stat,
  until,
} from '../harness.js';
import {
  clickCells,
  drag,
  JAM,
  lotOf,
  mountEditor,
  mountPuzzle,
  oneLine,
  packOf,
  RED_ALONE,
  says,
  SHORT,
  STUCK,
} from './lot.js';

describe('<traffic-jam> workshop', () => {
  it('gives a verdict after each edit', async () => {
    const game = await mountEditor();
    await says(game, 'Solvable in 1 move ');
    await drag(game, [4, 2], [4, 3]);
    await says(game, 'Solvable in 2 moves');
    await drag(game, [2, 2], [3, 2]);
    await says(game, 'No solution');
    expect(game.shadowRoot.querySelector('[aria-live]').textContent).to.equal('No solution');
  });

  it('puts up walls along a drag as one edit, and takes one down by a click', async () => {
    const game = await mountEditor(SHORT);
    const edits = detailsOf(game, 'game-edit');
    await clickButtons(game, 'wall');
    await drag(game, [0, 3], [5, 3]);
    await clickCells(game, [1, 3], [0, 0]);
    expect(lotOf(game)).to.equal('x...../....../AA..B./x.xxBx/....../......');
    expect(edits).to.have.length(3);
    expect(button(game, 'wall').getAttribute('aria-pressed')).to.equal('true');
  });

  it('erases by a click and along a drag', async () => {
    const game = await mountEditor(JAM);
    await clickButtons(game, 'erase');
    await clickCells(game, [0, 5]);
    await drag(game, [0, 0], [5, 0]);
    expect(lotOf(game)).to.equal('....../....../AA..../....../...DD./......');
  });

  it('resizes the lot, dropping what no longer fits', async () => {
    const game = await mountEditor(JAM);
    await clickButtons(game, 'fewer-cols', 'more-rows');
    expect(lotOf(game)).to.equal('...B./...B./AA.B./...../...DD/x..../.....');
    expect([stat(game, 'cols'), stat(game, 'rows')]).to.eql(['5', '7']);
  });

  it('keeps each side from 4 to 12', async () => {
    const game = await mountEditor(null, { cols: 12, rows: 4, 'cell-size': 40 });
    await clickButtons(game, 'more-cols', 'fewer-rows');
    expect(game.state).to.include({ cols: 12, rows: 4 });
    expect([isDisabled(game, 'more-cols'), isDisabled(game, 'fewer-rows')]).to.eql([true, true]);
  });

  it('undoes and redoes every kind of edit', async () => {
    const game = await mountEditor(JAM);
    const lots = [JAM];
    game.addEventListener('game-edit', () => lots.push(lotOf(game)));
    await drag(game, [0, 0], [1, 0]);
    await drag(game, [3, 4], [1, 4]);
    await clickButtons(game, 'wall');
    await clickCells(game, [5, 5]);
    await clickButtons(game, 'erase');
    await clickCells(game, [0, 2]);
    await clickButtons(game, 'fewer-rows', 'clear');
    expect(lotOf(game)).to.equal('....../....../AA..../....../......');
    const made = lots.splice(0);
    expect(new Set(made).size).to.equal(7);

    await clickButtons(game, ...Array(7).fill('undo'));
    expect(lots.splice(0)).to.eql(made.slice(0, -1).reverse());
    await clickButtons(game, 'redo', 'redo');
    expect(lots).to.eql(made.slice(1, 3));
  });

  it('forgets a drawing that was begun when the lot changes under it', async () => {
    const game = await mountEditor(RED_ALONE.replace('AA....', '..AA..'));
    await clickCells(game, [1, 2]);
    await clickButtons(game, 'clear');
    await clickCells(game, [2, 2]);
    expect(lotOf(game)).to.equal(RED_ALONE);
  });

  it('makes a puzzle harder, and says when it cannot', async () => {
    const game = await mountEditor('...B../...B../AA.B../....../....DD/......');
    await says(game, 'Solvable in 2 moves');
    await clickButtons(game, 'harder');
    await says(game, 'Solvable in 3 moves');
    const hardest = lotOf(game);
    await clickButtons(game, 'harder');
    await says(game, 'nothing harder');
    expect(lotOf(game)).to.equal(hardest);
    await clickButtons(game, 'undo');
    await says(game, 'Solvable in 2 moves');
  });

  it('leaves a puzzle without a solution as it is', async () => {
    const game = await mountEditor(STUCK);
    await clickButtons(game, 'harder');
    await until(() => game.shadowRoot.querySelector('[role=status]').textContent.includes('No solution'));
    expect(lotOf(game)).to.equal(STUCK);
  });
});

describe('<traffic-jam> between editing and playing', () => {
  it('opens the editor on the position on screen', async () => {
    const game = await mountPuzzle({ board: JAM });
    await play(game, ['D+1']);
    const position = lotOf(game);
    await clickButtons(game, 'edit');
    expect(lotOf(game)).to.equal(position);
    expect([game.status, game.input('B+1')]).to.eql(['ready', false]);
  });

  it('keeps the puzzle on switching to Play, and comes back to it with its history', async () => {
    const game = await mountEditor();
    await drag(game, [4, 2], [4, 3]);
    await clickButtons(game, 'play');
    expect(lotOf(game)).to.equal(SHORT);
    await drag(game, [4, 2], [4, 4]);
    expect(game.score).to.equal(1);
    await clickButtons(game, 'edit');
    expect(lotOf(game)).to.equal(SHORT);
    await clickButtons(game, 'undo');
    expect(lotOf(game)).to.equal(RED_ALONE);
  });

  it('follows `mode`, keeping the puzzle', async () => {
    const game = await mountEditor();
    await drag(game, [4, 2], [4, 3]);
    game.mode = 'play';
    expect(lotOf(game)).to.equal(SHORT);
    expect(game.input('B+1')).to.equal(true);
    game.mode = 'edit';
    await painted(game);
    expect(lotOf(game)).to.equal(SHORT);
    expect(has(game, 'draw')).to.equal(true);
  });

  it('opens a new `board` in the editor', async () => {
    const game = await mountEditor(JAM);
    game.board = SHORT;
    await says(game, 'Solvable in 2 moves');
    expect(lotOf(game)).to.equal(SHORT);
  });
});

describe('<traffic-jam> game-edit', () => {
  const echo = (game) => game.addEventListener('game-edit', ({ detail }) => (game.board = detail.board));

  it('tells of each edit once, with the puzzle as text', async () => {
    const game = await mountEditor();
    const edits = detailsOf(document, 'game-edit');
    await drag(game, [4, 2], [4, 3]);
    expect(edits).to.eql([
      { game: 'traffic-jam', score: 0, level: 1, source: 'player', board: oneLine(SHORT) },
    ]);
  });

  it('does nothing when its text is written back to `board`, even without a red car', async () => {
    const game = await mountEditor();
    echo(game);
    await drag(game, [4, 2], [4, 3]);
    await clickButtons(game, 'erase');
    await clickCells(game, [0, 2]);
    expect(lotOf(game)).to.equal(SHORT.replace('AA', '..'));
    await clickButtons(game, 'undo', 'undo');
    expect(lotOf(game)).to.equal(RED_ALONE);
  });

  it('takes the echo while a later puzzle of a pack is edited', async () => {
    const game = await mountEditor(packOf(JAM, RED_ALONE), { level: 2 });
    echo(game);
    await drag(game, [4, 2], [4, 3]);
    await drag(game, [0, 0], [1, 0]);
    await clickButtons(game, 'play');
    expect(lotOf(game)).to.equal(SHORT.replace('..', 'CC'));
    game.level = 1;
    expect(lotOf(game)).to.equal(SHORT.replace('..', 'CC'));
  });

  it('loads that text like any other once the player has gone on to another puzzle', async () => {
    const game = await mountEditor(packOf(RED_ALONE, JAM));
    await drag(game, [4, 2], [4, 3]);
    await clickButtons(game, 'play', 'levels');
    part(game, 'dialog').querySelector('[aria-label="Level 2"]').click();
    game.board = oneLine(SHORT);
    expect(lotOf(game)).to.equal(SHORT);
  });
});
