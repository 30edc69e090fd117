// The games keep their own statistics. This page only repeats `stats` beside each, as a page of your own might.
import { create } from './dom.js';

const FIGURES = { played: 'Played', streak: 'Streak', longestStreak: 'Longest streak' };

function showStats(game, list) {
  const { stats } = game;
  const figure = ([name, title]) => create('div', {}, create('dt', {}, title), create('dd', {}, stats[name]));
  list.replaceChildren(...Object.entries(FIGURES).map(figure));
}

// Challenge links that people sent from an earlier version of this page begin with `#race=`.
if (location.hash.startsWith('#race=')) location.replace(location.href.replace('#race=', '#tetris-game='));

for (const section of document.querySelectorAll('.showcase')) {
  const game = section.querySelector('[seed=daily]');
  const show = () => showStats(game, section.querySelector('.stats'));
  for (const type of ['game-ready', 'game-over']) game.addEventListener(type, show);
  // Another tab has finished a game.
  addEventListener('storage', show);
  show();
}
