import { expect } from '@open-wc/testing';
import { useFakeClock } from '../../support/clock.js';
import { loadPage } from '../../support/server.js';
import {
  catchWarnings,
  forEachGame,
  listen,
  mount,
  mountInFrame,
  part,
  SCRIPT,
  settle,
  tick,
  until,
} from '../harness.js';
import { savedGameKeys } from '../tabs.js';

const bestOf = ({ score, result }) => ({ score, durationMs: result.durationMs });

const { getItem, setItem } = Storage.prototype;
afterEach(() => Object.assign(Storage.prototype, { getItem, setItem }));

forEachGame('best', ({ tag, markup, move, score, finish }) => {
  /** Traffic Jam ranks fewer moves higher, and the others more points. */
  const [playWell, playBadly] =
    tag === 'traffic-jam'
      ? [finish, (game) => (game.input(move), finish(game))]
      : [
          (game) => (score(game), finish(game)),
          (game) => (tag === 'tetris-game' && game.input('rotate-cw'), finish(game)),
        ];

  it('is null at first, is there for game-over, and only improves', async () => {
    const game = await mount(markup());
    const seen = [game.best];
    game.addEventListener('game-over', () => seen.push(game.best));
    const results = [playBadly, playWell, playBadly].map(
      (play) => (game.restart(), play(game), bestOf(game)),
    );
    expect(results[0].score).to.not.equal(results[1].score);
    expect(seen).to.eql([null, results[0], results[1], results[1]]);
  });

  it('belongs to the options that it was played with', async () => {
    const game = await mount(markup());
    finish(game);
    const { best, board } = game;
    game.board = { 'snake-game': '#..../...../...../.....', 'tetris-game': '#.........' }[tag] ?? null;
    expect(game.best).to.equal(null);
    game.board = board;
    expect(game.best).to.eql(best).and.not.equal(null);
  });

  it('is shared by all random seeds', async () => {
    const game = await mount(markup());
    game.seed = null;
    finish(game);
    const best = bestOf(game);
    game.restart();
    expect(game.best).to.eql(best);
  });

  it('leaves out games with help or a change of pace', async () => {
    const game = await mount(markup());
    game.input(move);
    if (game.hint) await game.hint();
    else game.speed = 2;
    finish(game);
    game.speed = 1;
    game.restart();
    expect(game.best).to.equal(null);
  });
});

