// Seeded random use of attributes, methods and keys. Whatever the order, nothing throws and the recording stays true.
// With reloads and a second tab, each tab gets its own game back.
import { expect } from '@open-wc/testing';
import { Random, verify } from '../../../dist/cdn/engines.js';
import { useFakeClock } from '../../support/clock.js';
import { loadPage } from '../../support/server.js';
import { catchWarnings, forEachGame, mount, SCRIPT, settle, TAGS, tick } from '../harness.js';

const SEEDS = ['one', 'two', 'three', 'four'];
const STEPS = 400;
const RELOADS = 12;
const STEPS_A_RELOAD = 16;

/** Values by attribute, bad ones among them. Any attribute may also be removed. */
const ATTRIBUTES = {
  cols: ['6', '12', '0', 'wide'],
  rows: ['4', '6', '20'],
  speed: ['0.5', '10', '-1'],
  level: ['1', '3', '999'],
  seed: ['a', 'b'],
  'cell-size': ['8', '30'],
  autoplay: [''],
  'touch-controls': ['on', 'off'],
  keys: ['{"pause": ["KeyX"]}', '{'],
  labels: ['{"score": "Points"}', '[]'],
  choices: ['all'],
  disallow: ['pause', 'restart replay'],
  'storage-key': ['walk', 'other'],
};

const OWN = {
  'snake-game': {
    attributes: {
      rules: ['field', 'modern', 'chess'],
      wrap: [''],
      apples: ['3', '50'],
      board: ['......../.##...../......../......../......../........', '?!'],
    },
    actions: ['up', 'down', 'left', 'right'],
  },
  'tetris-game': {
    attributes: {
      rules: ['modern', 'chess'],
      mode: ['marathon', 'sprint', 'ultra'],
      sequence: ['IOT', 'Q'],
      pieces: ['3'],
      das: ['0', '100'],
      arr: ['0'],
      sdf: ['1000'],
      board: ['###....###', '?!'],
    },
    actions: ['left', 'right', 'rotate-cw', 'rotate-ccw', 'rotate-180', 'soft-drop', 'hard-drop', 'hold'],
  },
  'traffic-jam': {
    attributes: {
      mode: ['play', 'play', 'edit', 'view'],
      'show-ids': [''],
      // Under the fake clock a search never yields, so the lots stay small and easy.
      cols: ['5', '6', 'wide'],
      rows: ['5', '6'],
      choices: ['size speed'],
      board: ['ooooooooBoooAABoooooooooooCCoooooooo', '....../....../AA..../....../....../......', '?!'],
    },
    actions: ['A+1', 'A-1', 'A+4', 'B-1', 'B+1', 'C+1', 'C-1', 'undo', 'redo'],
  },
};

const KEYS = [
  ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Space', 'Enter', 'Escape', 'Delete'],
  ...['KeyC', 'KeyH', 'KeyL', 'KeyP', 'KeyR', 'KeyX', 'KeyY', 'KeyZ'],
];

const weighted = (steps) => steps.flatMap(([weight, step]) => Array(weight).fill(step));

/** Gives a function that chooses from a list. */
function picker(seed) {
  const random = new Random(seed);
  return (list) => list[random.nextInt(list.length)];
}

/** What a player does, each kind of step as often as its weight. */
function playerSteps(game, pick) {
  const { actions } = OWN[game.localName];

  // Made-up events, since a round trip to the driver for each would take minutes.
  function tapKey() {
    const init = { code: pick(KEYS), bubbles: true, composed: true, cancelable: true };
    game.focus();
    for (const type of ['keydown', 'keyup'])
      (game.shadowRoot.activeElement ?? game).dispatchEvent(new KeyboardEvent(type, init));
  }

  function pressButton() {
    const buttons = game.shadowRoot.querySelectorAll(
      '[part~=menu], [part~=dialog] button:not([part~=fullscreen], [part~=replay])',
    );
    if (buttons.length) pick([...buttons]).click();
  }

  return weighted([
    [8, tapKey],
    [4, pressButton],
    [10, () => game[pick(['input', 'input', 'press', 'release'])](pick([...actions, 'jump']))],
    [4, () => game[pick(['start', 'pause', 'resume', 'resume', 'restart', 'blur'])]()],
    [6, () => tick(game, pick([1, 16, 100, 700]))],
  ]);
}

