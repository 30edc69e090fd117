// Traffic Jam's parts that need no DOM, on the shell's rig.
import { setImmediate as nextTask } from 'node:timers/promises';
import { Analysis } from '../../../src/games/traffic-jam/element/solver-controller.js';
import { News } from '../../../src/games/traffic-jam/element/status-message.js';
import { noteDaily } from '../../../src/games/traffic-jam/element/stars.js';
import { Workshop } from '../../../src/games/traffic-jam/element/puzzle-controller.js';
import { keywordOption } from '../../../src/core/options.js';
import { addWall } from '../../../src/games/traffic-jam/editor/edits.js';
import { trafficRules } from '../../../src/games/traffic-jam/rules/game.js';
import { readSpelt } from '../../../src/games/traffic-jam/formats/one-line.js';
import { attributesFor, live } from '../../../src/element/settings/attributes.js';
import { rig } from '../rig.js';

/** Par 3: D+1 B+3 A+4. */
export const JAM = 'oooBoCoooBoCAAoBoooooooooooDDoxooooo';
/** Par 2: B+1 A+4. */
export const SHORT = 'ooooooooooooAAooBoooooBooooooooooooo';
export const RED_ALONE = 'ooooooooooooAAoooooooooooooooooooooo';

const { disallow } = attributesFor({
  options: {},
  cellSizePx: 20,
  commands: [],
  disallowable: ['edit', 'import'],
});

function addParts(shell) {
  const { session, view, errors, settings } = shell;
  /** The board of each `game-ready`. */
  const readies = [];
  const say = (label, values) => [label, ...Object.values(values ?? {})].join(' ');
  const report = (error) => void errors.push(error);
  const ignore = () => {};
  const news = new News({ announce: ignore, invalidate: ignore });
  const needs = {
    ...shell,
    settle: () => settings.pending && shell.set({}),
    page: { emit: ignore, report },
    refuse: report,
    changed: ignore,
  };
  const workshop = (view.deck = new Workshop(needs));
  const analysis = new Analysis({
    ...needs,
    ...{ workshop, news, say, presence: { seen: false, connected: true } },
    ...{ announce: ignore, helping: ignore, surveyed: ignore },
  });
  session.listen((event) => {
    if (event === 'open') workshop.opened();
    if (event === 'open' && !workshop.quiet) readies.push(workshop.board);
    if (event === 'over') noteDaily({ ...shell, workshop });
    analysis.hear(event);
  });
  return {
    ...{ workshop, analysis, news, readies },
    play: (...moves) => moves.forEach((move) => session.act((match) => match.input(move))),
    paste: (...boards) => workshop.load(boards.map(readSpelt)),
    putWall: (x, y) => workshop.editor.commit(addWall(workshop.editor.draft, { x, y })),
    reload: () => (workshop.leave(), shell.reload()),
    /** Waits for the puzzle that is on its way. */
    dealt: () => new Promise((resolve) => workshop.courier.inTurn(resolve, true)),
  };
}

export function trafficRig(attributes, options) {
  const extend = {
    attributes: { mode: live(keywordOption('play', ['play', 'edit', 'view'])), disallow },
    parts: (shell) => addParts({ ...shell }),
  };
  return rig(trafficRules, { storageKey: 'test', ...attributes }, { ...options, extend });
}

export async function until(test) {
  while (!test()) await nextTask();
}
