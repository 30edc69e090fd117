// The order of the released events, as pages have come to rely on it. Later event types may come between them.
import { expect, fixtureSync } from '@open-wc/testing';
import { press } from '../../support/input.js';
import { catchWarnings, forEachGame, mount, part, settle, tick } from '../harness.js';

const RELEASED = ['start', 'step', 'score', 'pause', 'resume', 'over', 'error', 'edit'];

/** Gives a function that tells the events since its last call, as in `start step*3 over(wall)`. */
function trace(game) {
  const runs = [];
  for (const type of RELEASED) {
    game.addEventListener(`game-${type}`, ({ detail: { source, cause, reason, code } }) => {
      const why = cause ?? reason ?? code;
      const word = `${source === 'player' ? '' : `${source}:`}${type}${why ? `(${why})` : ''}`;
      if (runs.at(-1)?.word === word) runs.at(-1).count++;
      else runs.push({ word, count: 1 });
    });
  }
  const spell = ({ word, count }) => (count > 1 ? `${word}*${count}` : word);
  return () => runs.splice(0).map(spell).join(' ');
}

/** What the harness's `score` and then `finish` come to, and the replay of that. */
const STORIES = {
  'snake-game': {
    scoring: 'start step*10 score step',
    ending: 'step*6 over(wall)',
    replay: 'replay:start replay:step*10 replay:score replay:step*7 replay:over(wall)',
  },
  'tetris-game': {
    scoring: 'start score step',
    ending: 'step*13 over(top-out)',
    replay: 'replay:start replay:score replay:step*14 replay:over(top-out)',
  },
  'traffic-jam': {
    scoring: 'start score step',
    ending: 'score step over(solved)',
    replay: 'replay:start replay:score replay:step replay:score replay:step replay:over(solved)',
  },
};

forEachGame('event order', ({ tag, markup, move, realTime, score, finish }) => {
  const story = STORIES[tag];

  async function mountTraced(attributes) {
    const game = await mount(markup(attributes));
    return [game, trace(game)];
  }

  it('is empty while a game loads and waits', async () => {
    const holder = fixtureSync('<div></div>');
    const told = trace(holder);
    holder.innerHTML = markup();
    await settle(holder.firstChild);
    tick(holder, 5000);
    expect(told()).to.equal('');
  });

  it('of a game with a pause, played twice', async () => {
    const [game, told] = await mountTraced();
    for (let round = 0; round < 2; round++) {
      score(game);
      expect(told()).to.equal(story.scoring);
      game.pause();
      tick(game, 5000);
      game.resume();
      expect(told()).to.equal('pause(script) resume(script)');
      finish(game);
      expect(told()).to.equal(story.ending);
      game.restart();
      await settle(game);
      expect(told()).to.equal('');
    }
  });

  it('of a player who pauses and restarts by key', async () => {
    const [game, told] = await mountTraced();
    game.focus();
    game.start();
    await press('KeyP');
    await settle(game);
    await press('KeyP');
    expect(told()).to.equal('start pause(player) resume(player)');
    await press('KeyR');
    // Tetris goes straight into the next game.
    expect([told(), game.status]).to.eql(tag === 'tetris-game' ? ['start', 'playing'] : ['', 'ready']);
  });

  it('of losing the focus, and of leaving the page', async () => {
    const [game, told] = await mountTraced();
    game.focus();
    game.start();
    fixtureSync('<input>').focus();
    await settle(game);
    expect(told()).to.equal(realTime ? 'start pause(blur)' : 'start');
    game.resume();
    expect(told()).to.equal(realTime ? 'resume(script)' : '');
    game.remove();
    await settle(game);
    expect(told()).to.equal(realTime ? 'pause(hidden)' : '');
  });

  it('of attributes that change during a game', async () => {
    const [game, told] = await mountTraced();
    catchWarnings();
    game.start();
    game.cellSize = 10;
    game.setAttribute('speed', 'fast');
    await settle(game);
    expect([told(), game.status]).to.eql(['start error(bad-option)', 'playing']);
    game.seed = 'b';
    await settle(game);
    expect([told(), game.status]).to.eql(['', 'ready']);
    game.board = '?!';
    await settle(game);
    expect(told()).to.equal('error(bad-board)');
  });

  it('of a restored game, whose past is not told again', async () => {
    const [game, told] = await mountTraced();
    score(game);
    const { recording } = game;
    game.restart();
    told();
    game.restore(recording);
    await settle(game);
    expect([told(), game.status]).to.eql(['', 'paused']);
    game.resume();
    finish(game);
    expect(told()).to.equal(`resume(script) ${story.ending}`);
  });

  it('of a replay', async () => {
    const [game, told] = await mountTraced();
    score(game);
    finish(game);
    told();
    game.replay(game.recording);
    tick(game, 30_000);
    expect(told()).to.equal(story.replay);
  });

  it('of autoplay, until a player takes over', async () => {
    const [game, told] = await mountTraced();
    game.autoplay = true;
    await settle(game);
    tick(game, 3000);
    expect(told()).to.match(/^autoplay:start( autoplay:(step|score)(\*\d+)?)+/);
    game.input(move);
    expect(told()).to.equal(realTime ? 'start' : 'start score step');
  });

  it('of mistakes, which disturb no game', async () => {
    const [game, told] = await mountTraced();
    catchWarnings();
    game.start();
    game.input('jump');
    game.restore('{');
    game.replay({ ...game.recording, format: 999 });
    expect([told(), game.status]).to.eql([
      'start error(bad-action) error(bad-recording) error(unknown-format)',
      'playing',
    ]);
  });

  it('of handlers that act, each event reaching every listener before the next', async () => {
    const game = await mount(markup());
    game.addEventListener('game-start', () => game.pause());
    game.addEventListener('game-pause', () => game.resume());
    const told = trace(game.parentNode);
    game.start();
    expect(told()).to.equal('start pause(script) resume(script)');
  });
});

describe('<tetris-game> event order', () => {
  it('of a game that ends by its count of pieces', async () => {
    const game = await mount('<tetris-game rules="modern" sequence="OO" pieces="2"></tetris-game>');
    const told = trace(game);
    for (const action of ['left', 'soft-drop', 'hard-drop', 'hard-drop']) game.input(action);
    expect(told()).to.equal('start score*2 step score step over(goal)');
  });
});

describe('<traffic-jam> event order', () => {
  const BOARD = 'ooooooooBoooAABooooooooooooooooooooo';

  it('of undo and redo, and of a move that is blocked', async () => {
    const game = await mount(`<traffic-jam board="${BOARD}"></traffic-jam>`);
    const told = trace(game);
    const tell = (action) => (game.input(action), told());
    expect(['B-1', 'undo', 'A+4', 'redo'].map(tell)).to.eql([
      'start score step',
      'score step',
      '',
      'score step',
    ]);
  });

  it('of a hint and a solution, which move nothing', async () => {
    const game = await mount(`<traffic-jam board="${BOARD}"></traffic-jam>`);
    const told = trace(game);
    await game.hint();
    await game.solve();
    expect(told()).to.equal('');
  });

  it('of the editor', async () => {
    const game = await mount(`<traffic-jam mode="edit" board="${BOARD}"></traffic-jam>`);
    const told = trace(game);
    for (const name of ['clear', 'undo']) {
      part(game, name).click();
      await settle(game);
    }
    expect(told()).to.equal('edit*2');
  });
});