/** The player's steps and the page's. `replayed` collects JSON. */
function stepsFor(game, pick, replayed) {
  const attributes = { ...ATTRIBUTES, ...OWN[game.localName].attributes };
  const holder = game.parentNode;
  const recordings = ['not a recording'];

  function changeAttribute() {
    const name = pick(Object.keys(attributes));
    const value = pick([...attributes[name], null, null]);
    if (value === null) game.removeAttribute(name);
    else game.setAttribute(name, value);
  }

  function replay() {
    game.replay(pick(recordings));
    replayed.add(JSON.stringify(game.recording));
  }

  return [
    ...weighted([[3, changeAttribute]]),
    ...playerSteps(game, pick),
    () => game.recording && recordings.push(game.recording),
    () => pick([() => game.restore(pick(recordings)), replay])(),
    () => (game.isConnected && pick([true, false]) ? game.remove() : holder.append(game)),
  ];
}

forEachGame('on a random walk', ({ markup }) => {
  for (const seed of SEEDS) {
    // The test framework fails a test on any uncaught error or rejection.
    it(`throws nothing, and keeps a recording that comes to its score (seed "${seed}")`, async () => {
      const game = await mount(markup());
      catchWarnings();
      const pick = picker(seed);
      const replayed = new Set();
      const steps = stepsFor(game, pick, replayed);
      let checkedInPlay = 0;

      for (let count = 0; count < STEPS; count++) {
        pick(steps)();
        // Without a seed the game would choose its own, and a failure could not be repeated.
        if (!game.hasAttribute('seed')) game.setAttribute('seed', seed);
        await game.updateComplete;
        const { recording, score } = game;
        // A replay's recording is the whole game, of which the score so far is only a part.
        if (!recording || replayed.has(JSON.stringify(recording))) continue;
        expect(verify(recording).score, `the score after step ${count}`).to.equal(score);
        if (recording.inputs.length > 1) checkedInPlay++;
      }
      expect(checkedInPlay).to.be.above(STEPS / 20);
    });
  }
});

/** A frame's page as it has just loaded. What goes wrong in it, which the test framework cannot see, joins `faults`. */
async function visit(frame, faults) {
  const view = frame.contentWindow;
  const game = view.document.querySelector(TAGS);
  useFakeClock(view);
  view.addEventListener('error', ({ message }) => faults.push(message));
  view.addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  await settle(game);
  return { frame, game, played: false };
}

async function reload({ frame }, faults) {
  await new Promise((resolve) => {
    frame.addEventListener('load', resolve, { once: true });
    frame.contentWindow.location.reload();
  });
  return visit(frame, faults);
}

forEachGame('on a random walk in two tabs', ({ markup }) => {
  // Two seeds only, since each reload takes real time.
  for (const seed of SEEDS.slice(0, 2)) {
    it(`gives each tab its own game back after a reload (seed "${seed}")`, async () => {
      const page = `<!doctype html><html lang="en">${SCRIPT}${markup('storage-key="walk"')}`;
      const pick = picker(seed);
      const faults = [];
      const open = async () => visit(await loadPage(page, { width: 320, height: 280 }), faults);
      const tabs = [await open(), await open()];
      let checked = 0;

      for (let count = 0; count < RELOADS; count++) {
        for (let step = 0; step < STEPS_A_RELOAD; step++) {
          const tab = pick(tabs);
          pick(playerSteps(tab.game, pick))();
          await tab.game.updateComplete;
          tab.played ||= tab.game.status === 'playing';
        }
        const index = pick([0, 1]);
        const { played, game } = tabs[index];
        const { status, state } = game;
        tabs[index] = await reload(tabs[index], faults);
        expect(faults).to.eql([]);
        // A tab that has only shown a game gives way to one that has played it further.
        if (!played || !['playing', 'paused'].includes(status)) continue;
        expect(tabs[index].game.state, `the game after reload ${count}`).to.eql(state);
        checked++;
      }
      expect(checked).to.be.above(RELOADS / 4);
    });
  }
});
