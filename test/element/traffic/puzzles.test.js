import assert from 'node:assert/strict';
import { describe, it, mock } from 'node:test';
import fc from 'fast-check';
import { moveExit } from '../../../src/games/traffic-jam/editor/edits.js';
import { PACK } from '../../../src/games/traffic-jam/rules/pack.js';
import { legalMoves } from '../../../src/games/traffic-jam/rules/puzzle.js';
import { solve } from '../../../src/games/traffic-jam/index.js';
import { JAM, RED_ALONE, SHORT, trafficRig } from './rig.js';

const WALLED = `x${JAM.slice(1)}`;
const TWO = `${JAM}\n${SHORT}`;
const kept = (game) => Object.values(game.puzzles.library.texts);
const onBoard = ({ session }) => [session.options.board, session.match.level, session.match.score];

function setDate(date) {
  mock.method(Date.prototype, 'toISOString', () => `${date}T12:00:00.000Z`);
}

describe('a drawing', () => {
  const replacements = {
    'a level': (game) => game.puzzles.goToLevel(2),
    'a paste': (game) => game.paste(RED_ALONE),
    "the page's own puzzle": (game) => game.puzzles.goToPageLevel(1),
  };
  for (const [name, replace] of Object.entries(replacements)) {
    it(`is kept after Play and then ${name}, and after a reload`, () => {
      const game = trafficRig({ board: TWO });
      game.puzzles.setEditing(true);
      game.putWall(0, 0);
      game.puzzles.setEditing(false);
      replace(game);
      assert.notEqual(game.puzzles.board, WALLED);
      assert.equal(kept(game.reload())[0], WALLED);
    });
  }

  it('is kept when the page sets another board under the editor', () => {
    const game = trafficRig({ board: JAM, mode: 'edit' });
    game.putWall(0, 0);
    game.set({ board: SHORT });
    assert.deepEqual([game.puzzles.board, kept(game)], [SHORT, [WALLED]]);
  });

  it('is not played with its red car at the exit', () => {
    const { puzzles } = trafficRig({ board: JAM, mode: 'edit' });
    puzzles.editor.commit(moveExit(puzzles.editor.draft, 'left', 2));
    puzzles.setEditing(false);
    assert.ok(puzzles.editor);
  });

  it('is not reopened where editing has been disallowed since', () => {
    const game = trafficRig({ board: JAM });
    game.puzzles.setEditing(true);
    game.putWall(0, 0);
    const { puzzles } = trafficRig({ board: JAM, disallow: 'edit import' }, { storage: game.storage });
    assert.deepEqual([puzzles.editor, puzzles.board], [null, JAM]);
  });
});

