import { expect } from '@open-wc/testing';
import { button, clickButtons, has, painted, play } from '../harness.js';
import { drag, JAM, lotOf, mountEditor, mountPuzzle, packOf, RED_ALONE, SHORT } from './lot.js';

describe('<traffic-jam> loses no puzzle and no game', () => {
  it("leads back from a player's own puzzle to the page's", async () => {
    const game = await mountPuzzle({ board: JAM });
    expect(has(game, 'original')).to.equal(false);
    await clickButtons(game, 'edit', 'clear', 'play');
    expect(lotOf(game)).to.equal(RED_ALONE);
    await clickButtons(game, 'original');
    expect([lotOf(game), has(game, 'original')]).to.eql([JAM, false]);
  });

  it('goes on with the game after a look at the editor', async () => {
    const game = await mountPuzzle({ board: JAM });
    await play(game, ['D+1']);
    const { state } = game;
    await clickButtons(game, 'edit', 'play');
    expect([game.status, game.state]).to.eql(['playing', state]);
    await clickButtons(game, 'restart');
    expect([game.score, lotOf(game)]).to.eql([0, JAM]);
  });

  it('keeps a restored puzzle through the Restart button, but not through restart()', async () => {
    const game = await mountPuzzle({ board: SHORT });
    await play(game, ['B+1']);
    const { recording } = game;
    game.board = JAM;
    game.restore(recording);
    await clickButtons(game, 'restart');
    expect([game.status, lotOf(game)]).to.eql(['ready', SHORT]);
    game.restart();
    expect(lotOf(game)).to.equal(JAM);
  });

  it('keeps a design when the seed or the size is set', async () => {
    const game = await mountEditor();
    await drag(game, [4, 2], [4, 3]);
    game.seed = 'other';
    expect(lotOf(game)).to.equal(SHORT);
    game.rows = 7;
    expect(lotOf(game)).to.equal(`${SHORT}/......`);
  });

  it('edits the level that the page turns to', async () => {
    const [game, fifth] = [await mountPuzzle(), lotOf(await mountPuzzle({ level: 5 }))];
    await clickButtons(game, 'edit');
    game.level = 5;
    expect(lotOf(game)).to.equal(fifth);
  });

  it('has no recording of the lot that stands in for a generated puzzle', async () => {
    const game = await mountPuzzle({ board: packOf(JAM) });
    Object.assign(game, { board: null, difficulty: 'easy' });
    expect(game.recording).to.equal(null);
  });

  it('keeps every tool in sight in a narrow editor', async () => {
    const game = await mountEditor(JAM, { style: 'width: 270px' });
    await painted(game);
    for (const name of ['play', 'clear', 'solve']) {
      expect(button(game, name).getBoundingClientRect().right, name).to.be.below(
        game.getBoundingClientRect().right,
      );
    }
  });
});
