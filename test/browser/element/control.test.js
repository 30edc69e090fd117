// What a page can learn of a game, and do to it, without reaching inside.
import { expect, fixtureSync } from '@open-wc/testing';
import { verify } from '../../../dist/cdn/engines.js';
import { useFakeClock } from '../../support/clock.js';
import { click } from '../../support/input.js';
import { forEachGame, has, listen, mount, part, settle, stub, tick, until } from '../harness.js';

forEachGame('and its page', ({ tag, markup, move, score, finish }) => {
  it('says that a game is ready: the first, a restart, another seed, a restored one', async () => {
    const heard = listen(document, ['ready']);
    const game = await mount(markup());
    score(game);
    const { recording } = game;
    game.restart();
    game.seed = 'b';
    game.restore(recording);
    expect(heard.map((event) => [event.game, event.score])).to.eql(
      [0, 0, 0, game.score].map((it) => [tag, it]),
    );
  });

  it("keeps a page's own score line true with game-change, at most once a frame and never at rest", async () => {
    const game = await mount(markup());
    const lines = [];
    game.addEventListener('game-change', () => lines.push([performance.now(), game.status, game.score]));
    for (const act of [score, () => game.pause(), () => game.resume(), finish, () => game.restart()]) {
      act(game);
      tick(game, 20);
      expect(lines.at(-1).slice(1)).to.eql([game.status, game.score]);
    }
    const { length } = lines;
    tick(game, 2000);
    expect(lines).to.have.length(length);
    for (let i = 1; i < length; i++) expect(lines[i][0] - lines[i - 1][0]).to.be.at.least(16);
  });

  it('gives its options, which verify its recording, and its time, in which a replay can seek', async () => {
    const game = await mount(markup('time-limit="600"'));
    game.input(move);
    tick(game, 300);
    expect([game.timeMs, game.options.timeLimit]).to.eql([300, 600]);
    expect(verify(game.recording, { options: game.options }).status).to.equal('playing');
    game.seek(100);
    expect(game.timeMs).to.equal(300);
    game.replay(game.recording);
    game.pause();
    expect([120, 1e9, -5].map((ms) => (game.seek(ms), game.timeMs))).to.eql([120, 300, 0]);
  });

  it('ends at its time limit', async () => {
    const game = await mount(markup('time-limit="1" speed="0.1"'));
    game.input(move);
    tick(game, 1100);
    expect(game.result).to.include({ won: false, reason: 'time', durationMs: 1000 });
  });

  it('tells CSS its status', async () => {
    const game = await mount(markup());
    const steps = [() => {}, () => game.start(), () => game.pause(), () => (game.resume(), finish(game))];
    const matching = () =>
      ['ready', 'playing', 'paused', 'over'].filter((it) => game.matches(`:state(${it})`));
    expect(steps.map((step) => (step(), matching()))).to.eql([['ready'], ['playing'], ['paused'], ['over']]);
  });

  it('goes back to an unfinished game when a replay closes', async () => {
    const game = await mount(markup());
    score(game);
    const { state } = game;
    game.replay(game.recording);
    await game.updateComplete;
    await click(part(game, 'close'));
    expect([game.status, game.state]).to.eql(['paused', state]);
  });

  it('never lets autoplay replace an unfinished game', async () => {
    const game = await mount(`${markup('autoplay')}<input>`);
    game.focus();
    game.input(move);
    game.nextSibling.focus();
    await settle(game);
    const { state } = game;
    tick(game, 90_000);
    expect([game.recording === null, game.state]).to.eql([false, state]);
  });

  it('follows the date with a daily game that has not begun', async () => {
    useFakeClock().setSystemTime(Date.UTC(2030, 0, 31, 23, 59));
    const fresh = await mount(markup('seed="daily"').repeat(2));
    const begun = fresh.nextSibling;
    begun.input(move);
    begun.pause();
    tick(fresh, 61_000);
    expect([fresh, begun].map((game) => game.options.seed)).to.eql(['2030-02-01', '2030-01-31']);
  });
});

