import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { project } from '../support/installed.js';
import { evaluate, run } from '../support/project.js';

/** With `--no`, npx never fetches a package of that name. */
const npx = (words) => run(project, 'npx', '--no', '--', 'arcade-elements', ...words.split(' '));

describe('the installed command', () => {
  it('solves, and draws what arcade-elements/svg draws', async () => {
    const board = '..B.../..B.../AAB.../....../..CC../......';
    writeFileSync(join(project, 'puzzle.txt'), board);
    assert.match(await npx('solve puzzle.txt'), /^puzzle.txt: 3 moves/);
    const source = `import { drawSvg } from 'arcade-elements/svg'; console.log(JSON.stringify(drawSvg('${board}')));`;
    assert.equal(await npx('draw puzzle.txt'), `${await evaluate(project, source)}\n`);
  });

  it('starts the processes of a tournament', async () => {
    writeFileSync(join(project, 'straight.js'), 'export default () => {};');
    const { games } = JSON.parse(
      await npx('tournament snake straight.js hard --games 2 --timeout 60000 --json'),
    );
    assert.deepEqual(
      games.map(({ reason }) => reason),
      ['wall', 'knockout'],
    );
  });
});
