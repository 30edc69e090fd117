import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { TAGS } from '../support/first-use.js';
import { typeCheck } from '../support/type-check.js';

describe('the published types', () => {
  it('of the headless entries compile and infer without the DOM or Lit', async () => {
    const files = await typeCheck(['types/engines.ts', 'types/core.ts', 'types/svg.ts'], { lib: ['ES2022'] });
    assert.doesNotMatch(files, /lib\.dom|node_modules\/@?lit/);
  });

  it('of the main entry and the base class compile without any framework', async () => {
    assert.doesNotMatch(
      await typeCheck(['types/index.ts', 'types/element.ts']),
      /node_modules\/(@types\/react|preact|@?vue|svelte)/,
    );
  });

  for (const tag of TAGS) {
    it(`of ${tag} alone cover its tag and the events`, async () => {
      const files = await typeCheck([`types/${tag}.ts`]);
      assert.deepEqual(
        TAGS.filter((it) => files.includes(`dist/${it}.d.ts`)),
        [tag],
      );
    });
  }
});
