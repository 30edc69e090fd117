// Node 20 takes no globs after `--test` and Node 22 takes no folders, so the files are listed here.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const files = readdirSync('test', { recursive: true })
  .filter(
    (file) =>
      /^(engines|element|package|docs)[\\/].*\.test\.js$/.test(file) && !file.includes('node_modules'),
  )
  .map((file) => join('test', file))
  .sort();

// Given no files, Node would look for its own, and find the browser tests.
if (files.length === 0) throw new Error('Found no Node tests.');

const flags = ['--import', 'tsx', '--test', '--test-reporter=spec', ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, [...flags, ...files], { stdio: 'inherit' }).status ?? 1;
