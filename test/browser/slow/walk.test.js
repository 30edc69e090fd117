// Seeded random use of attributes, methods and keys. Whatever the order, nothing throws and the recording stays true.
import { expect } from '@open-wc/testing';
import { verify } from '../../../dist/cdn/engines.js';
import { catchWarnings, forEachGame, mount } from '../harness.js';
import { ATTRIBUTES, OWN, picker, playerSteps, weighted } from './walk-steps.js';

const SEEDS = ['one', 'two', 'three', 'four'];
const STEPS = 400;

/** The player's steps and the page's. `replayed` collects JSON. */
function stepsFor(game, pick, replayed) {
  const attributes = { ...ATTRIBUTES, ...OWN[game.localName].attributes };
  const holder = game.parentNode;
  const recordings = ['not a recording'];

  function changeAttribute() {
    const name = pick(Object.keys(attributes));
    const value = pick([...attributes[name], null, null]);
    if (value === null) game.removeAttribute(name);
    else game.setAttribute(name, value);
  }

  function replay() {
    game.replay(pick(recordings));
    replayed.add(JSON.stringify(game.recording));
  }

  return [
    ...weighted([[3, changeAttribute]]),
    ...playerSteps(game, pick),
    () => game.recording && recordings.push(game.recording),
    () => pick([() => game.restore(pick(recordings)), replay])(),
    () => (game.isConnected && pick([true, false]) ? game.remove() : holder.append(game)),
  ];
}

forEachGame('on a random walk', ({ markup }) => {
  for (const seed of SEEDS) {
    // The test framework fails a test on any uncaught error or rejection.
    it(`throws nothing, and keeps a recording that comes to its score (seed "${seed}")`, async () => {
      const game = await mount(markup());
      catchWarnings();
      const pick = picker(seed);
      const replayed = new Set();
      const steps = stepsFor(game, pick, replayed);
      let checkedInPlay = 0;

      for (let count = 0; count < STEPS; count++) {
        pick(steps)();
        // Without a seed the game would choose its own, and a failure could not be repeated.
        if (!game.hasAttribute('seed')) game.setAttribute('seed', seed);
        await game.updateComplete;
        const { recording, score } = game;
        // A replay's recording is the whole game, of which the score so far is only a part.
        if (!recording || replayed.has(JSON.stringify(recording))) continue;
        expect(verify(recording).score, `the score after step ${count}`).to.equal(score);
        if (recording.inputs.length > 1) checkedInPlay++;
      }
      expect(checkedInPlay).to.be.above(STEPS / 20);
    });
  }
});
