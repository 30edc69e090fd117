import assert from 'node:assert/strict';
import { describe, it, mock } from 'node:test';
import fc from 'fast-check';
import { GENERATOR, READERS } from '../../../src/games/traffic-jam/element/late.js';
import { dailyMs, streakAt } from '../../../src/games/traffic-jam/element/stars.js';
import { GameError } from '../../../src/core/errors.js';
import { moveExit } from '../../../src/games/traffic-jam/editor/edits.js';
import { PACK } from '../../../src/games/traffic-jam/rules/pack.js';
import { legalMoves } from '../../../src/games/traffic-jam/rules/puzzle.js';
import { solve } from '../../../src/games/traffic-jam/index.js';
import { JAM, RED_ALONE, SHORT, trafficRig } from './rig.js';

const WALLED = `x${JAM.slice(1)}`;
const TWO = `${JAM}\n${SHORT}`;
const kept = (game) => Object.values(game.workshop.locker.packs);
const onBoard = ({ session }) => [session.options.board, session.engine.level, session.match.score];
const offline = async () => {
  throw new GameError('load-failed', 'offline');
};

function setDate(date) {
  mock.method(Date.prototype, 'toISOString', () => `${date}T12:00:00.000Z`);
}

describe('a drawing', () => {
  const replacements = {
    'a level': (game) => game.workshop.goToLevel(2),
    'a paste': (game) => game.paste(RED_ALONE),
    "the page's own puzzle": (game) => game.workshop.goToPageLevel(1),
  };
  for (const [name, replace] of Object.entries(replacements)) {
    it(`is kept after Play and then ${name}, and after a reload`, () => {
      const game = trafficRig({ board: TWO });
      game.workshop.setEditing(true);
      game.putWall(0, 0);
      game.workshop.setEditing(false);
      replace(game);
      assert.notEqual(game.workshop.board, WALLED);
      assert.equal(kept(game.reload())[0], WALLED);
    });
  }

  it('is kept when the page sets another board under the editor', () => {
    const game = trafficRig({ board: JAM, mode: 'edit' });
    game.putWall(0, 0);
    game.set({ board: SHORT });
    assert.deepEqual([game.workshop.board, kept(game)], [SHORT, [WALLED]]);
  });

  it('is not played with its red car at the exit', () => {
    const { workshop } = trafficRig({ board: JAM, mode: 'edit' });
    workshop.editor.commit(moveExit(workshop.editor.draft, 'left', 2));
    workshop.setEditing(false);
    assert.ok(workshop.editor);
  });

  it('is not reopened where editing has been disallowed since', () => {
    const game = trafficRig({ board: JAM });
    game.workshop.setEditing(true);
    game.putWall(0, 0);
    const { workshop } = trafficRig({ board: JAM, disallow: 'edit import' }, { storage: game.storage });
    assert.deepEqual([workshop.editor, workshop.board], [null, JAM]);
  });
});

