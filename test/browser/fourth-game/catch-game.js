// A whole game on the shell, to show that a new one needs no edit there: catch the falling drops in a cup.
import { seedOption, speedOption, wholeOption } from '../../../dist/core/options.js';
import { Random } from '../../../dist/core/random.js';
import { ICONS } from '../../../dist/element/ui/icons.js';
import { GameElement } from '../../../dist/element/game-element.js';
import { actionStyles } from '../../../dist/element/ui/action-styles.js';
import { actionView } from '../../../dist/element/ui/action.js';
import { PAD_DEFAULTS } from '../../../dist/element/input/pads.js';
import { attributesFor } from '../../../dist/element/settings/attributes.js';

const ROWS = 6;
const FALL_MS = 200;

class CatchEngine {
  score = 0;
  level = 1;
  steps = 0;
  ending = null;
  dueMs = FALL_MS;
  cup = 0;

  constructor({ cols, seed }) {
    this.cols = cols;
    this.random = new Random(seed);
    this.drop = { x: this.random.nextInt(cols), y: 0 };
  }

  runTimers(nowMs) {
    this.steps++;
    this.dueMs = nowMs + FALL_MS;
    if (++this.drop.y < ROWS - 1) return;
    if (this.drop.x !== this.cup) this.ending = { won: false, reason: 'wall' };
    else {
      this.score++;
      this.drop = { x: this.random.nextInt(this.cols), y: 0 };
    }
  }

  tap(action) {
    const to = this.cup + (action === 'left' ? -1 : 1);
    if (to >= 0 && to < this.cols) this.cup = to;
    return this.cup === to;
  }

  snapshot() {
    return { cup: this.cup, drop: { ...this.drop } };
  }
}

const game = {
  name: 'catch-game',
  options: { cols: wholeOption(8, 4, 20), speed: speedOption, seed: seedOption },
  resolve: (options) => options,
  readAction: (action) => (action === 'left' || action === 'right' ? action : null),
  createEngine: (options) => new CatchEngine(options),
};

const scheme = {
  keys: { left: ['ArrowLeft'], right: ['ArrowRight'], pause: ['KeyP'], restart: ['KeyR'] },
  pad: PAD_DEFAULTS,
  legend: { move: ['left', 'right'] },
  icons: { left: ICONS.left, right: ICONS.right },
};

const definition = {
  game,
  attributes: attributesFor({ options: game.options, cellSizePx: 40, commands: Object.keys(scheme.keys) }),
  labels: { name: 'Catch', move: 'Move', 'touch-help': 'Tap a side to move' },
  colors: { board: ['#def', 'Canvas'], cup: ['#36c', 'CanvasText'] },
  styles: [actionStyles],
  view(parts) {
    const { session, commands } = parts;
    return actionView(parts, {
      scheme: () => scheme,
      picture: () => ({ width: session.engine.cols, height: ROWS, left: 0, top: 0 }),
      paint(brush, { cols, cup, drop } = session.engine) {
        brush.box('board', 0, 0, cols, ROWS);
        brush.box('cup', cup, ROWS - 1, 1, 1);
        brush.disc('cup', drop.x + 0.5, drop.y + 0.5, 0.2);
      },
      steer: () => ({ end: ({ x }) => commands.send(x < session.engine.cup ? 'left' : 'right') }),
      stats: () => ({ score: session.engine.score }),
    });
  },
};

class CatchGame extends GameElement {
  static {
    this.declareAttributes(definition.attributes);
  }

  constructor() {
    super(definition);
  }
}

customElements.define('catch-game', CatchGame);