describe('a game in progress', () => {
  it('goes on at its level after a visit to another, and a reload', () => {
    let game = trafficRig({ board: TWO });
    game.play('D+1');
    game.puzzles.goToLevel(2);
    game = game.reload();
    assert.deepEqual(onBoard(game), [SHORT, 2, 0]);
    game.puzzles.goToLevel(1);
    assert.deepEqual([...onBoard(game), game.session.status], [JAM, 1, 1, 'playing']);
    game.puzzles.restartPuzzle();
    game.puzzles.goToLevel(1);
    assert.deepEqual(onBoard(game), [JAM, 1, 0]);
  });

  it('is found at its level by another tab', () => {
    const first = trafficRig({ board: TWO });
    const second = trafficRig({ board: TWO }, { storage: first.storage });
    second.puzzles.goToLevel(2);
    second.play('B+1');
    second.session.pause('player');
    first.play('D+1');
    first.puzzles.goToLevel(2);
    assert.deepEqual(onBoard(first), [SHORT, 2, 1]);
  });

  it('stays in its series of generated levels through reloads', async () => {
    let game = trafficRig({ difficulty: 'easy' });
    await game.generated();
    const { board } = game.puzzles;
    game.play(legalMoves(game.session.state.puzzle)[0]);
    game = game.reload();
    game.puzzles.goToLevel(2);
    await game.generated();
    game = game.reload();
    game.puzzles.goToLevel(1);
    await game.generated();
    assert.deepEqual(onBoard(game), [board, 1, 1]);
  });

  it('outlasts a reload with the editor open', () => {
    let game = trafficRig({ board: TWO });
    game.play('D+1');
    game.puzzles.setEditing(true);
    game = game.reload();
    assert.ok(game.puzzles.editor);
    game.puzzles.setEditing(false);
    assert.deepEqual([onBoard(game), kept(game)], [[JAM, 1, 1], []]);
  });

  it('outlasts a reload of a page that starts in the editor', () => {
    const game = trafficRig({ board: JAM, mode: 'edit' });
    game.putWall(0, 0);
    game.puzzles.setEditing(false);
    game.play('D+1');
    assert.deepEqual(onBoard(game.reload()), [WALLED, 1, 1]);
  });

  it('comes back as its level by "Back to the last game"', () => {
    const game = trafficRig({ board: TWO, level: 2 });
    game.play('B+1');
    game.paste(RED_ALONE);
    game.puzzles.goBack();
    assert.deepEqual([...onBoard(game), game.puzzles.levels.showsPlayersPuzzle], [SHORT, 2, 1, false]);
  });

  it('is never lost, whatever else is pressed', () => {
    const presses = {
      move: (game) => game.play(...legalMoves(game.session.state.puzzle).slice(0, 1)),
      edit: (game) => game.puzzles.setEditing(true),
      wall: (game) => game.puzzles.editor && game.putWall(0, 0),
      play: (game) => game.puzzles.setEditing(false),
      level: (game) => game.puzzles.goToLevel(2),
      original: (game) => game.puzzles.goToPageLevel(2),
      paste: (game) => game.paste(PACK[9]),
      pack: (game) => game.paste(PACK[10], PACK[11]),
    };
    const walk = fc.array(fc.constantFrom(...Object.keys(presses), 'reload'), { maxLength: 12 });
    fc.assert(
      fc.property(walk, (names) => {
        let game = trafficRig({ board: `${JAM}\n${PACK[20]}` });
        game.play('D+1');
        game.puzzles.setEditing(true);
        for (const name of names) {
          if (name === 'reload') game = game.reload();
          else if (name !== 'move' || game.puzzles.board !== JAM) presses[name](game);
        }
        game.puzzles.setEditing(false);
        game.puzzles.goToPageLevel(1);
        assert.deepEqual([onBoard(game), game.errors], [[JAM, 1, 1], []]);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('pasted puzzles', () => {
  it("outlast a reload, and leave the place in the page's pack alone", () => {
    let game = trafficRig();
    game.puzzles.goToLevel(40);
    game.paste(JAM, SHORT, RED_ALONE);
    game.puzzles.goToLevel(2);
    game.play('B+1');
    game = game.reload();
    assert.deepEqual([onBoard(game), game.puzzles.levels.count], [[SHORT, 2, 1], 3]);
    game.puzzles.goToPageLevel(game.puzzles.levels.pageLevel);
    assert.deepEqual(onBoard(game), [PACK[39], 40, 0]);
    assert.deepEqual(kept(game), [`${TWO}\n${RED_ALONE}`]);
  });

  it("claim neither the page's level nor its seed", () => {
    const game = trafficRig({ level: 40, seed: 'contest' });
    game.paste(JAM);
    assert.deepEqual([onBoard(game), game.session.options.seed], [[JAM, 1, 0], '']);
  });
});

describe('the daily puzzle', () => {
  const DAILY = { seed: 'daily', difficulty: 'easy' };

  it("follows the date, but not over a player's own puzzle", async () => {
    setDate('2031-03-04');
    const game = trafficRig(DAILY);
    await game.generated();
    game.paste(JAM, SHORT);
    setDate('2031-03-05');
    game.settings.markChanged('seed');
    game.set({});
    assert.deepEqual([game.puzzles.board, game.readies.length], [JAM, 2]);
    assert.equal(game.reload().puzzles.board, JAM);
    game.puzzles.goToPageLevel(1);
    await game.generated();
    assert.equal(game.session.options.seed, '2031-03-05');
  });

  it('is still there, with its moves, after the next one', async () => {
    const game = trafficRig(DAILY);
    await game.generated();
    game.play(legalMoves(game.session.state.puzzle)[0]);
    const today = onBoard(game);
    game.puzzles.goToLevel(2);
    await game.generated();
    game.puzzles.goToLevel(1);
    assert.deepEqual(onBoard(game), today);
  });

  it('counts the days in a row', async () => {
    const streaks = [];
    let game;
    for (const day of ['04', '05', '05', '06', '08']) {
      setDate(`2031-03-${day}`);
      game = trafficRig(DAILY, { storage: game?.storage });
      await game.generated();
      game.play(...solve(game.session.state.puzzle).moves);
      streaks.push(game.statistics.counts.streak);
    }
    assert.deepEqual(streaks, [1, 2, 2, 3, 1]);
  });
});

describe('a puzzle that is on its way', () => {
  it('is replaced by no other when the generator is cancelled', async () => {
    const game = trafficRig({ difficulty: 'easy' });
    game.puzzles.generator.task.cancel();
    await game.generated();
    assert.deepEqual([game.puzzles.board, game.readies], [null, []]);
  });

  it('is asked for again by a restart', async () => {
    const game = trafficRig({ difficulty: 'easy' });
    game.puzzles.generator.task.cancel();
    await game.generated();
    game.loader.restart();
    await game.generated();
    assert.deepEqual([game.errors, game.readies.length], [[], 1]);
  });

  it('holds calls back until it has come', async () => {
    const game = trafficRig({ difficulty: 'easy' });
    game.calls.run(() => game.play(legalMoves(game.session.state.puzzle)[0]));
    assert.equal(game.puzzles.board, null);
    await game.generated();
    assert.deepEqual([game.session.match.score, game.readies, game.errors], [1, [game.puzzles.board], []]);
  });
});

describe('a board from the page', () => {
  it('is read at once, in any format', () => {
    const game = trafficRig({ board: JAM.replace(/.{6}/g, '$&\n').replaceAll('o', '.') });
    game.play('D+1');
    assert.deepEqual([onBoard(game), game.readies, game.errors], [[JAM, 1, 1], [JAM], []]);
  });

  it('leaves the game in progress alone if it cannot be read', () => {
    const game = trafficRig({ board: JAM });
    game.play('D+1');
    game.set({ board: '?!' });
    game.play('B+3');
    assert.deepEqual([onBoard(game), game.errors.map(({ code }) => code)], [[JAM, 1, 2], ['bad-board']]);
  });
});

describe('game-ready', () => {
  it('comes once for each change of puzzle, and for no edit', () => {
    const game = trafficRig({ board: TWO });
    const { puzzles } = game;
    game.play('D+1');
    puzzles.setEditing(true);
    game.putWall(0, 0);
    puzzles.editor.undo();
    puzzles.setEditing(false);
    puzzles.goToLevel(2);
    game.paste(RED_ALONE);
    puzzles.goToPageLevel(1);
    assert.deepEqual(game.readies, [JAM, JAM.replace('DDo', 'oDD'), JAM, SHORT, RED_ALONE, JAM]);
  });
});
