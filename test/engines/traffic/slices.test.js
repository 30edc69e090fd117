import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { runInSlices, runToEnd } from '../../../src/games/traffic-jam/solver/slices.js';

/** A search that goes on until `state.done`, and notes whether it began and whether it was closed. */
function* until(state) {
  state.began = true;
  try {
    for (let explored = 1; !state.done; explored++) yield { explored, best: null };
    return 'result';
  } finally {
    state.closed = true;
  }
}

test('runToEnd gives the result', () => {
  assert.equal(runToEnd(until({ done: true })), 'result');
});

test('timers get their turn between slices', async () => {
  const state = {};
  setTimeout(() => (state.done = true));
  assert.equal(await runInSlices(until(state)), 'result');
});

test('several searches go on side by side', async () => {
  const state = {};
  const turns = [];
  const start = (name) =>
    runInSlices(until(state), { onProgress: () => (state.done = turns.push(name) >= 6) });
  assert.deepEqual(await Promise.all([start('first'), start('second')]), ['result', 'result']);
  assert.equal(new Set(turns.slice(2)).size, 2);
});

test('an abort rejects with its reason, closes the search and ends the reports', async () => {
  const state = {};
  const controller = new AbortController();
  let reports = 0;
  const pending = runInSlices(until(state), { signal: controller.signal, onProgress: () => reports++ });
  controller.abort();
  await assert.rejects(pending, { name: 'AbortError' });
  assert.equal(state.closed, true);
  assert.equal(reports, 1);
});

test('with a signal that is aborted already, the search never begins', async () => {
  const state = {};
  await assert.rejects(runInSlices(until(state), { signal: AbortSignal.abort(new Error('no')) }), /no/);
  assert.equal(state.began, undefined);
});

test('an error in onProgress rejects, and closes the search', async () => {
  const state = {};
  await assert.rejects(runInSlices(until(state), { onProgress: () => assert.fail('oops') }), /oops/);
  assert.equal(state.closed, true);
});

test('Node stays alive for a search, and exits after it', () => {
  const script = `
    import { runInSlices } from '${new URL('../../../src/games/traffic-jam/solver/slices.js', import.meta.url)}';
    let slices = 0;
    function* search() { while (slices < 3) yield {}; return 'done'; }
    runInSlices(search(), { onProgress: () => slices++ }).then(console.log);`;
  const args = ['--import', 'tsx', '--input-type=module', '--eval', script];
  assert.equal(execFileSync(process.execPath, args, { encoding: 'utf8', timeout: 60_000 }), 'done\n');
});
