// Stars, help and drawings are remembered as they really were.
import { expect } from '@open-wc/testing';
import { click, press, type } from '../../support/input.js';
import {
  button,
  catchWarnings,
  clickButtons,
  dialogButton,
  has,
  listen,
  painted,
  part,
  play,
  showEndCard,
  textOf,
  until,
} from '../harness.js';
import {
  drag,
  JAM,
  JAM_SOLUTION,
  lotOf,
  mountEditor,
  mountPuzzle,
  packOf,
  paste,
  RED_ALONE,
  reload,
  says,
  SHORT,
  statusText,
  STUCK,
} from './lot.js';

const STORED = { 'storage-key': 'keeping' };
const SHORT_SOLUTION = ['B+1', 'A+4'];

const starsOf = (game) => part(game, 'stars').getAttribute('aria-label');
const entriesOf = (game) => [...game.shadowRoot.querySelectorAll('[part~=puzzle-choice]')];

async function solveAtPar(game, moves) {
  await until(() => game.par);
  await play(game, moves);
  await showEndCard(game);
}

async function firstLevelInPicker(game) {
  await clickButtons(game, 'levels');
  return button(game, 'level-choice').getAttribute('aria-label');
}

describe('<traffic-jam> stars', () => {
  it('are kept when a handler of the last move opens the next level', async () => {
    const game = await mountPuzzle({ ...STORED, board: packOf(JAM, SHORT) });
    const endings = listen(game, ['over']);
    game.addEventListener('game-step', () => game.result && game.openLevel(2));
    await solveAtPar(game, JAM_SOLUTION);
    expect([lotOf(game), endings.length, await firstLevelInPicker(game)]).to.eql([
      SHORT,
      1,
      'Level 1, 3 stars',
    ]);
  });

  it('of a generated puzzle are in the picker after a reload', async () => {
    const game = await mountPuzzle({ ...STORED, difficulty: 'easy', seed: 'a' });
    const { moves } = await (await mountPuzzle({ difficulty: 'easy', seed: 'a' })).solve();
    await solveAtPar(game, moves);
    await click(dialogButton(game, 'next'));
    await until(() => game.state.level === 2 && game.par);
    expect(await firstLevelInPicker(await reload(game))).to.equal('Level 1, 3 stars');
  });

  it('of the daily puzzle show after a reload, and its card leads to no next level', async () => {
    const game = await mountPuzzle({ ...STORED, difficulty: 'easy', seed: 'daily' });
    const { moves } = await (await mountPuzzle({ difficulty: 'easy', seed: 'daily' })).solve();
    await solveAtPar(game, moves);
    expect(textOf(game, 'dialog')).to.include('Streak: 1').and.not.include('Next level');
    const again = await reload(game);
    await until(() => again.par);
    expect(textOf(again, 'frame')).to.include('★★★');
  });

  it('are added up after the last puzzle of a pack', async () => {
    const game = await mountPuzzle({ board: packOf(JAM, SHORT) });
    await solveAtPar(game, JAM_SOLUTION);
    expect(has(game, 'pack-ending')).to.equal(false);
    await click(dialogButton(game, 'next'));
    await solveAtPar(game, SHORT_SOLUTION);
    expect(textOf(game, 'pack-ending')).to.equal('You solved every puzzle! Solved2/2Stars6/6');
  });
});

describe('<traffic-jam> counts the answer as seen', () => {
  const PACK = { ...STORED, board: packOf(JAM, SHORT) };
  const ways = {
    'after a hint before the first move': async (game) => (await game.hint(), game),
    'after a hint and Restart': async (game) => {
      await play(game, [await game.hint()]);
      await clickButtons(game, 'restart');
      return game;
    },
    'after a hint and a reload': async (game) => (await game.hint(), reload(game)),
    'after Edit, Solve, a reload and Play': async (game) => {
      await clickButtons(game, 'edit');
      await game.solve();
      const again = await reload(game);
      await clickButtons(again, 'play');
      return again;
    },
  };
  for (const [name, look] of Object.entries(ways)) {
    it(name, async () => {
      const game = await look(await mountPuzzle(PACK));
      await solveAtPar(game, JAM_SOLUTION);
      expect([game.result.assisted, starsOf(game), game.best]).to.eql([true, '1 star', null]);
    });
  }

  it('only until the player leaves that puzzle', async () => {
    const game = await mountPuzzle(PACK);
    await game.hint();
    game.openLevel(2);
    game.openLevel(1);
    await solveAtPar(game, JAM_SOLUTION);
    expect([game.result.assisted, starsOf(game)]).to.eql([false, '3 stars']);
  });
});

