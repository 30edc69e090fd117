// The fixtures are what players have in their browsers. They never change: a later version has to open them as they are.
import { expect } from '@open-wc/testing';
import { listen, mount, part, settle, TAGS } from '../harness.js';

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