forEachGame('in a form', ({ markup, move, finish }) => {
  const inForm = (attributes) =>
    mount(
      `<form>${markup(`name="run" ${attributes}`, '<p slot="game-over"><input name="who" value="me"><button>Send</button></p>')}</form>`,
    );

  it('is invalid until the game is over, and then sends a run that verifies', async () => {
    const game = await inForm('required');
    const form = game.parentNode;
    const sent = [];
    form.addEventListener('submit', (event) => (event.preventDefault(), sent.push(new FormData(form))));
    game.input(move);
    game.pause();
    await settle(game);
    await click(part(game, 'ok'));
    expect([form.checkValidity(), sent]).to.eql([false, []]);
    finish(game);
    await settle(game);
    for (const animation of game.shadowRoot.getAnimations()) animation.finish();
    tick(game, 1000);
    await click(game.querySelector('button'));
    expect(sent.map((data) => [data.get('who'), verify(data.get('run')).result])).to.eql([
      ['me', game.result],
    ]);
  });

  it('sends a game in progress as it stands, keeps the run through a replay, and restarts on reset', async () => {
    const game = await inForm('');
    const form = game.parentNode;
    const sentRun = () => verify(new FormData(form).get('run'));
    game.input(move);
    expect([form.checkValidity(), sentRun().state]).to.eql([true, game.state]);
    finish(game);
    const { result } = game;
    game.required = true;
    game.replay(game.recording);
    expect([form.checkValidity(), sentRun().result]).to.eql([true, result]);
    form.reset();
    expect([game.status, form.checkValidity()]).to.eql(['ready', false]);
  });

  it('sends nothing without a name, or when it is disabled', async () => {
    const game = await mount(`<form>${markup()}<fieldset disabled>${markup('name="run"')}</fieldset></form>`);
    expect([...new FormData(game.parentNode)]).to.eql([]);
  });
});

describe('a game with a goal in a form', () => {
  it('is invalid until it is won', async () => {
    const game = await mount(
      '<form><tetris-game name="run" required goal="lines" pieces="1" sequence="I" board="###....###"></tetris-game></form>',
    );
    const validAfter = (...actions) => {
      game.restart();
      for (const action of actions) game.input(action);
      return [game.result.reason, game.parentNode.checkValidity()];
    };
    expect([validAfter('left', 'hard-drop'), validAfter('hard-drop')]).to.eql([
      ['pieces', false],
      ['goal', true],
    ]);
  });
});

describe("a page's content", () => {
  const boardOf = (cols) => Array(5).fill('.'.repeat(cols)).join('\n');
  const urlOf = (text) => URL.createObjectURL(new Blob([text]));

  it('comes from `board`, else from `src`, else from the child, and from no other child', async () => {
    const game = await mount(`<snake-game><p>?!</p><pre slot="board">\n${boardOf(5)}\n</pre></snake-game>`);
    expect([game.state.cols, game.board, game.lastChild.offsetWidth]).to.eql([5, null, 0]);
    game.src = urlOf(`\ufeff${boardOf(6)}`);
    await until(() => game.state.cols === 6);
    game.board = boardOf(7);
    expect(game.state.cols).to.equal(7);
    Object.assign(game, { board: null, src: null });
    expect(game.state.cols).to.equal(5);
    game.lastChild.textContent = boardOf(8);
    await until(() => game.state.cols === 8);
  });

  it('is waited for, with no game to play meanwhile, and the latest request wins', async () => {
    const answers = [];
    stub(
      window,
      'fetch',
      () => new Promise((resolve) => answers.push((text) => resolve(new Response(text)))),
    );
    const heard = listen(document, ['ready']);
    const game = await mount('<snake-game src="first.txt"></snake-game>');
    expect([game.input('up'), heard]).to.eql([false, []]);
    game.src = 'second.txt';
    await game.updateComplete;
    answers[1](boardOf(6));
    await until(() => game.state.cols === 6);
    answers[0](boardOf(9));
    await settle(game);
    expect([game.state.cols, heard.length, game.input('up')]).to.eql([6, 1, true]);
  });

  it('is replayed if it is a recording, as JSON or as a line', async () => {
    const played = await mount('<form><tetris-game name="run" pieces="1"></tetris-game></form>');
    played.start();
    tick(played, 500);
    played.input('hard-drop');
    for (const text of [
      JSON.stringify(played.recording),
      `${new FormData(played.parentNode).get('run')}\n`,
    ]) {
      const game = fixtureSync(`<tetris-game src="${urlOf(text)}"></tetris-game>`);
      await until(() => has(game, 'slider'));
      expect(game.recording).to.eql(played.recording);
    }
  });
});

describe('texts for all elements', () => {
  afterEach(() => (window.arcadeLabels.length = 0));

  it('follow the nearest language, live, and give way to `labels`', async () => {
    const game = await mount('<div lang="de-AT"><snake-game></snake-game></div>');
    const name = async () => (await settle(game), part(game, 'board').getAttribute('aria-label'));
    window.arcadeLabels.push(
      { lang: 'de', game: 'snake-game', labels: { name: 'Schlange' } },
      { lang: 'de', game: 'tetris-game', labels: { name: 'Steine' } },
      { lang: 'zh-Hans', labels: { name: '蛇' } },
    );
    const names = [await name()];
    for (const lang of ['zh-CN', 'zh-TW', 'de']) {
      game.parentNode.lang = lang;
      names.push(await name());
    }
    game.labels = { name: 'Natter' };
    expect([...names, await name()]).to.eql(['Schlange', '蛇', 'Snake Game', 'Schlange', 'Natter']);
  });
});
