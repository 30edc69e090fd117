// What the random walks choose from.
import { Random } from '../../../dist/cdn/engines.js';
import { tick } from '../harness.js';

/** Values by attribute, bad ones among them. Any attribute may also be removed. */
export const ATTRIBUTES = {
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

export const OWN = {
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
    actions: [
      'left',
      'right',
      'rotate-cw',
      'rotate-ccw',
      'rotate-180',
      'soft-drop',
      'hard-drop',
      'hold',
      '2:hard-drop',
    ],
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

export const weighted = (steps) => steps.flatMap(([weight, step]) => Array(weight).fill(step));

/** Gives a function that chooses from a list. */
export function picker(seed) {
  const random = new Random(seed);
  return (list) => list[random.nextInt(list.length)];
}

/** What a player does, each kind of step as often as its weight. */
export function playerSteps(game, pick) {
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
