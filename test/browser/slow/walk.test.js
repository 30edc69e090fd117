// Seeded random use of attributes, methods and keys. Whatever the order, nothing throws and the recording stays true.
// With reloads, a second tab and failing storage, each tab gets its own game back, and nothing stored is lost.
import { expect } from '@open-wc/testing';
import { Random, verify } from '../../../dist/cdn/engines.js';
import { catchWarnings, forEachGame, has, mount, tick } from '../harness.js';
import { openTab, savedGameKeys } from '../tabs.js';

const SEEDS = ['one', 'two', 'three', 'four'];
const STEPS = 400;
const RELOADS = 10;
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
  'time-limit': ['1', '30', '0'],
  share: [''],
};

const OWN = {
  'snake-game': {
    attributes: {
      rules: ['field', 'modern', 'chess'],
      mode: ['portal', 'maze', 'peaceful'],
      rival: ['best', 'bot', 'human'],
      skill: ['easy'],
      goal: ['score:1', 'score:9', 'lines'],
      wrap: [''],
      apples: ['3', '50'],
      board: ['......../.##...../......../......../......../........', '?!'],
    },
    actions: ['up', 'down', 'left', 'right', '2:up', '2:left'],
  },
  'tetris-game': {
    attributes: {
      rules: ['modern', 'chess'],
      mode: ['marathon', 'sprint', 'ultra', 'dig'],
      rival: ['best', 'bot', 'human'],
      skill: ['easy'],
      goal: ['lines', 'score:50', 'apples'],
      das2: ['50'],
      sequence: ['IOT', 'Q'],
      pieces: ['3'],
      das: ['0', '100'],
      arr: ['0'],
      sdf: ['1000'],
      board: ['###....###', '?!'],
    },
    actions: ['left', 'right', 'rotate-cw', 'rotate-ccw', 'rotate-180', 'soft-drop', 'hard-drop', 'hold', '2:hard-drop'],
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
      '[part~=menu], [part~=dialog] button:not([part~=fullscreen], [part~=replay], [part~=share])',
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

/** A few random attributes that shape the game. Those that do not go together are a part of the test. */
function randomAttributes(tag, pick) {
  const attributes = { ...OWN[tag].attributes, 'time-limit': ['2', '30'], choices: ['speed mode rival'] };
  const names = Object.keys(attributes).filter((name) => name !== 'board' && (name !== 'mode' || tag !== 'traffic-jam'));
  const chosen = new Set(Array.from({ length: 4 }, () => pick(names)));
  return [...chosen].map((name) => `${name}="${pick(attributes[name])}"`).join(' ');
}

/** The stored figures that may only ever grow, by name. */
function storedProgress(tag) {
  const { bests = {}, solved = {}, stats = {} } = JSON.parse(localStorage.getItem(`arcade-elements:${tag}:walk`)) ?? {};
  return Object.fromEntries([
    ...Object.entries(bests).map(([key, { rank }]) => [`best ${key}`, rank]),
    ...Object.entries(solved).map(([key, stars]) => [`stars ${key}`, stars]),
    ...Object.entries(stats).map(([key, { played }]) => [`played ${key}`, played]),
  ]);
}

forEachGame('on a random walk in two tabs', ({ tag, markup, finish }) => {
  for (const seed of SEEDS.slice(0, 3)) {
    it(`loses nothing through reloads and failing storage (seed "${seed}")`, async function () {
      // Each reload takes real time.
      this.timeout(60_000);
      const pick = picker(`${tag} ${seed}`);
      const page = markup(`storage-key="walk" ${randomAttributes(tag, pick)}`);
      const open = async () => ({ tab: await openTab(page, { width: 320, height: 280 }), played: false });
      const visits = [await open(), await open()];
      let progress = {};
      let checked = 0;

      function expectNothingLost(when) {
        const now = storedProgress(tag);
        for (const [name, before] of Object.entries(progress)) expect(now[name], `${name} ${when}`).to.be.at.least(before);
        progress = now;
      }

      async function takeStep(visit) {
        const { game } = visit.tab;
        const mend = pick([true, false, false, false]) ? visit.tab.fillStorage() : () => {};
        const playToEnd = () => game.status === 'playing' && !game.editing && game.options.mode !== 'peaceful' && finish(game);
        pick([...playerSteps(game, pick), playToEnd])();
        await game.updateComplete;
        mend();
        visit.played ||= game.status === 'playing';
        if (game.recording && !has(game, 'slider')) expect(verify(game.recording).score).to.equal(game.score);
      }

      for (let count = 0; count < RELOADS; count++) {
        for (let step = 0; step < STEPS_A_RELOAD; step++) {
          await takeStep(pick(visits));
          expectNothingLost(`after step ${step} of round ${count}`);
        }
        const visit = pick(visits);
        const { tab, played } = visit;
        const { status, state } = tab.game;
        await tab.reload();
        visit.played = false;
        expect(tab.faults).to.eql([]);
        expectNothingLost(`after reload ${count}`);
        for (const key of savedGameKeys()) verify(JSON.parse(localStorage.getItem(key)).line);
        // A tab that has only shown a game gives way to one that has played it further.
        if (!played || !['playing', 'paused'].includes(status)) continue;
        expect(tab.game.state, `the game after reload ${count} of ${page}`).to.eql(state);
        checked++;
      }
      expect(checked).to.be.above(1);
    });
  }
});
