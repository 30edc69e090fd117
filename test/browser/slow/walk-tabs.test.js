// Seeded random play in two tabs, with reloads and failing storage. Each tab gets its own game back, and nothing is lost.
import { expect } from '@open-wc/testing';
import { verify } from '../../../dist/cdn/engines.js';
import { forEachGame, has } from '../harness.js';
import { openTab, savedGameKeys } from '../tabs.js';
import { OWN, picker, playerSteps } from './walk-steps.js';

const SEEDS = ['one', 'two'];
const RELOADS = 10;
const STEPS_A_RELOAD = 16;

/** A few random attributes that shape the game. Those that do not go together are a part of the test. */
function randomAttributes(tag, pick) {
  const attributes = { ...OWN[tag].attributes, 'time-limit': ['2', '30'], choices: ['speed mode rival'] };
  const names = Object.keys(attributes).filter(
    (name) => name !== 'board' && (name !== 'mode' || tag !== 'traffic-jam'),
  );
  const chosen = new Set(Array.from({ length: 4 }, () => pick(names)));
  return [...chosen].map((name) => `${name}="${pick(attributes[name])}"`).join(' ');
}

/** The stored figures that may only ever grow, by name. */
function storedProgress(tag) {
  const {
    bests = {},
    solved = {},
    stats = {},
  } = JSON.parse(localStorage.getItem(`arcade-elements:${tag}:walk`)) ?? {};
  return Object.fromEntries([
    ...Object.entries(bests).map(([key, { rank }]) => [`best ${key}`, rank]),
    ...Object.entries(solved).map(([key, stars]) => [`stars ${key}`, stars]),
    ...Object.entries(stats).map(([key, { played }]) => [`played ${key}`, played]),
  ]);
}

forEachGame('on a random walk in two tabs', ({ tag, markup, finish }) => {
  for (const seed of SEEDS) {
    it(`loses nothing through reloads and failing storage (seed "${seed}")`, async function () {
      // Each reload takes real time.
      this.timeout(60_000);
      const pick = picker(`${tag} ${seed}`);
      const page = markup(`storage-key="walk" ${randomAttributes(tag, pick)}`);
      const open = async () => ({ tab: await openTab(page, { width: 320, height: 280 }), played: false });
      const visits = [await open(), await open()];
      let progress = {};
      let checked = 0;

      function expectNothingLost(when) {
        const now = storedProgress(tag);
        for (const [name, before] of Object.entries(progress))
          expect(now[name], `${name} ${when}`).to.be.at.least(before);
        progress = now;
      }

      async function takeStep(visit) {
        const { game } = visit.tab;
        const mend = pick([true, false, false, false]) ? visit.tab.fillStorage() : () => {};
        const playToEnd = () =>
          game.status === 'playing' && !game.editing && game.options.mode !== 'peaceful' && finish(game);
        pick([...playerSteps(game, pick), playToEnd])();
        await game.updateComplete;
        mend();
        visit.played ||= game.status === 'playing';
        if (game.recording && !has(game, 'slider')) expect(verify(game.recording).score).to.equal(game.score);
      }

      for (let count = 0; count < RELOADS; count++) {
        for (let step = 0; step < STEPS_A_RELOAD; step++) {
          await takeStep(pick(visits));
          expectNothingLost(`after step ${step} of round ${count}`);
        }
        const visit = pick(visits);
        const { tab, played } = visit;
        const { status, state } = tab.game;
        await tab.reload();
        visit.played = false;
        expect(tab.faults).to.eql([]);
        expectNothingLost(`after reload ${count}`);
        for (const key of savedGameKeys()) verify(JSON.parse(localStorage.getItem(key)).line);
        // A tab that has only shown a game gives way to one that has played it further.
        if (!played || !['playing', 'paused'].includes(status)) continue;
        expect(tab.game.state, `the game after reload ${count} of ${page}`).to.eql(state);
        checked++;
      }
      expect(checked).to.be.above(1);
    });
  }
});
