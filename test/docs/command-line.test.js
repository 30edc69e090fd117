// Runs the manual's commands as they stand, each page in a folder that has the files which the page shows.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { folderWith, MAIN, run } from '../cli/run.js';

const read = (name) => readFileSync(`docs/${name}.md`, 'utf8');

function shell(command, cwd) {
  const script = command.replaceAll('npx arcade-elements', `"${process.execPath}" "${MAIN}"`);
  return spawnSync(script, { shell: true, cwd, encoding: 'utf8' });
}

for (const name of ['command-line', 'pictures', 'teaching', 'tournaments']) {
  describe(`docs/${name}.md`, () => {
    const blocks = [...read(name).matchAll(/^```(\w+)(?: title="(.+)")?\n([^]*?)^```/gm)];
    const files = blocks.filter(([, , title]) => title).map(([, , title, text]) => [title, text]);
    const cwd = folderWith(Object.fromEntries(files));

    for (const [, kind, , text] of blocks.filter(([, kind]) => kind === 'sh' || kind === 'console')) {
      const [command, ...shown] = text.replace(/^\$ /, '').split('\n');
      it(command, () => {
        const { status, stdout, stderr } = shell(command, cwd);
        assert.equal(stderr, '');
        if (kind === 'console') assert.equal(stdout, shown.join('\n'));
        else assert.equal(status, 0);
      });
    }
  });
}

it('the reference has the options that --help has', async () => {
  const flagsIn = (text) => [...new Set(text.match(/--[a-z][\w-]*/g))].sort();
  const reference = read('command-line');
  const commands = reference.match(/(?<=^## )[a-z]+$/gm);
  const helps = await Promise.all(commands.map((command) => run([command, '--help'])));
  const options = helps.flatMap(({ out }) => out.match(/^ {2}(-h, )?--\S+/gm));
  assert.deepEqual(flagsIn(reference), flagsIn(options.join(' ')));
});
