// What a one-game file has no room for under its ceiling in scripts/size.mjs. docs/loading.md tells users.
import { resolve } from 'node:path';

const standIn = (path) => `export * from ${JSON.stringify(resolve(`src/${path}.ts`))};`;

/** By their paths in `src`, the modules that give way to other code. */
const MENU = { 'shell/features/menu-features': standIn('lean/menu') };
const LEFT_OUT = {
  'snake-game': { ...MENU, 'shell/input/repeater': standIn('lean/unused') },
  'tetris-game': { ...MENU, 'shell/menu/trial': standIn('lean/unused') },
  'traffic-jam': {
    ...MENU,
    'engines/traffic/solver/has-prover': 'export const HAS_PROVER = false;',
    'engines/traffic/text/more-readers': standIn('engines/traffic/text/fewer-readers'),
    'engines/traffic/text/moves': standIn('lean/moves'),
    'shell/session/race': standIn('lean/unused'),
    'shell/stage/card-place': standIn('lean/unused'),
    'shell/stage/effects': standIn('lean/unused'),
  },
};

/** A Rollup plugin for the CDN file of that name. */
export function leaveOut(name) {
  const parts = Object.entries(LEFT_OUT[name] ?? {});
  const replaced = new Map(parts.map(([path, code]) => [resolve(`src/${path}.ts`), code]));
  return {
    name: 'leave-out',
    transform: (_, id) => (replaced.has(id) ? { code: replaced.get(id), map: { mappings: '' } } : null),
  };
}
