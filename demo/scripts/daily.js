// A challenge is a link that holds a whole run, as `#race=…`.
import { addRun, judge, readRuns, today } from './daily-runs.js';
import { byId, create } from './dom.js';

const game = byId('game');
let lastRun;
let challenge;

function formatTime(ms) {
  return `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(3).padStart(6, '0')}`;
}

const describe = ({ won, durationMs, lines }) =>
  won ? `forty lines in ${formatTime(durationMs)}` : `${lines} of forty lines`;

function offer(run) {
  byId('share').hidden = !run;
  if (!run) return;
  byId('shared-run').textContent = describe(run);
  byId('link').show(new URL(`#race=${run.line}`, location.href).href);
}

/** Makes a button copy the link to a run, and say so. */
function copyOnClick(button, getRun) {
  const title = button.textContent;
  button.addEventListener('click', async () => {
    offer(getRun());
    button.textContent = await byId('link').copy();
  });
  button.addEventListener('blur', () => (button.textContent = title));
}

function runRow(run) {
  const watch = create('button', { class: 'button small' }, 'Watch');
  watch.addEventListener('click', () => {
    game.replay(run.line);
    game.focus();
  });
  const share = create('button', { class: 'button small' }, 'Link');
  copyOnClick(share, () => run);
  const cells = [
    [run.won ? formatTime(run.durationMs) : 'Topped out'],
    [run.lines],
    [run.pieces],
    [watch, share],
  ];
  return create('tr', {}, ...cells.map((content) => create('td', {}, ...content)));
}

/** The date is that of the pieces on the board, which a game in progress keeps past midnight. */
function showRuns() {
  const day = game.options.seed;
  const runs = readRuns(day);
  byId('day').textContent = day;
  byId('best').textContent = runs[0]?.won ? formatTime(runs[0].durationMs) : 'None yet';
  byId('no-runs').hidden = runs.length > 0;
  byId('runs').hidden = runs.length === 0;
  byId('runs').tBodies[0].replaceChildren(...runs.map(runRow));
  offer(lastRun ?? runs[0]);
}

function followLink() {
  challenge = location.hash ? judge(location.hash.replace('#race=', '')) : undefined;
  byId('bad-link').hidden = challenge !== null;
  byId('challenge').hidden = !challenge;
  const day = challenge?.day ?? today();
  // A game is saved only under the element's own seed.
  game.seed = day === today() ? 'daily' : day;
  if (!challenge) return;
  byId('rival-run').textContent =
    `${describe(challenge)}, with the pieces of ${day === today() ? 'today' : day}`;
  // A game that is under way, or has come back after a reload, gives way only to the button.
  if (game.status === 'ready') game.race(challenge.line);
}

game.addEventListener('game-ready', showRuns);
game.addEventListener('game-over', ({ detail }) => {
  // A replay ends too.
  if (detail.source !== 'player') return;
  lastRun = judge(game.recording);
  if (lastRun) addRun(lastRun);
  showRuns();
});
copyOnClick(byId('share-last'), () => lastRun);
byId('race').addEventListener('click', () => {
  game.race(challenge.line);
  game.focus();
});
addEventListener('storage', showRuns);
addEventListener('hashchange', followLink);
followLink();
showRuns();
