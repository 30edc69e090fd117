// Recordings that players may hold. If one fails, the rules have changed: mend the code, never the fixture.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { snake, tetris, trafficJam, verify } from '../../src/engines.js';
import { Playback } from '../../src/core/playback.js';

const FOLDER = new URL('../fixtures/recordings-1/', import.meta.url);

describe('recordings of format 1', () => {
  for (const name of readdirSync(FOLDER)) {
    it(name, () => {
      const { recording, outcome } = JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8'));
      const { status, score, result, state } = verify(recording);
      // A state may gain fields, but those that it had keep their values.
      const known = Object.fromEntries(Object.keys(outcome.state).map((field) => [field, state[field]]));
      assert.deepEqual({ status, score, state: known, result }, outcome);

      const game = [snake, tetris, trafficJam].find(({ name }) => name === recording.game);
      const { match } = new Playback(game, recording).playTo();
      assert.equal(JSON.stringify(match.recording), JSON.stringify(recording));
    });
  }
});
