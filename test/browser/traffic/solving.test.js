import { expect } from '@open-wc/testing';
import { click } from '../../support/input.js';
import { verifyInNode } from '../../support/server.js';
import {
  button,
  catchWarnings,
  clickButtons,
  detailsOf,
  has,
  keys,
  painted,
  part,
  play,
  spokenBy as spoken,
  stub,
  textOf,
  until,
} from '../harness.js';
import {
  BIG,
  clickCells,
  drag,
  isCovered,
  JAM,
  JAM_SOLUTION,
  lotOf,
  mountEditor,
  mountPuzzle,
  says,
  SHORT,
  stallSearches,
  statusText,
  STUCK,
} from './lot.js';

const slider = (game) => part(game, 'slider');

async function mountPreview(attributes) {
  const game = await mountPuzzle({ board: JAM, ...attributes });
  game.showSolution(JAM_SOLUTION);
  await painted(game);
  return game;
}

describe('<traffic-jam> Solve', () => {
  it('offers the fewest moves from the current position', async () => {
    const game = await mountPuzzle({ board: JAM });
    await play(game, ['D+1']);
    await clickButtons(game, 'solve');
    await says(game, 'Solvable in 2 moves');
    expect([slider(game).value, slider(game).max]).to.eql(['0', '2']);
  });

  it('says that there is no solution', async () => {
    const game = await mountPuzzle({ board: STUCK });
    await clickButtons(game, 'solve');
    await says(game, 'No solution');
    expect(has(game, 'slider')).to.equal(false);
    expect((await game.solve()).status).to.equal('unsolvable');
    expect(await game.hint()).to.equal(null);
  });

  it('resolves to moves that solve the puzzle, also for two callers at once', async () => {
    const game = await mountPuzzle();
    game.board = JAM;
    const [solution, again] = await Promise.all([game.solve(), game.solve()]);
    expect(solution).to.include({ status: 'solved', optimal: true });
    expect(again).to.eql(solution);
    await play(game, solution.moves);
    expect([game.status, game.score, game.result.assisted]).to.eql(['over', 3, true]);
  });

  it('drops an answer whose puzzle has been replaced', async () => {
    const game = await mountPuzzle({ board: JAM });
    const errors = detailsOf(game, 'game-error');
    const solving = game.solve();
    game.board = SHORT;
    expect((await solving).status).to.equal('gave-up');
    await painted(game);
    expect([has(game, 'slider'), errors]).to.eql([false, []]);
  });
});

describe('<traffic-jam> slider', () => {
  it('steps forward and back, naming each move', async () => {
    const game = await mountPreview();
    await clickButtons(game, 'forward', 'forward');
    expect(statusText(game)).to.equal('Move 2 of 3 Truck B: Down, 3 cells');
    expect(spoken(game)).to.equal('Move 2 of 3. Truck B: Down, 3 cells');
    await until(() => isCovered(game, [3, 5]) && !isCovered(game, [3, 0]));
    await clickButtons(game, 'back');
    await until(() => !isCovered(game, [3, 5]) && isCovered(game, [3, 0]));
    expect(slider(game).value).to.equal('1');
  });

  it('glides through the cells on the way', async () => {
    let nowMs = performance.now();
    stub(performance, 'now', () => nowMs);
    const game = await mountPuzzle({ board: JAM });
    game.showSolution(['C+3']);
    await painted(game);
    await clickButtons(game, 'forward');
    await painted(game);
    nowMs += 80;
    await until(() => isCovered(game, [5, 2.3]));
    expect(isCovered(game, [5, 4])).to.equal(false);
    nowMs += 1000;
    await until(() => isCovered(game, [5, 4]) && !isCovered(game, [5, 2.3]));
  });

  it('changes no score and ends no game, even at its end', async () => {
    const game = await mountPreview();
    const events = ['game-start', 'game-step', 'game-score', 'game-over'].map((type) =>
      detailsOf(game, type),
    );
    const { right, top, height } = slider(game).getBoundingClientRect();
    await click({ x: right - 3, y: top + height / 2 });
    await says(game, 'Move 3 of 3');
    await clickButtons(game, 'close');
    expect([lotOf(game), game.score, game.status, events.flat()]).to.eql([JAM, 0, 'ready', []]);
    expect(has(game, 'slider')).to.equal(false);
  });

  it('plays to the end by itself, and stops there', async () => {
    const game = await mountPreview({ speed: 10 });
    await clickButtons(game, 'play');
    await until(() => slider(game).value === '3' && button(game, 'play'));
    expect(game.status).to.equal('ready');
  });

  it('is worked by the arrows, P and Escape', async () => {
    const nowMs = performance.now();
    stub(performance, 'now', () => nowMs);
    const game = await mountPreview();
    game.start();
    game.focus();
    await keys(game, 'ArrowRight', 'ArrowRight', 'ArrowLeft');
    expect(slider(game).value).to.equal('1');
    await keys(game, 'KeyP');
    expect([has(game, 'pause'), slider(game).value]).to.eql([true, '2']);
    await keys(game, 'Escape');
    expect([has(game, 'slider'), game.status]).to.eql([false, 'playing']);
  });

  it('plays on from the position shown, as assisted, when a vehicle is taken hold of', async () => {
    const game = await mountPreview();
    await clickButtons(game, 'forward', 'forward');
    await drag(game, [0, 2], [4, 2]);
    expect([game.score, game.result.assisted, game.best]).to.eql([3, true, null]);
    expect(textOf(part(game, 'dialog'))).to.include('With help');
    expect(part(game, 'stars').getAttribute('aria-label')).to.equal('1 star');
    expect((await verifyInNode(game.recording)).result.assisted).to.equal(true);
  });

  it('plays on from a game that was paused', async () => {
    const game = await mountPreview();
    game.start();
    game.pause();
    await clickButtons(game, 'forward');
    await drag(game, [3, 0], [3, 3]);
    expect([game.status, game.score]).to.eql(['playing', 2]);
  });

  it('plays on from the editor too', async () => {
    const game = await mountPreview({ mode: 'edit' });
    await clickButtons(game, 'forward');
    await drag(game, [3, 0], [3, 3]);
    expect([game.status, game.score]).to.eql(['playing', 2]);
  });

  it('never edits a step of the solution', async () => {
    const game = await mountPreview({ mode: 'edit' });
    await clickButtons(game, 'forward', 'forward');
    await drag(game, [3, 0], [4, 0]);
    expect([lotOf(game), has(game, 'slider')]).to.eql([JAM, false]);
  });

  it('refuses what is no list of legal moves', async () => {
    const game = await mountPuzzle({ board: JAM });
    const [errors, warnings] = [detailsOf(game, 'game-error'), catchWarnings()];
    for (const moves of [['B+3'], ['sideways'], 'D sideways', null]) game.showSolution(moves);
    await painted(game);
    expect(errors.map(({ code }) => code)).to.eql(['illegal-move', 'bad-action', 'bad-action', 'bad-action']);
    expect([warnings.length, has(game, 'slider')]).to.eql([4, false]);
  });
});

