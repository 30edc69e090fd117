import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GameError, Random } from '../../src/engines.js';

const BOUNDS = [10, 16, 50, 1000, 1 << 30, 1_500_000_000, 1_500_000_000, 0x7fffffff];

/** What `java.util.Random` of OpenJDK 17 gives for each seed and those bounds. */
const JAVA = [
  [0, [0, 13, 29, 447, 684421757, 663681053, 1182054491, 251269761]],
  [1, [5, 1, 47, 313, 223032127, 77814904, 714504434, 1414906606]],
  [42, [0, 0, 48, 884, 331484985, 595021505, 1429255519, 196118093]],
  [-7, [2, 14, 40, 707, 559945239, 314447087, 677675436, 184135245]],
  [9007199254740991, [3, 7, 29, 439, 710907802, 1290198438, 894294477, 857465478]],
];

const draw = (seed) => {
  const random = new Random(seed);
  return BOUNDS.map((bound) => random.nextInt(bound));
};

describe('Random', () => {
  for (const [seed, numbers] of JAVA) {
    it(`matches Java for the seed ${seed}`, () => assert.deepEqual(draw(seed), numbers));
  }

  it('hashes text, so that neighbouring seeds are unrelated', () => {
    assert.deepEqual(draw('1'), draw('1'));
    assert.notDeepEqual(draw('1'), draw(1));
    const firsts = Array.from({ length: 400 }, (_, i) => new Random(String(i)).nextInt(16));
    assert.equal(new Set(firsts).size, 16);
  });

  it('refuses bad seeds and bounds', () => {
    for (const seed of [1.5, NaN, null, {}]) assert.throws(() => new Random(seed), GameError);
    for (const bound of [0, -1, 1.5, 2 ** 31, '3'])
      assert.throws(() => new Random(1).nextInt(bound), /bound/);
  });
});
