// A program written against a release keeps working. Each fixture is `describeInterface` of a release, and never changes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { describeInterface } from './support/interface.js';
import { CHECKOUT, readJson } from './support/project.js';

const current = describeInterface(CHECKOUT);

const RELEASES = { '0.1.0': 'interface-1.json', '0.2.0': 'interface-2.json' };

for (const [version, file] of Object.entries(RELEASES)) {
  for (const [owner, lists] of Object.entries(readJson(CHECKOUT, `test/fixtures/${file}`))) {
    for (const [kind, released] of Object.entries(lists)) {
      test(`${owner} keeps its ${kind} of ${version}`, () => {
        const missing = released.filter((line) => !current[owner]?.[kind].includes(line));
        assert.deepEqual(missing, []);
      });
    }
  }
}
