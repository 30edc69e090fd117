import { expect } from '@open-wc/testing';
import { clickButtons, detailsOf, has, keys, painted, part, play, textOf, until } from '../harness.js';
import {
  clickCells,
  colorAt,
  drag,
  isCovered,
  JAM,
  JAM_SOLUTION,
  lotOf,
  mountEditor,
  mountPuzzle,
  packOf,
  SHORT,
  statusText,
} from './lot.js';

describe('<traffic-jam mode="view">', () => {
  it('is the lot alone, with a description and no tab stop', async () => {
    const game = await mountPuzzle({ board: JAM, mode: 'view' });
    const board = part(game, 'board');
    expect(
      game.shadowRoot.querySelectorAll('button, input, [tabindex], [part~=hud], [part~=status]').length,
    ).to.equal(0);
    expect(board.getAttribute('role')).to.equal('img');
    expect(game.offsetHeight).to.be.closeTo(board.offsetHeight, 1);
    const description = textOf(game.shadowRoot.getElementById(board.getAttribute('aria-describedby')));
    expect(description).to.match(/^A lot of 6 columns.*Red car, horizontal.*Wall, row 6, column 1\.$/);
  });

  it('cannot be dragged, but a script moves it', async () => {
    const game = await mountPuzzle({ board: JAM, mode: 'view' });
    await drag(game, [3, 4], [0, 4]);
    expect(lotOf(game)).to.equal(JAM);
    game.input('D-3');
    await until(() => isCovered(game, [0, 4]));
  });

  it('gains a slider from showSolution()', async () => {
    const game = await mountPuzzle({ board: JAM, mode: 'view' });
    game.showSolution([{ id: 'D', by: -3 }]);
    await painted(game);
    await clickButtons(game, 'forward');
    await until(() => isCovered(game, [0, 4]));
    expect(lotOf(game)).to.equal(JAM);
  });
});

describe('<traffic-jam show-ids>', () => {
  it('writes on the vehicles at once, and the game goes on', async () => {
    const game = await mountPuzzle({ board: JAM });
    await play(game, ['D+1']);
    const plain = colorAt(game, [3.2, 1]);
    game.showIds = true;
    await until(() => colorAt(game, [3.2, 1]) !== plain);
    game.showIds = false;
    await until(() => colorAt(game, [3.2, 1]) === plain);
    expect(game.score).to.equal(1);
  });
});

describe('<traffic-jam autoplay>', () => {
  it('solves one level after another, in par', async () => {
    const game = await mountPuzzle({ board: packOf(JAM, SHORT), speed: 10 });
    const endings = detailsOf(game, 'game-over');
    game.autoplay = true;
    await until(() => endings.length >= 2);
    expect(endings.map(({ level, score }) => [level, score])).to.eql([
      [1, 3],
      [2, 2],
    ]);
    expect(endings[0]).to.include({ source: 'autoplay', assisted: true });
    expect([game.best, has(game, 'dialog')]).to.eql([null, false]);
  });

  const takeOvers = {
    'a click': (game) => clickCells(game, [0, 0]),
    'a drag': (game) => drag(game, [0, 2], [1, 2]),
    'the Play button': (game) => clickButtons(game, 'play'),
    'a key': (game) => (game.focus(), keys(game, 'ArrowUp')),
  };
  for (const [way, takeOver] of Object.entries(takeOvers)) {
    it(`hands the player a fresh game at ${way}`, async () => {
      const game = await mountPuzzle({ board: JAM, autoplay: '', speed: 0.1 });
      expect([game.status, statusText(game)]).to.eql(['playing', 'Press the board to take over']);
      await takeOver(game);
      expect([game.status, lotOf(game)]).to.eql(['ready', JAM]);
      expect(game.recording).not.to.equal(null);
    });
  }

  it('leaves the editor alone', async () => {
    const game = await mountEditor(JAM, { autoplay: '' });
    expect([game.status, has(game, 'draw')]).to.eql(['ready', true]);
  });
});

describe('<traffic-jam> recordings', () => {
  async function recordingOf(moves) {
    const game = await mountPuzzle({ board: JAM });
    await play(game, moves);
    game.remove();
    return game.recording;
  }

  it('replays one, which a hint does not make assisted', async () => {
    const recording = await recordingOf(JAM_SOLUTION);
    const game = await mountPuzzle({ board: SHORT });
    game.replay(recording);
    await game.hint();
    await until(() => game.status === 'over');
    expect([game.score, game.result.assisted]).to.eql([3, false]);
    await clickButtons(game, 'close');
    expect(lotOf(game)).to.equal(SHORT);
  });

  it('restores one over the editor, whose puzzle Restart then deals', async () => {
    const [untouched, begun] = [await recordingOf([]), await recordingOf(['D+1'])];
    const game = await mountEditor(SHORT);
    game.restore(untouched);
    expect(lotOf(game)).to.equal(JAM);
    game.restore(begun);
    await painted(game);
    await clickButtons(game, 'restart');
    expect([lotOf(game), game.status]).to.eql([JAM, 'ready']);
  });
});