describe('<traffic-jam> hints', () => {
  it('marks the next best move from wherever the player is, until a move is made', async () => {
    const game = await mountPuzzle({ board: JAM });
    await play(game, ['D+1']);
    await clickButtons(game, 'hint');
    await says(game, 'Truck B: Down, 3 cells');
    await until(() => isCovered(game, [3.07, 5]));
    expect(game.score).to.equal(1);
    await drag(game, [0, 2], [1, 2]);
    await until(() => !isCovered(game, [3.07, 5]));
    expect(statusText(game)).not.to.include('Truck');
  });

  it('leads to the exit in par, as assisted', async () => {
    const game = await mountPuzzle({ board: JAM });
    for (let i = 0; i < 3; i++) game.input(await game.hint());
    expect([game.score, game.result.assisted]).to.eql([3, true]);
  });
});

describe('<traffic-jam> long searches', () => {
  const searching = (game) =>
    until(() => button(game, 'cancel') && game.shadowRoot.querySelector('progress'));

  it('shows progress, and gives up on Cancel', async () => {
    const goOn = stallSearches();
    const game = await mountPuzzle({ board: BIG });
    expect(has(game, 'cancel'), 'the search for par stays out of sight').to.equal(false);
    const solving = game.solve();
    await searching(game);
    expect(statusText(game)).to.match(/^Searching… (\d+ positions|So far)/);
    await clickButtons(game, 'cancel');
    expect([has(game, 'cancel'), has(game, 'slider')]).to.eql([false, false]);
    goOn();
    expect(await solving).to.include({ status: 'gave-up' });
  });

  it('offers the solution when the search ends', async () => {
    const goOn = stallSearches();
    const game = await mountPuzzle({ board: BIG });
    await clickButtons(game, 'solve');
    await searching(game);
    goOn();
    await until(() => slider(game));
    expect(has(game, 'cancel')).to.equal(false);
  });

  it('cancels the verdict and Make it harder, which are not begun again', async () => {
    stallSearches();
    const game = await mountEditor(BIG, { 'cell-size': 36 });
    const lot = lotOf(game);
    await searching(game);
    await clickButtons(game, 'cancel');
    await says(game, 'without an answer');
    await clickButtons(game, 'harder');
    await searching(game);
    await keys(game, 'Escape');
    await painted(game);
    expect([has(game, 'cancel'), lotOf(game)]).to.eql([false, lot]);
  });

  it('lets the player go on meanwhile', async () => {
    stallSearches();
    const game = await mountPuzzle({ board: BIG });
    await clickButtons(game, 'hint');
    await searching(game);
    const { x, y } = game.state.vehicles[0];
    await clickCells(game, [x, y]);
    expect(spoken(game)).to.include('Chosen: Red car');
  });
});
