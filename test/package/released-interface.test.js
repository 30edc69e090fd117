// A program written against a release keeps working. The fixture is `describeInterface` of version 0.1.0, and never changes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { describeInterface } from './support/interface.js';
import { CHECKOUT, readJson } from './support/project.js';

const current = describeInterface(CHECKOUT);

for (const [owner, lists] of Object.entries(readJson(CHECKOUT, 'test/fixtures/interface-1.json'))) {
  for (const [kind, released] of Object.entries(lists)) {
    test(`${owner} keeps its released ${kind}`, () => {
      const missing = released.filter((line) => !current[owner]?.[kind].includes(line));
      assert.deepEqual(missing, []);
    });
  }
}
