import { expect } from '@open-wc/testing';
import { click, type } from '../../support/input.js';
import {
  catchWarnings,
  clickButtons,
  detailsOf,
  dialogButton,
  has,
  keys,
  painted,
  part,
  play,
  stat,
  stub,
  textOf,
  until,
  showEndCard,
} from '../harness.js';
import {
  clickCells,
  drag,
  JAM,
  JAM_SOLUTION,
  lotOf,
  mountEditor,
  mountPuzzle,
  oneLine,
  packOf,
  paste,
  RED_ALONE,
  says,
  SHORT,
  statusText,
} from './lot.js';

describe('<traffic-jam> for a class', () => {
  it('plays a solution that is given as text', async () => {
    const game = await mountPuzzle({ board: JAM, speed: 10 });
    game.showSolution('D right 1, B down 3, A right 4', { play: true });
    await says(game, 'Move 3 of 3');
    expect(game.score).to.equal(0);
  });

  it('marks pasted moves against par', async () => {
    const game = await mountPuzzle({ board: JAM });
    await until(() => game.par === 3);
    await paste(game, 'A+1 D+1 B+3 A+3');
    await says(game, 'This solves it in 4 moves Par: 3');
    catchWarnings();
    await paste(game, 'D+1 A+2 B+3');
    await says(game, 'Move 2: Red car is blocked by Truck B');
    expect(part(game, 'slider').max).to.equal('1');
  });

  it('opens a level whatever the attribute says, and refuses one that is not there', async () => {
    const game = await mountPuzzle({ board: packOf(JAM, SHORT) });
    const [readies, errors] = [detailsOf(game, 'game-ready'), detailsOf(game, 'game-error')];
    catchWarnings();
    for (const level of [2, 1, 3, 0, 1.5, undefined]) game.openLevel(level);
    expect(readies.map(({ level, board }) => [level, board])).to.eql([
      [2, oneLine(SHORT)],
      [1, oneLine(JAM)],
    ]);
    expect(errors.map(({ code }) => code)).to.eql(Array(4).fill('bad-option'));
  });

  it('keeps a call that is made before `src` has come', async () => {
    const game = document.createElement('traffic-jam');
    const readies = detailsOf(game, 'game-ready');
    game.src = `data:text/plain,${encodeURIComponent(packOf(JAM, SHORT))}`;
    game.openLevel(2);
    expect((await game.solve()).moves).to.have.length(2);
    expect(readies.map(({ level }) => level)).to.eql([1, 2]);
  });

  it('moves the exit, and refuses Play with the red car at it', async () => {
    const game = await mountEditor(RED_ALONE);
    await clickButtons(game, 'exit');
    await clickCells(game, [0, 2]);
    await clickButtons(game, 'play');
    expect([game.state.exit, game.editing]).to.eql(['left', true]);
    expect(statusText(game)).to.include('at the exit already');
    await clickCells(game, [3, -0.65]);
    await clickButtons(game, 'play');
    expect([game.state.exit, game.state.vehicles[0].x, game.editing]).to.eql(['top', 3, false]);
  });
});

describe("<traffic-jam> and a player's own puzzles", () => {
  it('shows a drawing that a level has replaced', async () => {
    const game = await mountEditor(RED_ALONE);
    await drag(game, [4, 2], [4, 3]);
    await clickButtons(game, 'play', 'original', 'yours', 'puzzle-choice');
    expect(lotOf(game)).to.equal(SHORT);
  });

  it('copies the puzzle, not what was last typed in the box', async () => {
    stub(navigator, 'clipboard', undefined);
    const game = await mountEditor(JAM);
    await clickButtons(game, 'copy');
    await type('stale');
    part(game, 'copy').click();
    await painted(game);
    expect(part(game, 'puzzle-text').value).to.equal(oneLine(JAM));
  });

  it('names no option when two cars could be the red one', async () => {
    const game = await mountPuzzle({ board: JAM });
    catchWarnings();
    await paste(game, '....../....../XX.AA./....../....../......');
    await until(() => part(game, 'error'));
    expect(textOf(part(game, 'error'))).to.match(/X or A; give the other one/);
  });
});

describe('<traffic-jam> progress', () => {
  it('groups the built-in levels, and adds up their stars', async () => {
    const game = await mountPuzzle();
    const { moves } = await (await mountPuzzle()).solve();
    await play(game, moves);
    await clickButtons(game, 'levels');
    await until(() => part(game, 'level-choice'));
    expect(textOf(part(game, 'dialog'))).to.match(/Easy1★★★2.*13Medium14.*Hard26.*Expert39.*★ 3\/180/);
  });

  it("shows the daily puzzle's date, and leads back to it", async () => {
    stub(Date.prototype, 'toISOString', () => '2031-03-04T12:00:00.000Z');
    const game = await mountPuzzle({ seed: 'daily', difficulty: 'easy' });
    await until(() => game.par);
    expect([stat(game, 'daily'), stat(game, 'level')]).to.eql(['Mar 4', undefined]);
    const today = lotOf(game);
    game.openLevel(2);
    await until(() => game.state.level === 2 && game.par);
    await clickButtons(game, 'levels', 'level-choice');
    expect(lotOf(game)).to.equal(today);
  });

  it('ends with the best, and comes back to that after Watch replay', async () => {
    const game = await mountPuzzle({ board: JAM });
    await play(game, JAM_SOLUTION);
    await showEndCard(game);
    expect(has(game, 'new-best')).to.equal(true);
    await click(dialogButton(game, 'replay'));
    await clickButtons(game, 'close');
    expect([game.status, has(game, 'new-best'), game.best.score]).to.eql(['over', true, 3]);
  });
});

describe("<traffic-jam> under a page's rules", () => {
  it('drops the controls of what is disallowed, and ignores their keys and a paste', async () => {
    const disallow = 'hint solve undo edit import levels restart replay';
    const game = await mountPuzzle({ board: packOf(JAM, SHORT), disallow });
    const controls = ['hint', 'solve', 'undo', 'redo', 'edit', 'levels', 'restart', 'replay'];
    await play(game, ['D+1']);
    await paste(game, RED_ALONE);
    await keys(game, 'KeyZ', 'KeyH', 'KeyR', 'KeyL');
    expect([game.score, has(game, 'dialog')]).to.eql([1, false]);
    await play(game, JAM_SOLUTION.slice(1));
    await showEndCard(game);
    expect([game.result.assisted, controls.filter((name) => has(game, name))]).to.eql([false, []]);
    await keys(game, 'Enter');
    expect(lotOf(game)).to.equal(SHORT);
  });

  it('counts down `time-limit`, and gives no stars when it is up', async () => {
    let nowMs = performance.now();
    stub(performance, 'now', () => nowMs);
    const game = await mountPuzzle({ board: packOf(JAM, SHORT), 'time-limit': 90 });
    expect(stat(game, 'time')).to.equal('1:30');
    await play(game, ['D+1']);
    nowMs += 91_000;
    await until(() => part(game, 'dialog'));
    expect([textOf(part(game, 'dialog')).includes('Time Is Up'), stat(game, 'time')]).to.eql([true, '0:00']);
    expect([has(game, 'stars'), has(game, 'next'), game.best]).to.eql([false, false, null]);
  });
});
