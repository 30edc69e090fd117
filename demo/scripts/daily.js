import { addRun, readRuns, today } from './daily-runs.js';
import { byId, create } from './dom.js';

const game = byId('game');

function formatTime(ms) {
  return `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(3).padStart(6, '0')}`;
}

function watch(recording) {
  game.replay(recording);
  game.focus();
}

function runRow({ recording, won, durationMs, lines, pieces }) {
  const button = create('button', { class: 'button small' }, 'Watch');
  button.addEventListener('click', () => watch(recording));
  const cells = [won ? formatTime(durationMs) : 'Topped out', lines, pieces, button];
  return create('tr', {}, ...cells.map((cell) => create('td', {}, cell)));
}

function showRuns() {
  const runs = readRuns();
  byId('today').textContent = today();
  byId('best').textContent = runs[0]?.won ? formatTime(runs[0].durationMs) : 'None yet';
  byId('no-runs').hidden = runs.length > 0;
  byId('runs').hidden = runs.length === 0;
  byId('runs').tBodies[0].replaceChildren(...runs.map(runRow));
}

game.addEventListener('game-over', ({ detail }) => {
  // A replay ends too.
  if (detail.source !== 'player') return;
  addRun(game.recording);
  showRuns();
});
// Midnight may have passed since the last game.
game.addEventListener('game-start', () => byId('today').textContent !== today() && showRuns());
byId('watch-last').addEventListener('click', () => watch(game.recording));
addEventListener('storage', showRuns);
showRuns();
