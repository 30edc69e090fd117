// Each game in progress has an id, and each element gets its own game back.
import { expect } from '@open-wc/testing';
import { verify } from '../../../dist/cdn/engines.js';
import { useFakeClock } from '../../support/clock.js';
import { click } from '../../support/input.js';
import {
  catchWarnings,
  dialogButton,
  forEachGame,
  GAMES,
  mount,
  part,
  settle,
  stub,
  tick,
  until,
} from '../harness.js';
import { openMenu, pick } from '../menu/menu.js';
import { openTab, savedGameKeys } from '../tabs.js';

const [SNAKE, TETRIS] = GAMES;
const DAY_MS = 86_400_000;

const tetris = (attributes = '') => `<tetris-game storage-key="saves" ${attributes}></tetris-game>`;

function drop(game, count) {
  for (let i = 0; i < count; i++) {
    for (let step = 0; step < 4; step++) game.input(i % 2 ? 'left' : 'right');
    game.input('hard-drop');
  }
}

forEachGame('in progress', ({ markup, move, score }) => {
  const KEYED = markup('storage-key="saves"');

  it('is one of two under the same key, each in its own shadow root', async () => {
    const holder = `<div><template shadowrootmode="open">${KEYED}</template></div>`;
    const tab = await openTab(holder + holder);
    const [first, second] = tab.games;
    first.input(move);
    first.pause();
    score(second);
    second.pause();
    const states = tab.games.map(({ state }) => state);
    expect(states[0]).to.not.eql(states[1]);
    await tab.reload();
    expect(tab.games.map(({ state }) => state)).to.eql(states);
  });

  it('is not filed over the game of another key', async () => {
    const tab = await openTab(KEYED);
    const { game } = tab;
    score(game);
    game.pause();
    const underFirst = game.state;
    game.storageKey = 'other';
    game.restart();
    game.input(move);
    game.pause();
    const underOther = game.state;

    game.storageKey = 'saves';
    expect(game.state).to.eql(underFirst);
    await tab.reload();
    expect(tab.game.state).to.eql(underFirst);
    tab.game.storageKey = 'other';
    expect(tab.game.state).to.eql(underOther);
  });

  it('is saved after "Back to the last game"', async () => {
    const tab = await openTab(KEYED);
    const { game } = tab;
    score(game);
    await openMenu(game);
    await click(dialogButton(game, 'restart'));
    await openMenu(game);
    await click(dialogButton(game, 'previous'));
    game.resume();
    game.input(move);
    const { state } = game;
    await tab.reload();
    expect([tab.game.status, tab.game.state]).to.eql(['paused', state]);
  });

  it('is saved after a script has changed its speed', async () => {
    const tab = await openTab(KEYED);
    tab.game.input(move);
    tab.game.speed = 2;
    score(tab.game);
    const { state } = tab.game;
    await tab.reload();
    expect([tab.game.status, tab.game.state]).to.eql(['paused', state]);
  });

  for (const [who, clear] of Object.entries({
    'another tab': () => localStorage.clear(),
    'the user, of which no event tells': (view) => view.localStorage.clear(),
  })) {
    it(`is not written back after the storage was cleared by ${who}`, async () => {
      const tab = await openTab(markup('storage-key="saves" sound'));
      GAMES.find(({ tag }) => tag === tab.game.localName).finish(tab.game);
      tab.game.restart();
      tab.game.input(move);
      tab.game.pause();
      clear(tab.view);
      part(tab.game, 'mute').click();
      await tab.reload();
      expect([tab.game.status, tab.game.best, tab.game.stats.played]).to.eql(['ready', null, 0]);
    });
  }
});

