// Recordings that players may hold. If one fails, the rules have changed: mend the code, never the fixture.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { verify } from '../../../src/games/verify.js';

const NAMES = ['goal', 'portal', 'maze', 'peaceful', 'duel-bot', 'duel-portal', 'duel-maze'];

/** A state may gain fields, but those that it had keep their values. */
function known(state, frozen) {
  const fields = Object.keys(frozen);
  return Object.fromEntries(
    fields.map((field) => [field, field === 'rival' ? known(state.rival, frozen.rival) : state[field]]),
  );
}

for (const name of NAMES) {
  test(`the frozen recording of ${name} comes to the same result`, () => {
    const file = new URL(`../../fixtures/recordings-1-added/snake-${name}.json`, import.meta.url);
    const { recording, outcome } = JSON.parse(readFileSync(file, 'utf8'));
    const { status, score, result, state } = verify(recording);
    assert.deepEqual({ status, score, state: known(state, outcome.state), result }, outcome);
  });
}
