import { expect } from '@open-wc/testing';
import { click, press, type } from '../../support/input.js';
import { button, catchWarnings, clickButtons, focused, has, heard, keys, part, pass } from '../harness.js';
import { settle, spokenBy, textOf, tick, until } from '../harness.js';
import { cardText, network, outcome, playTimed, PUZZLE, requestsAnswered, SNAKE } from './contest.js';
import { startCup, started, watchNetwork } from './contest.js';

beforeEach(watchNetwork);

describe('a contest', () => {
  it('overrules the page’s options and choices, until it is taken away', async () => {
    const game = await (await startCup(SNAKE)).game('cols="30" speed="0.5" choices="all"');
    expect(game.options).to.include({ rules: 'modern', cols: 15, speed: 1, timeLimit: 1 });
    await clickButtons(game, 'menu');
    expect([has(game, 'menu-sheet'), has(game, 'reset-choices'), has(game, 'pause')]).to.eql([
      true,
      false,
      false,
    ]);
    game.contest = null;
    expect(game.options).to.include({ rules: 'classic', cols: 30, speed: 0.5 });
  });

  it('takes a ticket on Play, shows the rank, asks for a name once, and counts the attempts', async () => {
    const cup = await startCup({ ...SNAKE, attempts: 2, period: 'day' });
    const game = await cup.game();
    expect(textOf(game, 'attempts')).to.equal('2 attempts left');
    await clickButtons(game, 'play');
    await started(game);
    tick(game, 1100);
    expect(await outcome(game)).to.equal('Rank 1');
    expect([spokenBy(game), textOf(game, 'attempts')]).to.eql(['Rank 1', '1 attempt left']);
    expect(focused(game)).to.equal('name-field');
    await type('shit');
    await press('Enter');
    await until(() => cardText(game).includes('Please choose another name'));
    part(game, 'name-field').select();
    await type('Ada R');
    await press('Enter');
    await until(() => has(game, 'change-name'));
    expect((await cup.entries()).map(({ name }) => name)).to.eql(['Ada R']);

    await keys(game, 'Enter', 'ArrowRight');
    await started(game);
    tick(game, 1100);
    expect(await outcome(game)).to.match(/rank 1/i);
    expect([has(game, 'name-field'), textOf(game, 'attempts')]).to.eql([false, 'No attempts left']);

    await clickButtons(game, 'ok');
    expect(cardText(game)).to.match(/^No attempts left Next round in \d/);
    await clickButtons(game, 'practice');
    expect(game.status).to.equal('playing');
    await pass(1100);
    expect(textOf(game, 'contest')).to.equal('Practice game: it is not ranked');
  });

  it('makes the first key a move only where the ticket leaves the snake in its place', async () => {
    const directions = [];
    for (const options of [{ rules: 'field' }, { rules: 'classic', cols: 100, rows: 100 }]) {
      const game = await (await startCup({ game: 'snake-game', options })).game();
      await keys(game, 'ArrowRight');
      await started(game);
      directions.push(game.recording.inputs.flatMap(([, , action]) => action ?? []));
    }
    expect(directions).to.eql([['right'], []]);
  });

  it('enters Tetris with the player’s handling, taking over from autoplay', async () => {
    const cup = await startCup({ game: 'tetris-game', options: { timeLimit: 1 } });
    const game = await cup.game('das="90" autoplay');
    await keys(game, 'ArrowLeft');
    await until(() => game.recording && game.status === 'playing');
    expect(game.options.das).to.equal(90);
    game.input('hard-drop');
    tick(game, 1100);
    expect(await outcome(game)).to.equal('Rank 1');

    // A name that was typed counts even without Save.
    await type('Bo');
    await clickButtons(game, 'ok');
    await requestsAnswered();
    expect((await cup.entries())[0].name).to.equal('Bo');
  });

  it('shows a puzzle only after Play, and without help', async () => {
    const cup = await startCup({ game: 'traffic-jam', options: { board: PUZZLE } });
    const game = await cup.game();
    const opacity = () => getComputedStyle(part(game, 'board')).opacity;
    expect([opacity(), ...['hint', 'solve', 'edit'].map((name) => has(game, name))]).to.eql([
      '0',
      false,
      false,
      false,
    ]);
    await keys(game, 'ArrowDown', 'Enter');
    await started(game);
    await settle(game);
    expect(opacity()).to.equal('1');
    for (const move of ['B-1', 'A+4']) game.input(move);
    expect(await outcome(game)).to.equal('Rank 1');
    expect(has(game, 'next')).to.equal(false);
    await clickButtons(game, 'restart');
    expect([game.status, opacity()]).to.eql(['ready', '0']);
  });

  it('holds a script’s moves until the ticket is here, and fills a form too', async () => {
    const cup = await startCup({ game: 'traffic-jam', options: { board: PUZZLE } });
    const game = await cup.game('name="run"');
    for (const move of ['B-1', 'A+4']) game.input(move);
    expect(await outcome(game)).to.equal('Rank 1');
    const [{ id }] = await cup.entries();
    expect(await (await fetch(`${cup.url}/entries/${id}/recording`)).text()).to.equal(game.value);
  });

  it('says why a paused run has no rank, and enters no restored run or race', async () => {
    const cup = await startCup(SNAKE);
    const game = await cup.game();
    game.start();
    await started(game);
    const { recording } = game;
    game.pause();
    await cup.skip(20_000);
    expect(cardText(game)).to.include('will not be ranked');
    game.resume();
    tick(game, 1100);
    expect(await outcome(game)).to.include('Not ranked: the run was paused');
    const finished = game.recording;
    for (const open of [
      () => (game.restore(recording), game.resume()),
      () => (game.race(finished), game.start()),
    ]) {
      open();
      await pass(1100);
      expect([game.status, textOf(game, 'contest')]).to.eql(['over', 'Practice game: it is not ranked']);
    }
    expect(await cup.entries()).to.eql([]);
  });

  it('keeps the ticket of a saved game through a reload', async () => {
    const cup = await startCup({ game: 'traffic-jam', options: { difficulty: 'easy', timeLimit: 2 } });
    const before = await cup.game('storage-key="k"');
    before.start();
    await started(before);
    const { board } = before.options;
    before.remove();
    await pass(16);
    const game = await cup.game('storage-key="k"');
    expect([game.status, game.options.board]).to.eql(['paused', board]);
    game.resume();
    tick(game, 2100);
    expect(await outcome(game)).to.equal('Not ranked: only a win counts');
  });

  it('names a contest that is missing or of another game, and stays playable', async () => {
    catchWarnings();
    const game = await (await startCup(SNAKE)).game('', 'tetris-game');
    expect(has(game, 'practice')).to.equal(true);
    game.heard.length = 0;
    game.contest = 'none';
    await until(() => heard(game, 'error').length);
    game.contest = 'cup';
    await until(() => heard(game, 'error').length === 2);
    expect(heard(game, 'error').map(({ code, message }) => `${code}: ${message}`)).to.eql([
      'bad-option: contest "none": There is no such contest',
      'bad-option: contest "cup" cannot be played: it is for "snake-game"',
    ]);
    game.start();
    expect(game.status).to.equal('playing');
  });
});