forEachGame('storage', ({ tag, markup, move, score, finish }) => {
  const KEYED = markup('storage-key="test" sound');
  const ENTRY = `arcade-elements:${tag}:test`;
  const stored = () => JSON.parse(localStorage.getItem(ENTRY));

  /** Leaves the page, and comes back to it. */
  async function revisit(game, markupThen = KEYED) {
    game.remove();
    await settle(game);
    return mount(markupThen);
  }

  it('holds nothing without a key', async () => {
    const game = await mount(markup('sound'));
    part(game, 'mute').click();
    score(game);
    game.pause();
    game.resume();
    finish(game);
    await revisit(game, markup());
    expect([localStorage.length, sessionStorage.length, document.cookie]).to.eql([0, 0, '']);
  });

  it('holds nothing of autoplay or of a replay', async () => {
    const played = await mount(markup() + markup('storage-key="test" autoplay speed="10"'));
    const game = played.nextSibling;
    tick(game, 3000);
    game.pause();
    finish(played);
    game.replay(played.recording);
    tick(game, played.result.durationMs + 50);
    expect([game.status, localStorage.length]).to.eql(['over', 0]);
  });

  it('brings back the best, the mute setting and the running game, paused, after a reload', async () => {
    const frame = await loadPage(`<!doctype html>${SCRIPT}${KEYED}`);
    const gameNow = () => frame.contentDocument.querySelector(tag);
    const game = gameNow();
    useFakeClock(frame.contentWindow);
    await settle(game);
    finish(game);
    game.restart();
    part(game, 'mute').click();
    score(game);
    const { state, best } = game;
    await new Promise((resolve) => {
      frame.addEventListener('load', resolve);
      frame.contentWindow.location.reload();
    });
    expect(gameNow() === game).to.equal(false);
    expect([gameNow().status, gameNow().state, gameNow().best]).to.eql(['paused', state, best]);
    expect(part(gameNow(), 'mute').getAttribute('aria-pressed')).to.equal('true');
  });

  it('brings a game back under its own options only, a random seed aside', async () => {
    const random = KEYED.replace('seed="a"', '');
    let game = await mount(random);
    game.input(move);
    const { state } = game;
    game = await revisit(game, random.replace(' ', ' seed="other" '));
    expect(game.status).to.equal('ready');
    game = await revisit(game, random);
    expect([game.status, game.state]).to.eql(['paused', state]);
  });

  it('forgets a game that has ended or was given up', async () => {
    let game = await mount(KEYED);
    for (const end of [finish, () => game.restart()]) {
      game.input(move);
      game.pause();
      expect(savedGameKeys()).to.have.length(1);
      game.resume();
      end(game);
      game = await revisit(game);
      expect([game.status, savedGameKeys()]).to.eql(['ready', []]);
    }
  });

  it('keeps a restored game, also when its speed changes in the pause', async () => {
    const played = await mount(markup() + KEYED);
    let game = played.nextSibling;
    score(played);
    game.restore(played.recording);
    game = await revisit(game);
    expect([game.status, game.score]).to.eql(['paused', played.score]);
    game.speed = 2;
    game = await revisit(game, KEYED.replace(' ', ' speed="2" '));
    expect([game.status, game.score]).to.eql(['paused', played.score]);
  });

  it("merges two tabs' bests and solved puzzles", async () => {
    const other = tag === 'traffic-jam' ? KEYED.replace('CC', 'oo') : KEYED.replace(' ', ' level="2" ');
    const size = { width: 240, height: 400 };
    const games = [
      await mountInFrame(KEYED, size),
      await mountInFrame(other, size),
      await mountInFrame(KEYED, size),
    ];
    finish(games[0]);
    finish(games[1]);
    part(games[0], 'mute').click();
    expect(Object.keys(stored().bests)).to.have.length(2);
    expect(Object.keys(stored().solved)).to.have.length(tag === 'traffic-jam' ? 2 : 0);
    await until(() => games[2].best);
    expect(games[2].best).to.eql(bestOf(games[0]));
  });

  it('lets no idle tab undo the progress of another', async () => {
    const first = await mount(KEYED);
    first.start();
    const idle = await revisit(first);
    const busy = await mount(KEYED);
    scrollTo(0, 0);
    busy.resume();
    score(busy);
    busy.pause();
    expect((await revisit(idle)).state).to.eql(busy.state);
  });

  const refuse = (name) => () => {
    throw new DOMException('Refused', name);
  };
  const failures = {
    full: () => (Storage.prototype.setItem = refuse('QuotaExceededError')),
    forbidden: () => (Storage.prototype.getItem = Storage.prototype.setItem = refuse('SecurityError')),
    'not JSON': () => localStorage.setItem(ENTRY, '{"format":1,'),
    null: () => localStorage.setItem(ENTRY, 'null'),
    'of the wrong shape': () =>
      localStorage.setItem(ENTRY, '{"format":1,"bests":{"?":null},"games":[],"solved":{"a":9}}'),
    'of a newer format': () => localStorage.setItem(ENTRY, '{"format":2,"bests":"new"}'),
  };
  for (const [name, spoil] of Object.entries(failures)) {
    it(`gives one error and a working game when it is ${name}`, async () => {
      const errors = listen(document, ['error']);
      catchWarnings();
      spoil();
      const game = await mount(KEYED);
      score(game);
      game.pause();
      game.resume();
      finish(game);
      await settle(game);
      expect(game.best).to.eql(bestOf(game));
      expect(errors.map(({ code }) => code)).to.eql(['storage-failed']);
      if (name === 'of a newer format') expect(stored()).to.eql({ format: 2, bests: 'new' });
    });
  }

  it('keeps the best when only the saved game is spoilt', async () => {
    let game = await mount(KEYED);
    finish(game);
    game.restart();
    game.input(move);
    game.pause();
    const { best } = game;
    game.remove();
    await settle(game);
    const [key] = savedGameKeys();
    localStorage.setItem(key, localStorage.getItem(key).replace('rec1', 'rec1!'));
    const errors = listen(document, ['error']);
    catchWarnings();
    game = await revisit(game);
    expect([game.status, game.best, errors.map(({ code }) => code)]).to.eql([
      'ready',
      best,
      ['storage-failed'],
    ]);
  });

  it('keeps other saved games, and takes a best, when one game does not fit', async () => {
    localStorage.setItem(
      ENTRY,
      JSON.stringify({ format: 1, bests: {}, solved: {}, games: { other: 'kept' }, drafts: {} }),
    );
    Storage.prototype.setItem = function (key, text) {
      if (text.includes('rec1') && key !== ENTRY) refuse('QuotaExceededError')();
      setItem.call(this, key, text);
    };
    catchWarnings();
    const game = await mount(KEYED);
    game.input(move);
    game.pause();
    game.resume();
    finish(game);
    await settle(game);
    expect(stored().games).to.eql({ other: 'kept' });
    expect(Object.keys(stored().bests)).to.have.length(1);
  });
});
