import { expect, fixtureSync } from '@open-wc/testing';
import { useFakeClock } from '../../support/clock.js';
import { catchWarnings, forEachGame, listen, mount, settle, tick } from '../harness.js';

const typesOf = (heard) => heard.map(({ type }) => type);

forEachGame('methods', ({ tag, markup, move, score, finish }) => {
  it('start, pause, resume and restart, each only where it means something', async () => {
    const game = await mount(markup());
    const { state } = game;
    const heard = listen(game);
    const calls = [
      'pause',
      'resume',
      'start',
      'start',
      'resume',
      'pause',
      'pause',
      'start',
      'resume',
      'restart',
    ];
    expect(calls.map((name) => (game[name](), game.status)).join(' ')).to.equal(
      'ready ready playing playing playing paused paused paused playing ready',
    );
    expect(heard.map(({ type, cause }) => [type, cause])).to.eql([
      ['start', undefined],
      ['pause', 'script'],
      ['resume', 'script'],
    ]);
    expect(game.state).to.eql(state);
  });

  it('work before the element is in a page', () => {
    const game = document.createElement(tag);
    game.focus();
    game.start();
    expect([game.status, game.score, game.result, game.best, game.cellRect(0, 0).width]).to.eql([
      'playing',
      0,
      null,
      null,
      0,
    ]);
  });

  it('take no input while paused or over', async () => {
    const game = await mount(markup());
    game.start();
    game.pause();
    expect(game.input(move)).to.equal(false);
    game.resume();
    finish(game);
    expect(game.press(move)).to.equal(false);
  });

  it('report an unknown action, and do not throw', async () => {
    const game = await mount(markup());
    const heard = listen(game);
    catchWarnings();
    expect(game.input('jump')).to.equal(false);
    expect(heard.map(({ code }) => code)).to.eql(['bad-action']);
    expect(game.status).to.equal('ready');
  });

  it('hand out snapshots that the caller may change', async () => {
    const game = await mount(markup());
    score(game);
    const before = JSON.stringify([game.state, game.recording]);
    for (const list of [...Object.values(game.state), game.recording.inputs])
      if (Array.isArray(list)) list.length = 0;
    expect(JSON.stringify([game.state, game.recording])).to.equal(before);
  });
});

forEachGame('events', ({ tag, markup, move, score, finish }) => {
  it('tell a whole game once, in plain JSON, after each change', async () => {
    const game = await mount(markup());
    const heard = listen(game);
    const found = [];
    for (const type of ['start', 'score', 'over']) {
      game.addEventListener(`game-${type}`, () => found.push([type, game.status, game.score]));
    }
    score(game);
    const firstScore = game.score;
    finish(game);

    expect(found[0]).to.eql(['start', 'playing', 0]);
    expect(found[1]).to.eql(['score', 'playing', firstScore]);
    expect(found.at(-1)).to.eql(['over', 'over', game.score]);
    expect(typesOf(heard).join(' ')).to.match(/^start( step| score)+ step over$/);
    expect(heard.reduce((sum, { delta = 0 }) => sum + delta, 0)).to.equal(game.score);
    expect(heard.at(-1)).to.eql({
      type: 'over',
      game: tag,
      score: game.score,
      level: game.state.level,
      source: 'player',
      ...(tag === 'traffic-jam' && { board: game.board }),
      ...game.result,
    });
    expect(JSON.parse(JSON.stringify(heard))).to.eql(heard);
  });

  it('leave a shadow tree and reach the window, and no native event comes with them', async () => {
    useFakeClock();
    const root = fixtureSync('<div></div>').attachShadow({ mode: 'open' });
    root.innerHTML = markup();
    const game = root.firstChild;
    const heard = listen(window, ['over']);
    const native = [];
    for (const type of ['error', 'pause', 'play', 'change', 'transitionrun', 'transitionend']) {
      root.addEventListener(type, () => native.push(type));
    }
    catchWarnings();
    await settle(game);
    game.style.setProperty('--arcade-board', 'red');
    game.input('jump');
    game.start();
    game.pause();
    game.resume();
    finish(game);
    await settle(game);
    expect(heard.map(({ game }) => game)).to.eql([tag]);
    expect(native).to.eql([]);
  });

  it('name autoplay as their source, until a player takes over with a fresh game', async () => {
    const game = await mount(markup('autoplay'));
    const heard = listen(game, ['start', 'step']);
    tick(game, 3000);
    expect([heard[0].source, game.recording]).to.eql(['autoplay', null]);
    heard.length = 0;
    game.input(move);
    expect(heard[0]).to.include({ type: 'start', source: 'player', score: 0 });
  });

  it('let a handler of game-over start the next game', async () => {
    const game = await mount(markup());
    const heard = listen(game, ['start', 'over']);
    game.addEventListener('game-over', () => (game.restart(), game.input(move)), { once: true });
    finish(game);
    if (game.status !== 'over') finish(game);
    expect(typesOf(heard)).to.eql(['start', 'over', 'start', 'over']);
  });

  it('let a handler of game-step pause at that very step', async () => {
    const game = await mount(markup('speed="10"'));
    const steps = listen(game, ['step']);
    game.addEventListener('game-step', () => game.pause());
    game.input(move);
    tick(game, 5000);
    expect([game.status, steps.length]).to.eql(['paused', 1]);
  });
});

describe('a bot that plays from game-step', () => {
  it('steers the very next tick of Snake', async () => {
    const game = await mount('<snake-game seed="a" wrap speed="10"></snake-game>');
    const circle = ['up', 'right', 'down', 'left'];
    const taken = [];
    game.addEventListener('game-step', () => game.input(circle[taken.push(game.state.direction) % 4]));
    game.input('up');
    tick(game, 1000);
    expect(taken.slice(0, 8)).to.eql([...circle, ...circle]);
  });

  it('can cause thousands of steps in a row', async () => {
    const game = await mount('<traffic-jam board="ooooooooBoooAABooooooooooooooooooooo"></traffic-jam>');
    let steps = 0;
    game.addEventListener('game-step', () => ++steps < 5000 && game.input(steps % 2 ? 'B+1' : 'B-1'));
    game.input('B-1');
    expect(steps).to.equal(5000);
  });
});