describe('a game in progress', () => {
  it('goes on at its level after a visit to another, and a reload', () => {
    let game = trafficRig({ board: TWO });
    game.play('D+1');
    game.workshop.goToLevel(2);
    game = game.reload();
    assert.deepEqual(onBoard(game), [SHORT, 2, 0]);
    game.workshop.goToLevel(1);
    assert.deepEqual([...onBoard(game), game.session.status], [JAM, 1, 1, 'playing']);
    game.workshop.restartPuzzle();
    game.workshop.goToLevel(1);
    assert.deepEqual(onBoard(game), [JAM, 1, 0]);
  });

  it('is found at its level by another tab', () => {
    const first = trafficRig({ board: TWO });
    const second = trafficRig({ board: TWO }, { storage: first.storage });
    second.workshop.goToLevel(2);
    second.play('B+1');
    second.session.pause('player');
    first.play('D+1');
    first.workshop.goToLevel(2);
    assert.deepEqual(onBoard(first), [SHORT, 2, 1]);
  });

  it('stays in its series of generated levels through reloads', async () => {
    let game = trafficRig({ difficulty: 'easy' });
    await game.dealt();
    const { board } = game.workshop;
    game.play(legalMoves(game.session.engine.puzzle)[0]);
    game = game.reload();
    game.workshop.goToLevel(2);
    await game.dealt();
    game = game.reload();
    game.workshop.goToLevel(1);
    await game.dealt();
    assert.deepEqual(onBoard(game), [board, 1, 1]);
  });

  it('outlasts a reload with the editor open', () => {
    let game = trafficRig({ board: TWO });
    game.play('D+1');
    game.workshop.setEditing(true);
    game = game.reload();
    assert.ok(game.workshop.editor);
    game.workshop.setEditing(false);
    assert.deepEqual([onBoard(game), kept(game)], [[JAM, 1, 1], []]);
  });

  it('outlasts a reload of a page that starts in the editor', () => {
    const game = trafficRig({ board: JAM, mode: 'edit' });
    game.putWall(0, 0);
    game.workshop.setEditing(false);
    game.play('D+1');
    assert.deepEqual(onBoard(game.reload()), [WALLED, 1, 1]);
  });

  it('comes back as its level by "Back to the last game"', () => {
    const game = trafficRig({ board: TWO, level: 2 });
    game.play('B+1');
    game.paste(RED_ALONE);
    game.workshop.goBack();
    assert.deepEqual([...onBoard(game), game.workshop.levels.foreign], [SHORT, 2, 1, false]);
  });

  it('is never lost, whatever else is pressed', () => {
    const presses = {
      move: (game) => game.play(...legalMoves(game.session.engine.puzzle).slice(0, 1)),
      edit: (game) => game.workshop.setEditing(true),
      wall: (game) => game.workshop.editor && game.putWall(0, 0),
      play: (game) => game.workshop.setEditing(false),
      level: (game) => game.workshop.goToLevel(2),
      original: (game) => game.workshop.goToPageLevel(2),
      paste: (game) => game.paste(PACK[9]),
      pack: (game) => game.paste(PACK[10], PACK[11]),
    };
    const walk = fc.array(fc.constantFrom(...Object.keys(presses), 'reload'), { maxLength: 12 });
    fc.assert(
      fc.property(walk, (names) => {
        let game = trafficRig({ board: `${JAM}\n${PACK[20]}` });
        game.play('D+1');
        game.workshop.setEditing(true);
        for (const name of names) {
          if (name === 'reload') game = game.reload();
          else if (name !== 'move' || game.workshop.board !== JAM) presses[name](game);
        }
        game.workshop.setEditing(false);
        game.workshop.goToPageLevel(1);
        assert.deepEqual([onBoard(game), game.errors], [[JAM, 1, 1], []]);
        mock.restoreAll();
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('pasted puzzles', () => {
  it("outlast a reload, and leave the place in the page's pack alone", () => {
    let game = trafficRig();
    game.workshop.goToLevel(40);
    game.paste(JAM, SHORT, RED_ALONE);
    game.workshop.goToLevel(2);
    game.play('B+1');
    game = game.reload();
    assert.deepEqual([onBoard(game), game.workshop.levels.count], [[SHORT, 2, 1], 3]);
    game.workshop.goToPageLevel(game.workshop.levels.pageLevel);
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
    await game.dealt();
    game.paste(JAM, SHORT);
    setDate('2031-03-05');
    game.settings.renew('seed');
    game.set({});
    assert.deepEqual([game.workshop.board, game.readies.length], [JAM, 2]);
    assert.equal(game.reload().workshop.board, JAM);
    game.workshop.goToPageLevel(1);
    await game.dealt();
    assert.equal(game.session.options.seed, '2031-03-05');
  });

  it('is still there, with its moves, after the next one', async () => {
    const game = trafficRig(DAILY);
    await game.dealt();
    game.play(legalMoves(game.session.engine.puzzle)[0]);
    const today = onBoard(game);
    game.workshop.goToLevel(2);
    await game.dealt();
    game.workshop.goToLevel(1);
    assert.deepEqual(onBoard(game), today);
  });

  it('counts the days in a row', async () => {
    const streaks = [];
    let game;
    for (const day of ['04', '05', '05', '06', '08']) {
      setDate(`2031-03-${day}`);
      game = trafficRig(DAILY, { storage: game?.storage });
      await game.dealt();
      game.play(...solve(game.session.engine.puzzle).moves);
      streaks.push(streakAt(game.saves, dailyMs(game)));
    }
    assert.deepEqual(streaks, [1, 2, 2, 3, 1]);
  });
});

describe('a puzzle that is on its way', () => {
  it('is replaced by no other when the generator is cancelled', async () => {
    const game = trafficRig({ difficulty: 'easy' });
    game.workshop.courier.thinker.cancel();
    await game.dealt();
    assert.deepEqual([game.workshop.board, game.readies], [null, []]);
  });

  it('is asked for again after a failed fetch', async () => {
    const load = mock.method(GENERATOR, 'load', offline);
    const game = trafficRig({ difficulty: 'easy' });
    await game.dealt();
    load.mock.restore();
    game.dealer.restart();
    await game.dealt();
    assert.deepEqual([game.errors.map(({ code }) => code), game.readies.length], [['load-failed'], 1]);
  });

  it('holds calls back until its reader has come', async () => {
    READERS.now = undefined;
    const load = mock.method(READERS, 'load', async () => {
      READERS.now = await import('../../../src/games/traffic-jam/element/readers.js');
    });
    const game = trafficRig({ board: JAM.replace(/.{6}/g, '$&\n').replaceAll('o', '.') });
    game.workshop.courier.inTurn(() => game.play('D+1'));
    assert.equal(game.workshop.board, null);
    await game.dealt();
    assert.deepEqual([onBoard(game), game.readies, game.errors], [[JAM, 1, 1], [JAM], []]);
    assert.ok(load.mock.callCount());
  });

  it('leaves the game in progress alone if its reader does not come', async () => {
    READERS.now = undefined;
    mock.method(READERS, 'load', offline);
    const game = trafficRig({ board: JAM });
    game.play('D+1');
    game.set({ board: 'AA../..../..../....' });
    await game.dealt();
    game.play('B+3');
    assert.deepEqual([onBoard(game), game.errors.map(({ code }) => code)], [[JAM, 1, 2], ['load-failed']]);
  });
});

describe('game-ready', () => {
  it('comes once for each change of puzzle, and for no edit', () => {
    const game = trafficRig({ board: TWO });
    const { workshop } = game;
    game.play('D+1');
    workshop.setEditing(true);
    game.putWall(0, 0);
    workshop.editor.undo();
    workshop.setEditing(false);
    workshop.goToLevel(2);
    game.paste(RED_ALONE);
    workshop.goToPageLevel(1);
    assert.deepEqual(game.readies, [JAM, JAM.replace('DDo', 'oDD'), JAM, SHORT, RED_ALONE, JAM]);
  });
});
