import { parsePuzzle, solve } from '../../dist/cdn/engines.js';
import { plainSolve } from '../../test/engines/traffic/plain-search.js';
import { isolate } from '../isolate.mjs';
import { timed } from '../meters.mjs';
import { askPeer } from '../peer.mjs';
import { generatedBoards, packBoards } from '../puzzles.mjs';

const LIMIT_S = 20;

export const title = 'Solver';
export const method = `The time to read and solve a whole set for the fewest moves, once and from a cold start. "Agree" counts the answers that equal those of \`solve\`. A solver is stopped after ${LIMIT_S} s, and then not given the larger set.`;

const SOLVERS = {
  '`solve`': (puzzle) => solve(puzzle).moves.length,
  'plain breadth-first': plainSolve,
};

export function measure(solver, boards) {
  const { value, ms } = timed(() => boards.map((board) => SOLVERS[solver](parsePuzzle(board))));
  return { moves: value, ms };
}

export async function* rows({ scale, sizes, peers }) {
  const pack = packBoards();
  const generated = (name, usual, recipe) => {
    const boards = generatedBoards(sizes(usual)[1], recipe);
    return sizes(usual).map((count) => [name, boards.slice(0, count)]);
  };
  // Each is a set of the usual size, then one ten times as large.
  const pairs = [
    [
      ['built-in pack', pack.slice(0, scale(pack.length))],
      generated('generated 6×6', pack.length, { sides: [6], minMoves: 4 })[1],
    ],
    generated('jammed 8×8 and 9×9', 4, { sides: [8, 9], minMoves: 16 }),
    generated('roomy 8×8 and 9×9', 2, { sides: [8, 9], minMoves: 8 }),
  ];
  const limitMs = 1000 * LIMIT_S;
  const contestants = [
    ...Object.keys(SOLVERS).map((name) => [
      name,
      (boards) => isolate(import.meta.url, measure, [name, boards], limitMs),
    ]),
    ...peers.map((command) => [`\`${command}\``, (boards) => askPeer(command, boards, limitMs)]),
  ];

  for (const pair of pairs) {
    const stopped = new Set();
    for (const [set, boards] of pair) {
      let expected;
      for (const [name, run] of contestants) {
        const outcome = stopped.has(name) ? { note: 'not run' } : await run(boards);
        if (!outcome) stopped.add(name);
        const { moves, ms, note, ...memory } = outcome ?? { note: 'stopped' };
        if (name === contestants[0][0]) expected = moves;
        yield {
          Set: set,
          Puzzles: boards.length,
          Solver: name,
          'Total ms': ms,
          'ms a puzzle': ms && ms / boards.length,
          Agree: expected && moves?.filter((count, i) => count === expected[i]).length,
          ...memory,
          Note: note ?? '',
        };
      }
    }
  }
}