describe('a saved game', () => {
  it('is one line, a fraction of the size of its JSON', async () => {
    const game = await mount(tetris('seed="a" rows="40"'));
    for (let i = 0; i < 15; i++) (drop(game, 1), tick(game, 50));
    game.pause();
    const [key, ...others] = savedGameKeys();
    const { line } = JSON.parse(localStorage.getItem(key));
    expect([others, verify(line).score]).to.eql([[], game.score]);
    expect(line.length).to.be.below(JSON.stringify(game.recording).length / 4);
  });

  it('may be a race, which comes back with its rival', async () => {
    const tab = await openTab(`<snake-game storage-key="saves" ${SNAKE.setup}></snake-game>`);
    const { game } = tab;
    SNAKE.score(game);
    SNAKE.finish(game);
    game.race(game.recording);
    game.input('up');
    tick(game, 300);
    const { state } = game;
    expect(state.rival).to.be.an('object');
    await tab.reload();
    expect([tab.game.status, tab.game.state]).to.eql(['paused', state]);
  });

  it('comes back to the tab that chose its mode', async () => {
    const tabs = [await openTab(tetris('choices="mode"')), await openTab(tetris('choices="mode"'))];
    for (const [i, { game }] of tabs.entries()) {
      await openMenu(game);
      await pick(game, 'Mode', ['Sprint', 'Ultra'][i]);
      drop(game, i + 1);
    }
    const seen = () => tabs.map(({ game }) => [game.options.mode, game.state.pieces]);
    for (const tab of tabs) await tab.reload();
    expect(seen()).to.eql([
      ['sprint', 1],
      ['ultra', 2],
    ]);
  });

  it('survives a failed write, a later good one and a crash', async () => {
    const tab = await openTab(tetris('seed="a" rows="40"'));
    const { game } = tab;
    const playOn = () => (drop(game, 2), tick(game, 4100));
    playOn();
    const mend = tab.fillStorage();
    playOn();
    mend();
    playOn();
    await tab.crash();
    expect([tab.game.status, tab.game.state.pieces, tab.faults]).to.eql(['paused', 6, []]);
  });

  it("of a past day makes room for today's when the storage is full", async () => {
    catchWarnings();
    const { setItem } = Storage.prototype;
    stub(Storage.prototype, 'setItem', function (key, text) {
      const isAnother = key.startsWith('arcade-game:') && this.getItem(key) === null;
      if (isAnother && savedGameKeys().length >= 3) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, key, text);
    });
    for (let day = 1; day <= 5; day++) {
      const game = await mount(tetris('seed="daily"'));
      drop(game, day);
      game.remove();
      await settle(game);
      const again = await mount(tetris('seed="daily"'));
      expect([again.status, again.state.pieces]).to.eql(['paused', day]);
      again.remove();
      await settle(again);
      useFakeClock().setSystemTime(Date.now() + DAY_MS);
    }
  });

  it('is kept for each of 25 puzzles under one key', async () => {
    const cells = (wall) =>
      `${'o'.repeat(12)}AA${'o'.repeat(22)}`.replace(/o/g, (cell, i) => (i === wall ? 'x' : cell));
    const walls = Array.from({ length: 36 }, (_, i) => i).filter((i) => i < 12 || i > 17);
    const boards = walls.slice(0, 25).map(cells);
    const tab = await openTab('<traffic-jam storage-key="saves"></traffic-jam>');
    for (tab.game.board of boards) tab.game.input('A+1');
    await tab.reload();
    expect(boards.map((board) => Object.assign(tab.game, { board }).score)).to.eql(Array(25).fill(1));
  });

  it('is not what the menu\'s "New game" opens', async () => {
    const game = await mount(tetris('choices="mode" mode="sprint"'));
    drop(game, 2);
    for (const mode of ['Ultra', 'Sprint']) {
      await openMenu(game);
      await pick(game, 'Mode', mode);
      await click(dialogButton(game, 'new-game'));
      expect([game.options.mode, game.status, game.state.pieces]).to.eql([mode.toLowerCase(), 'ready', 0]);
      drop(game, 1);
    }
  });
});

describe('the tally of a game for two', () => {
  it('is still there after a reload', async () => {
    const tab = await openTab(tetris('rival="human" rows="4"'));
    for (const tally of ['0 : 1', '0 : 2']) {
      TETRIS.finish(tab.game);
      await until(() => part(tab.game, 'dialog'));
      expect(part(tab.game, 'dialog').textContent).to.include(tally);
      await tab.reload();
    }
  });
});
