// Runs the quick Node tests, or with `--slow` the others. Any other flag goes to Node.
// Node 20 takes no globs after `--test` and Node 22 takes no folders, so the files are listed here.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

/** These install the package, or start a browser or many processes. */
const SLOW = /^test\/((cli|rooms|server)\/slow\/|docs\/|element\/looks\/|package\/tarball)/;

const given = process.argv.slice(2);
const files = readdirSync('test', { recursive: true })
  .map((file) => `test/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.js') && !file.startsWith('test/browser/'))
  .filter((file) => SLOW.test(file) === given.includes('--slow'))
  .sort();

// Given no files, Node would look for its own, and find the browser tests.
if (files.length === 0) throw new Error('Found no Node tests.');

const flags = [
  '--import',
  'tsx',
  '--test',
  '--test-reporter=spec',
  ...given.filter((flag) => flag !== '--slow'),
];
process.exitCode = spawnSync(process.execPath, [...flags, ...files], { stdio: 'inherit' }).status ?? 1;
