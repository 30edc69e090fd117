// Traffic Jam's controllers on the shared rig, with stand-ins for the parts that draw and speak.
import { setImmediate as nextTask } from 'node:timers/promises';
import { CallQueue } from '../../../src/element/controllers/call-queue.js';
import { Statistics } from '../../../src/element/storage/statistics.js';
import { addWall } from '../../../src/games/traffic-jam/editor/edits.js';
import { createTrafficContext } from '../../../src/games/traffic-jam/element/context.js';
import { readSpelt } from '../../../src/games/traffic-jam/formats/one-line.js';
import { trafficRules } from '../../../src/games/traffic-jam/rules/game.js';
import { rig } from '../rig.js';

/** Par 3: D+1 B+3 A+4. */
export const JAM = 'oooBoCoooBoCAAoBoooooooooooDDoxooooo';
/** Par 2: B+1 A+4. */
export const SHORT = 'ooooooooooooAAooBoooooBooooooooooooo';
export const RED_ALONE = 'ooooooooooooAAoooooooooooooooooooooo';

const ignore = () => {};
/** Spells a label as its name and its values. */
const localize = (label, values) => [label, ...Object.values(values ?? {})].join(' ');

function addParts(shared) {
  const { settings, session, store, loader, errors } = shared;
  const calls = new CallQueue(() => loader.levels.busy);
  const context = createTrafficContext(null, {
    ...shared,
    calls,
    ui: { localize, announce: ignore, requestUpdate: ignore, showError: ignore, sound: { play: ignore } },
    renderer: { requestPaint: ignore },
    events: { dispatch: ignore, requestChange: ignore, reportError: (error) => errors.push(error) },
  });
  const { puzzles } = context;
  const statistics = new Statistics(trafficRules.options, {
    settings,
    session,
    store,
    isPuzzle: () => true,
    isDailyGame: () => puzzles.showsDaily,
  });
  /** The board of each `game-ready`. */
  const readies = [];
  session.on('open', () => puzzles.silent || readies.push(puzzles.board));
  return {
    ...context,
    statistics,
    calls,
    readies,
    play: (...moves) => moves.forEach((move) => session.act((match) => match.input(move))),
    paste: (...boards) => puzzles.load(boards.map(readSpelt)),
    putWall: (x, y) => puzzles.editor.commit(addWall(puzzles.editor.draft, { x, y })),
    /** Waits for the puzzle that is on its way. */
    generated: () => new Promise((resolve) => calls.run(resolve, true)),
  };
}

export function trafficRig(attributes, options) {
  return rig(trafficRules, { storageKey: 'test', ...attributes }, { ...options, extend: addParts });
}

export async function until(test) {
  while (!test()) await nextTask();
}