describe('a contest whose server is away', () => {
  beforeEach(() => void catchWarnings());

  it('offers a practice game, and another try', async () => {
    const cup = await startCup(SNAKE);
    network.down = true;
    const game = await cup.game('time-limit="1"');
    expect(cardText(game)).to.include('The contest cannot be reached');
    await keys(game, 'Space');
    await pass(1100);
    expect(textOf(game, 'contest')).to.equal('Practice game: it is not ranked');
    game.restart();
    await settle(game);
    network.down = false;
    await click(button(game, 'retry'));
    await started(game);
    tick(game, 1100);
    expect(await outcome(game)).to.equal('Rank 1');
  });

  it('keeps a run and sends it again, also after a reload', async () => {
    const cup = await startCup(SNAKE);
    const game = await cup.game();
    game.addEventListener('game-start', () => (network.down = true));
    expect(await playTimed(game)).to.include('Your run is kept');
    network.down = false;
    tick(game, 1500);
    await until(() => textOf(game, 'rank') === 'Rank 1');

    await playTimed(game);
    game.remove();
    const reloaded = await cup.game();
    expect(cardText(reloaded)).to.include('Your run is kept');
    network.down = false;
    tick(reloaded, 1500);
    await until(() => /Your last run.*rank 1/i.test(cardText(reloaded)) && has(reloaded, 'intro'));
    await requestsAnswered();
    expect(Object.keys(localStorage).filter((key) => key.includes('unsent'))).to.eql([]);
  });
});
