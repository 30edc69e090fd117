// What a game says of its result has to be true, whatever the page and the player do.
import { expect } from '@open-wc/testing';
import { click, press } from '../../support/input.js';
import {
  GAMES,
  has,
  listen,
  mount,
  mountFocused,
  part,
  pass,
  showEndCard,
  stat,
  textOf,
  tick,
} from '../harness.js';

const [SNAKE, TETRIS] = GAMES;

const headingOf = (game) => textOf(part(game, 'dialog').firstElementChild);

describe('a game that a handler of its last step replaces', () => {
  const plays = {
    'snake-game': (game) => (game.input('up'), tick(game, 10_000)),
    'tetris-game': (game) => Array.from({ length: 30 }, () => game.stats.played || game.input('hard-drop')),
    'traffic-jam': GAMES[2].finish,
  };
  for (const { tag, setup } of GAMES) {
    it(`is still counted in <${tag}>, and still says game-over`, async () => {
      const game = await mount(`<${tag} storage-key="results" ${setup}></${tag}>`);
      const endings = listen(game, ['over']);
      const scores = [];
      game.addEventListener('game-step', () => game.result && scores.push(game.score) && game.restart());
      plays[tag](game);
      expect(endings.map(({ score }) => score))
        .to.eql(scores)
        .and.have.length(1);
      expect([game.status, game.stats.played, game.best.score]).to.eql(['ready', 1, scores[0]]);
    });
  }
});

describe('a race', () => {
  it('that ends before the rival has scored is lost, with no lead', async () => {
    const game = await mountFocused(`<snake-game rival="best" ${SNAKE.setup}></snake-game>`);
    SNAKE.score(game);
    SNAKE.finish(game);
    game.restart();
    SNAKE.finish(game);
    await showEndCard(game);
    expect([game.score, headingOf(game), stat(game, 'lead')]).to.eql([0, 'Your Rival Wins', '-1']);
  });

  it('to a goal is lost by the slower run, though the goal was reached', async () => {
    const game = await mountFocused(`<tetris-game rival="best" goal="lines" ${TETRIS.setup}></tetris-game>`);
    const headings = [];
    for (const ms of [300, 500, 100]) {
      game.restart();
      game.start();
      await pass(ms);
      game.input('hard-drop');
      await showEndCard(game);
      headings.push(headingOf(game));
    }
    expect(headings).to.eql(['You Win', 'Your Rival Wins', 'You Win']);
  });

  it('is against the best run at the speed in force', async () => {
    const game = await mount(`<snake-game rival="best" ${SNAKE.setup}></snake-game>`);
    SNAKE.score(game);
    SNAKE.finish(game);
    game.restart();
    const racing = [2, 1].map((speed) => ((game.speed = speed), !!game.state.rival));
    expect(racing).to.eql([false, true]);
  });
});

describe('a game for two', () => {
  it('against the clock is won by the higher score', async () => {
    const game = await mountFocused(
      '<tetris-game rules="modern" rival="human" time-limit="1"></tetris-game>',
    );
    game.input('2:hard-drop');
    tick(game, 1100);
    await showEndCard(game);
    expect(headingOf(game)).to.equal('Player 2 Wins');
  });

  it('keeps its result on screen for a key that was meant for the game, and takes one press for a rematch', async () => {
    const game = await mountFocused('<tetris-game rules="modern" rival="human" rows="4"></tetris-game>');
    TETRIS.finish(game);
    await pass(800);
    await showEndCard(game);
    await press('Space');
    expect(game.status).to.equal('over');
    await click(part(game, 'ok'));
    await pass(2000);
    expect(game.status).to.equal('playing');
  });

  it('shows attack per minute, and labels each board', async () => {
    const game = await mountFocused('<tetris-game rules="modern" rival="human"></tetris-game>');
    game.start();
    await pass(100);
    const tags = [...game.shadowRoot.querySelectorAll('[part=panels] :is(.player-1, .player-2) p')];
    expect(tags.map((tag) => textOf(tag))).to.eql(['Player 1', 'Player 2']);
    expect(new Set(tags.map((tag) => getComputedStyle(tag).backgroundColor)).size).to.equal(2);
    expect(textOf(game, 'panels')).to.include('APM');
  });
});

describe('a goal', () => {
  it('that is missed gives the reason, and no best', async () => {
    const game = await mountFocused('<tetris-game mode="sprint" pieces="3"></tetris-game>');
    game.start();
    TETRIS.finish(game);
    await showEndCard(game);
    expect([game.result.won, game.best, has(game, 'new-best')]).to.eql([false, null, false]);
    expect(textOf(game, 'reason')).to.match(/pieces/i);
  });

  it('brings pieces per second and finesse to the end card only in sprint and dig', async () => {
    const game = await mountFocused('<tetris-game rules="modern" rows="12"></tetris-game>');
    const withFinesse = [];
    for (const mode of ['endless', 'marathon', 'sprint', 'ultra', 'dig']) {
      game.mode = mode;
      TETRIS.finish(game);
      await showEndCard(game);
      if (/Finesse/.test(textOf(game, 'dialog'))) withFinesse.push(mode);
    }
    expect(withFinesse).to.eql(['sprint', 'dig']);
  });
});

describe('two fumens that differ in their first piece', () => {
  it('have a best each', async () => {
    const game = await mount('<tetris-game rules="modern" board="v115@vhARFI"></tetris-game>');
    TETRIS.finish(game);
    expect(game.best).to.not.equal(null);
    game.board = 'v115@vhAVFI';
    expect(game.best).to.equal(null);
  });
});

describe("a player's first press", () => {
  it('does not start the game if the rules refuse it', async () => {
    const game = await mountFocused('<snake-game rules="modern" seed="a"></snake-game>');
    await press('ArrowUp');
    await pass(1000);
    expect([game.status, game.state.steps]).to.eql(['ready', 0]);
    await press('ArrowLeft');
    expect(game.status).to.equal('playing');
  });
});
