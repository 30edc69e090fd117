import { expect } from '@open-wc/testing';
import { click } from '../../support/input.js';
import {
  button,
  catchWarnings,
  clickButtons,
  dialogButton,
  has,
  play,
  stat,
  until,
  showEndCard,
} from '../harness.js';
import {
  clickCells,
  drag,
  JAM,
  JAM_SOLUTION,
  lotOf,
  mountPuzzle,
  packOf,
  RED_ALONE,
  reload,
  SHORT,
} from './lot.js';

const STORED = { 'storage-key': 'traffic-test' };
const ENTRY = 'arcade-elements:traffic-jam:traffic-test';
const PACK = { ...STORED, board: packOf(JAM, SHORT, RED_ALONE) };
const EDITOR = { ...STORED, mode: 'edit' };

describe('<traffic-jam> after a reload, with `storage-key`', () => {
  beforeEach(() => localStorage.clear());
  after(() => localStorage.clear());

  it('has the puzzle that was being edited', async () => {
    const game = await mountPuzzle(EDITOR);
    await drag(game, [4, 2], [4, 3]);
    expect(lotOf(await reload(game))).to.equal(SHORT);
  });

  it('is still in the editor that the Edit button opened, even without a red car', async () => {
    const game = await mountPuzzle(PACK);
    await clickButtons(game, 'edit', 'erase');
    await clickCells(game, [0, 2]);
    const again = await reload(game);
    expect(lotOf(again)).to.equal(JAM.replace('AA', '..'));
    expect(has(again, 'draw')).to.equal(true);
  });

  it('has the level and the stars', async () => {
    const game = await mountPuzzle(PACK);
    await until(() => stat(game, 'par') === '3');
    await play(game, JAM_SOLUTION);
    await showEndCard(game);
    await click(dialogButton(game, 'next'));
    const again = await reload(game);
    expect([again.state.level, lotOf(again)]).to.eql([2, SHORT]);
    await clickButtons(again, 'levels');
    expect(button(again, 'level-choice').getAttribute('aria-label')).to.equal('Level 1, 3 stars');
  });

  it('has the game in progress, with its moves to undo', async () => {
    const game = await mountPuzzle(PACK);
    await play(game, ['D+1', 'B+3']);
    const again = await reload(game);
    expect([again.score, again.status]).to.eql([2, 'paused']);
    await click(dialogButton(again, 'ok'));
    await clickButtons(again, 'undo', 'undo');
    expect(lotOf(again)).to.equal(JAM);
  });

  it('has a generated puzzle in progress, though its seed was random', async () => {
    const game = await mountPuzzle({ ...STORED, difficulty: 'easy' });
    await play(game, [await game.hint()]);
    const lot = lotOf(game);
    const again = await reload(game);
    expect([lotOf(again), stat(again, 'level')]).to.eql([lot, '1']);
  });

  it('goes to the level that the page asks for, wherever the player left off', async () => {
    const game = await mountPuzzle(PACK);
    await play(game, JAM_SOLUTION);
    await showEndCard(game);
    await click(dialogButton(game, 'next'));
    await play(game, ['B+1']);
    game.level = 3;
    expect(lotOf(game)).to.equal(RED_ALONE);
    game.level = 1;
    expect(lotOf(game)).to.equal(JAM);
  });

  it('reports a spoilt puzzle, and starts afresh', async () => {
    const game = await mountPuzzle(EDITOR);
    await drag(game, [4, 2], [4, 3]);
    game.remove();
    sessionStorage.clear();
    localStorage.setItem(ENTRY, localStorage.getItem(ENTRY).replace('"x":4', '"x":40'));
    const warnings = catchWarnings();
    const again = await mountPuzzle(EDITOR);
    expect([lotOf(again), has(again, 'error')]).to.eql([RED_ALONE, false]);
    expect(warnings.join()).to.include('bad puzzle');
  });

  it('has nothing without the key', async () => {
    const game = await mountPuzzle({ mode: 'edit' });
    await drag(game, [4, 2], [4, 3]);
    expect([lotOf(await reload(game)), localStorage.length]).to.eql([RED_ALONE, 0]);
  });
});
