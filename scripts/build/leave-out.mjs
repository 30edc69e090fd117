// What a self-contained file has no room for under its ceiling in scripts/size.mjs. docs/loading.md tells users.
import { dirname, resolve } from 'node:path';
import { walk } from 'estree-walker';
import MagicString from 'magic-string';

/** By their paths in `src`: modules whose `Late` is made absent, and modules that give way to other code. */
const PROVER = { replaced: { 'engines/traffic/solver/has-prover': 'export const HAS_PROVER = false;' } };
const RARE_READERS = {
  replaced: { 'engines/traffic/text/more-readers': "export * from './fewer-readers.js';" },
};

/** Each of these modules gives way to a file of src/lean. */
const lean = (file, ...paths) => ({
  replaced: Object.fromEntries(
    paths.map((path) => [
      path,
      `export * from '${'../'.repeat(path.split('/').length - 1)}lean/${file}.js';`,
    ]),
  ),
});
const MENU = lean('menu', 'shell/features/menu-features');
const LINES = lean('line', 'engines/line');
const SRC = lean('content', 'shell/features/content');
const FORMS = lean('form', 'shell/features/form');
const FULL_SCREEN = lean('idle', 'shell/features/fullscreen');
const ODD_DEVICES = lean('devices', 'shell/input/layout', 'shell/input/stick');
const MOVES = lean('moves', 'engines/traffic/text/moves');
const SNAKE_SEARCH = lean('forager', 'engines/snake/forager');
const TETRIS_SEARCH = lean('idle', 'engines/tetris/bot/search', 'engines/tetris/bot/situation');
const TRIAL = { late: ['shell/menu/trial'] };
/** Traffic Jam has no races, no effects, and no cell that a card has to dodge. */
const UNUSED_BY_TRAFFIC = lean('idle', 'shell/session/race', 'shell/stage/card-place', 'shell/stage/effects');

const LIVE_UPDATES = lean('idle', 'shell/features/daily', 'shell/features/language');
const JOURNAL = lean('journal', 'shell/saves/journal');
const YOUR_PUZZLES = { late: ['elements/traffic/yours'] };

const ONE_GAME = [MENU, TRIAL, LINES, SRC];
const LEFT_OUT = {
  'snake-game': [...ONE_GAME, FORMS, SNAKE_SEARCH],
  'tetris-game': ONE_GAME,
  'traffic-jam': [
    ...ONE_GAME,
    FORMS,
    FULL_SCREEN,
    ODD_DEVICES,
    PROVER,
    lean('idle', 'engines/traffic/text/more-readers'),
    MOVES,
    LIVE_UPDATES,
    YOUR_PUZZLES,
    JOURNAL,
    UNUSED_BY_TRAFFIC,
  ],
  'arcade-elements': [PROVER, RARE_READERS, TETRIS_SEARCH, SNAKE_SEARCH],
};

const idOf = (path) => resolve(`src/${path}.ts`);

/** A Rollup plugin for the CDN file of that name. It reads JavaScript, so it goes after the one that strips types. */
export function leaveOut(name) {
  const parts = LEFT_OUT[name] ?? [];
  const absent = parts.flatMap(({ late = [] }) => late.map(idOf));
  const replaced = parts.flatMap(({ replaced = {} }) => Object.entries(replaced));
  return {
    name: 'leave-out',
    transform(code, id) {
      const [, other] = replaced.find(([path]) => idOf(path) === id) ?? [];
      if (other) return { code: other, map: { mappings: '' } };
      if (!absent.length || !code.includes('new Late(')) return null;
      const output = new MagicString(code);
      walk(this.parse(code), {
        enter({ type, callee, start, end }) {
          if (type !== 'NewExpression' || callee.name !== 'Late') return;
          const path = /import\("(.+?)\.js"\)/.exec(code.slice(start, end))?.[1];
          if (absent.includes(resolve(dirname(id), `${path}.ts`))) output.update(start, end, 'new Late()');
        },
      });
      return { code: output.toString(), map: output.generateMap({ hires: 'boundary' }) };
    },
    buildEnd() {
      for (const id of absent) if (this.getModuleInfo(id)) this.error(`${id} is still imported.`);
    },
  };
}
