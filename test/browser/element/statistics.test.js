import { expect } from '@open-wc/testing';
import { useFakeClock } from '../../support/clock.js';
import { click } from '../../support/input.js';
import {
  dialogButton,
  forEachGame,
  GAMES,
  has,
  mount,
  part,
  pass,
  showEndCard,
  textOf,
  tick,
} from '../harness.js';
import { openMenu } from '../menu/menu.js';
import { openTab } from '../tabs.js';

const [, TETRIS] = GAMES;
const DAY_MS = 86_400_000;

const figure = (game, name) => textOf(part(game, 'dialog').querySelector(`[part="stat ${name}"] dd`));

forEachGame('statistics', ({ tag, markup, move, finish }) => {
  const wins = tag === 'traffic-jam' ? 1 : 0;

  it('are null, and have no button, without `storage-key`', async () => {
    const game = await mount(markup());
    finish(game);
    await showEndCard(game);
    expect([game.stats, has(game, 'statistics')]).to.eql([null, false]);
  });

  it('count finished games, in time for game-over, and are there after a reload', async () => {
    const tab = await openTab(markup('storage-key="stats"'));
    const { game } = tab;
    const seen = [];
    game.addEventListener('game-over', () => seen.push(game.stats.played));
    for (const play of [finish, () => game.input(move), finish]) (game.restart(), play(game));
    game.replay(game.recording);
    tick(game, 60_000);
    await tab.reload();
    expect(seen.slice(0, 2)).to.eql([1, 2]);
    expect(tab.game.stats).to.eql({ played: 2, won: 2 * wins, streak: 0, longestStreak: 0 });
  });

  it('open from the end card and from the menu, with a bar for each game', async () => {
    const game = await mount(markup('storage-key="stats"'));
    const shown = () => [figure(game, 'played'), figure(game, 'wins'), part(game, 'chart').children.length];
    finish(game);
    await showEndCard(game);
    await click(dialogButton(game, 'statistics'));
    expect(shown()).to.eql(['1', String(wins), 1]);
    await click(dialogButton(game, 'close'));
    game.restart();
    finish(game);
    game.restart();
    await game.updateComplete;
    await openMenu(game);
    await click(dialogButton(game, 'statistics'));
    expect(shown()).to.eql(['2', String(2 * wins), 2]);
  });

  it('belong to the options in force', async () => {
    const game = await mount(markup('storage-key="stats"'));
    finish(game);
    game.timeLimit = 100;
    expect(game.stats.played).to.equal(0);
    game.timeLimit = null;
    expect(game.stats.played).to.equal(1);
  });
});

describe('a daily game', () => {
  const DAILY = '<tetris-game seed="daily" rows="4" storage-key="stats"></tetris-game>';

  it('counts days in a row, however many games each has', async () => {
    useFakeClock().setSystemTime(new Date('2030-02-27T23:00:00Z'));
    const game = await mount(DAILY);
    const streaks = [];
    for (const days of [0, 0, 1, 1, 2, 1]) {
      useFakeClock().setSystemTime(Date.now() + days * DAY_MS);
      game.restart();
      TETRIS.finish(game);
      streaks.push(game.stats.streak);
    }
    expect([streaks, game.stats.longestStreak]).to.eql([[1, 1, 2, 3, 1, 2], 3]);
    useFakeClock().setSystemTime(Date.now() + 2 * DAY_MS);
    expect(game.stats).to.include({ played: 6, streak: 0, longestStreak: 3 });
  });

  it('shows the streak, and counts down to the next game', async () => {
    useFakeClock().setSystemTime(new Date('2030-01-01T21:30:10Z'));
    const game = await mount(DAILY);
    TETRIS.finish(game);
    await showEndCard(game);
    expect(textOf(game, 'daily')).to.equal('Streak: 1 Next game in 2 h 30 min');
    await pass(60_000);
    expect(textOf(game, 'daily')).to.include('2 h 29 min');
  });
});