describe('<traffic-jam> "Your puzzles"', () => {
  it('keeps a drawing that was never played when another puzzle is pasted', async () => {
    const game = await mountEditor(RED_ALONE, STORED);
    await drag(game, [4, 2], [4, 3]);
    await paste(game, JAM);
    const again = await reload(game);
    await clickButtons(again, 'play', 'yours');
    await click(entriesOf(again).at(-1));
    expect(lotOf(again)).to.equal(SHORT);
  });

  it('has one entry for a drawing, however often it is tried out', async () => {
    const game = await mountEditor(RED_ALONE, STORED);
    for (const row of [0, 1, 4]) {
      await drag(game, [0, row], [1, row]);
      await clickButtons(game, 'play', 'edit');
    }
    await clickButtons(game, 'play', 'yours');
    expect(entriesOf(game)).to.have.length(1);
  });

  it('drops no entry, however many there are', async () => {
    const game = await mountPuzzle(STORED);
    for (let i = 0; i < 45; i++) {
      const walls = `${i.toString(2).padStart(6, '0')}`.replaceAll('0', '.').replaceAll('1', 'x');
      await paste(game, `${walls}/....../AA..../....../....../BB....`, { waits: false });
    }
    await painted(game);
    await clickButtons(game, 'yours');
    expect(entriesOf(game)).to.have.length(45);
  });

  it('lets a player name and delete entries', async () => {
    const game = await mountPuzzle(STORED);
    for (const puzzle of [JAM, SHORT]) await paste(game, puzzle);
    await clickButtons(game, 'yours');
    await click(part(game, 'field'));
    await type('<b>Rush</b>');
    await click([...game.shadowRoot.querySelectorAll('[part~=delete]')].at(-1));
    await click(dialogButton(game, 'close'));
    const again = await reload(game);
    await clickButtons(again, 'yours');
    expect(entriesOf(again).map((entry) => entry.getAttribute('aria-label'))).to.eql(['<b>Rush</b>']);
  });
});

describe('<traffic-jam> with pasted moves', () => {
  const BOARD = '..B.../..B.../AAB.../....../..CC../......';

  it('names the line and the word that it cannot read, in place of the old verdict', async () => {
    catchWarnings();
    const game = await mountPuzzle({ board: BOARD });
    await paste(game, '# student_12345678_week3\nC-2 B+3 A+4');
    await says(game, 'This solves it in 3 moves');
    await paste(game, '1. C left 2\n2. B down 3\n3. A rigth 4');
    expect(textOf(game, 'error'))
      .to.match(/line 3/i)
      .and.include('rigth');
    expect(statusText(game)).to.not.include('This solves it');
  });

  it('tries a whole solution from the start, in the middle of a game', async () => {
    const game = await mountPuzzle({ board: BOARD });
    await play(game, ['C-2']);
    await paste(game, 'C-2 B+3 A+4');
    await says(game, 'This solves it in 3 moves');
    expect(has(game, 'error')).to.equal(false);
  });
});

describe('<traffic-jam>', () => {
  it('says that a puzzle is impossible', async () => {
    const game = await mountPuzzle({ board: STUCK });
    await until(() => statusText(game).includes('cannot be solved'));
    expect(game.par).to.equal(null);
  });

  it('undoes and redoes by Ctrl-Z and Ctrl-Shift-Z, in a game and in the editor', async () => {
    const game = await mountPuzzle({ board: RED_ALONE });
    const undoneAndRedone = async () => {
      game.focus();
      await press('ControlLeft', 'KeyZ');
      const undone = lotOf(game);
      await press('ControlLeft', 'ShiftLeft', 'KeyZ');
      return [undone, lotOf(game)];
    };
    await play(game, ['A+1']);
    expect(await undoneAndRedone()).to.eql([RED_ALONE, RED_ALONE.replace('AA.', '.AA')]);
    game.restart();
    await clickButtons(game, 'edit');
    await drag(game, [4, 2], [4, 3]);
    expect(await undoneAndRedone()).to.eql([RED_ALONE, SHORT]);
  });
});
