import { expect } from '@open-wc/testing';
import { click } from '../../support/input.js';
import {
  catchWarnings,
  clickButtons,
  detailsOf,
  dialogButton,
  focused,
  has,
  keys,
  painted,
  part,
  play,
  stat,
  stub,
  until,
  showEndCard,
} from '../harness.js';
import {
  JAM,
  JAM_SOLUTION,
  lotOf,
  mountPuzzle,
  packOf,
  RED_ALONE,
  SHORT,
  stallSearches,
  statusText,
} from './lot.js';

const PACK = packOf(JAM, SHORT, RED_ALONE);
const choices = (game) => [...game.shadowRoot.querySelectorAll('button[part~=level-choice]')];
const nameOf = (element) => element.getAttribute('aria-label');

describe('<traffic-jam> level picker', () => {
  it('offers the 60 built-in levels', async () => {
    const game = await mountPuzzle({ level: 7 });
    const before = lotOf(game);
    await clickButtons(game, 'levels');
    expect(choices(game)).to.have.length(60);
    expect(nameOf(part(game, 'dialog').querySelector('[aria-current=true]'))).to.equal('Level 7');
    await click(choices(game)[41]);
    expect([game.state.level, stat(game, 'level'), has(game, 'dialog')]).to.eql([42, '42', false]);
    expect(lotOf(game)).not.to.equal(before);
    expect(game.level, 'the property holds what was set').to.equal(7);
  });

  it('goes on to the next level, and shows the stars won', async () => {
    const game = await mountPuzzle({ board: PACK });
    await until(() => stat(game, 'par') === '3');
    await play(game, JAM_SOLUTION);
    await showEndCard(game);
    await click(dialogButton(game, 'next'));
    expect([lotOf(game), game.status]).to.eql([SHORT, 'ready']);
    await clickButtons(game, 'levels');
    expect(choices(game).map(nameOf)).to.eql(['Level 1, 3 stars', 'Level 2', 'Level 3']);
  });

  it('offers only Restart after the last level', async () => {
    const game = await mountPuzzle({ board: PACK, level: 3 });
    await play(game, ['A+4']);
    expect(has(game, 'next')).to.equal(false);
    await showEndCard(game);
    await click(dialogButton(game, 'restart'));
    expect([lotOf(game), game.state.level]).to.eql([RED_ALONE, 3]);
  });

  it('is worked by keys', async () => {
    const game = await mountPuzzle();
    game.focus();
    await keys(game, 'KeyL', 'ArrowRight', 'ArrowDown');
    expect(nameOf(game.shadowRoot.activeElement)).to.equal('Level 12');
    await keys(game, 'Enter');
    expect([game.state.level, focused(game)]).to.eql([12, 'board']);
    await keys(game, 'KeyL', 'ArrowUp', 'Escape');
    expect([game.state.level, has(game, 'dialog'), focused(game)]).to.eql([12, false, 'board']);
  });

  it('turns the pages of a long pack', async () => {
    const game = await mountPuzzle({ board: packOf(...Array(61).fill(JAM), SHORT) });
    await clickButtons(game, 'levels', 'forward');
    expect(choices(game).map(nameOf)).to.eql(['Level 61', 'Level 62']);
    await click(choices(game)[1]);
    expect(lotOf(game)).to.equal(SHORT);
  });

  it('keeps the focus from the buttons behind it', async () => {
    const game = await mountPuzzle({ board: PACK });
    await clickButtons(game, 'levels');
    part(game, 'solve').focus();
    expect(game.shadowRoot.activeElement.getAttribute('part')).to.equal('button level-choice');
  });

  it('is absent for a single puzzle', async () => {
    const game = await mountPuzzle({ board: JAM });
    expect([has(game, 'levels'), stat(game, 'level')]).to.eql([false, undefined]);
  });
});

describe('<traffic-jam> `level` and `board`', () => {
  it('deals a fresh game when either changes', async () => {
    const game = await mountPuzzle({ board: PACK });
    game.input('D+1');
    game.level = 2;
    expect([lotOf(game), game.status]).to.eql([SHORT, 'ready']);
    game.board = packOf(SHORT, JAM);
    expect(lotOf(game)).to.equal(JAM);
  });

  it('clamps a level past the end of the pack, and says so', async () => {
    const game = await mountPuzzle({ board: PACK });
    const errors = detailsOf(game, 'game-error');
    catchWarnings();
    game.level = 9;
    expect(lotOf(game)).to.equal(RED_ALONE);
    expect(errors.map(({ code }) => code)).to.eql(['bad-option']);
  });
});

describe('<traffic-jam> generated puzzles', () => {
  async function mountGenerated(attributes) {
    const game = await mountPuzzle(attributes);
    await until(() => Number(stat(game, 'par')) > 0);
    return game;
  }

  it('gives the same puzzles for the same seed, within the difficulty, without end', async () => {
    const attributes = { difficulty: 'easy', seed: 'tuesday' };
    const game = await mountGenerated(attributes);
    const first = lotOf(game);
    expect(Number(stat(game, 'par'))).to.be.within(4, 8);
    await clickButtons(game, 'next');
    await until(() => stat(game, 'level') === '2' && Number(stat(game, 'par')) > 0);
    expect(lotOf(game)).not.to.equal(first);
    expect(lotOf(await mountGenerated(attributes))).to.equal(first);
  });

  it('generates a lot of another size', async () => {
    const game = await mountGenerated({ cols: 7, rows: 5, seed: 'wide' });
    expect(game.state).to.include({ cols: 7, rows: 5 });
    expect(Number(stat(game, 'par'))).to.be.within(4, 8);
  });

  it('deals the puzzle of the UTC date for `daily`, and the next one after midnight', async () => {
    let today = '2031-03-04';
    stub(Date.prototype, 'toISOString', () => `${today}T23:59:00.000Z`);
    const daily = await mountGenerated({ seed: 'daily' });
    const first = lotOf(daily);
    expect(Number(stat(daily, 'par'))).to.be.within(9, 15);
    today = '2031-03-05';
    daily.restart();
    await daily.solve();
    expect(daily.recording.options.seed).to.equal(today);
    expect(lotOf(daily)).not.to.equal(first);
    daily.remove();
    expect(lotOf(await mountGenerated({ seed: '2031-03-04', difficulty: 'medium' }))).to.equal(first);
  });

  it('lets solve() wait for the puzzle', async () => {
    const game = await mountPuzzle();
    Object.assign(game, { difficulty: 'medium', seed: 'patience' });
    expect((await game.solve()).moves.length).to.be.within(9, 15);
  });

  it('takes no move while it works, and can be cancelled', async () => {
    stallSearches();
    const game = await mountPuzzle({ difficulty: 'expert', seed: 'slow' });
    expect(statusText(game)).to.include('Making a puzzle');
    expect(game.input('A+1')).to.equal(false);
    await clickButtons(game, 'cancel');
    await painted(game);
    expect([has(game, 'cancel'), game.input('A+1'), game.recording]).to.eql([false, false, null]);
    expect(statusText(game)).to.include('No puzzle was made');
    await clickButtons(game, 'retry');
    expect(statusText(game)).to.include('Making a puzzle');
  });
});
