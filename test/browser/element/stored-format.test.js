// The fixtures are what players have in their browsers. They never change: a later version has to open them as they are.
import { expect } from '@open-wc/testing';
import { useFakeClock } from '../../support/clock.js';
import { clickButtons, listen, mount, part, settle, TAGS } from '../harness.js';

async function storeFixture(tag) {
  const fixture = await (await fetch(new URL(`../../fixtures/stored-1/${tag}.json`, import.meta.url))).json();
  localStorage.setItem(`arcade-elements:${tag}:frozen`, JSON.stringify(fixture.stored));
  return fixture;
}

const visit = (tag, attributes) => mount(`<${tag} storage-key="frozen" sound ${attributes}></${tag}>`);

describe('stored data of format 1', () => {
  for (const tag of TAGS) {
    it(`opens whole in <${tag}>, and loses nothing when it is written again`, async () => {
      const { stored, visits } = await storeFixture(tag);
      const errors = listen(document, ['error']);
      let game;
      for (const { attributes, status, score, best, state } of visits) {
        game?.remove();
        game = await visit(tag, attributes);
        expect([game.status, game.score, game.best]).to.eql([status, score, best]);
        // A state may gain fields.
        expect(game.state).to.deep.include(state);
        expect(part(game, 'mute').getAttribute('aria-pressed')).to.equal('true');
      }
      part(game, 'mute').click();
      expect(JSON.parse(localStorage.getItem(`arcade-elements:${tag}:frozen`))).to.eql({
        ...stored,
        muted: false,
      });
      expect(errors).to.eql([]);
    });
  }

  it('still has the stars of a solved puzzle', async () => {
    const { visits } = await storeFixture('traffic-jam');
    const game = await visit('traffic-jam', visits[0].attributes);
    part(game, 'levels').click();
    await settle(game);
    expect(part(game, 'dialog').querySelector('[part~=level-choice]').getAttribute('aria-label')).to.equal(
      'Level 1, 3 stars',
    );
  });
});

describe('what version 0.2.0 added to format 1', () => {
  /** Opens the page that stored it, on the same day, and expects the game that that version showed. */
  async function open(name) {
    const url = new URL(`../../fixtures/stored-1-added/${name}.json`, import.meta.url);
    const { tag, attributes, storedAt, storage, state, options, ...shown } = await (await fetch(url)).json();
    useFakeClock().setSystemTime(new Date(storedAt));
    for (const [key, text] of Object.entries(storage)) localStorage.setItem(key, text);
    const errors = listen(document, ['error']);
    const game = await visit(tag, attributes);
    expect({ status: game.status, score: game.score, best: game.best }).to.eql(shown);
    expect(game.options).to.include(options);
    expect(errors).to.eql([]);
    return { game, state, attributes };
  }

  for (const name of ['choices', 'journal', 'race']) {
    it(`opens whole, and again after it has been played on: ${name}`, async () => {
      const { game, state, attributes } = await open(name);
      const { rival, ...own } = state;
      expect(game.state).to.deep.include(own);
      expect(game.state.rival?.score).to.equal(rival?.score);
      game.resume();
      game.input('left');
      game.pause();
      const playedOn = game.state;
      game.remove();
      sessionStorage.clear();
      expect((await visit(game.localName, attributes)).state).to.eql(playedOn);
    });
  }

  it('has a pasted pack, with the game that was left at its first puzzle', async () => {
    const { game, state } = await open('puzzles');
    expect(game.state).to.deep.include(state);
    await clickButtons(game, 'levels', 'level-choice');
    expect([game.score, game.recording.inputs[1][2]]).to.eql([1, 'D+1']);
  });

  it('has the streak of the daily puzzle', async () => {
    const { game } = await open('daily');
    expect(game.stats).to.include({ streak: 1, longestStreak: 1 });
  });
});
