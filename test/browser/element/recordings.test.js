import { expect, fixture } from '@open-wc/testing';
import { click, keyDown, keyUp, press } from '../../support/input.js';
import { verifyInNode } from '../../support/server.js';
import {
  catchWarnings,
  forEachGame,
  listen,
  mount,
  part,
  settle,
  spokenBy,
  tick,
  until,
} from '../harness.js';

const outcomeOf = ({ status, score, state, result }) => ({ status, score, state, result });

describe('a game played with real keys on the real clock verifies in Node', () => {
  /** Pauses by key, changes the speed, and goes on. */
  async function interrupt(game, speed) {
    await press('KeyP');
    expect(game.status).to.equal('paused');
    game.speed = speed;
    await press('KeyP');
  }

  async function expectVerified(game, kinds) {
    const { recording } = game;
    expect(recording.inputs.map(([, kind]) => kind)).to.include.members(['pause', 'resume', 'set', ...kinds]);
    expect(outcomeOf(await verifyInNode(recording, { game: game.localName }))).to.eql(outcomeOf(game));
  }

  it('in Snake', async () => {
    const game = await fixture('<snake-game rules="modern" seed="a" wrap apples="3" speed="2"></snake-game>');
    const steps = listen(game, ['step']);
    const goOn = (count = steps.length + 2) => until(() => steps.length >= count);
    game.focus();
    await keyDown('ArrowDown');
    await goOn();
    await press('ArrowLeft');
    await interrupt(game, 3);
    await keyUp('ArrowDown');
    await goOn();
    game.speed = 1.5;
    await press('ArrowDown');
    await goOn();
    game.pause();
    await expectVerified(game, ['press']);
  });

  it('in Tetris', async () => {
    const game = await fixture('<tetris-game rules="modern" pieces="4"></tetris-game>');
    game.focus();
    await keyDown('ArrowLeft');
    await until(() => game.state.active.cells.some(({ x }) => x === 0));
    await press('Space');
    await interrupt(game, 3);
    await keyUp('ArrowLeft');
    for (const code of ['KeyC', 'KeyX', 'ArrowRight']) await press(code);
    await keyDown('ArrowDown');
    Object.assign(game, { speed: 5, das: 90 });
    await until(() => game.state.pieces >= 2);
    await keyUp('ArrowDown');
    while (game.status !== 'over') await press('Space');
    await expectVerified(game, ['press', 'release']);
  });

  it('in Traffic Jam', async () => {
    const game = await fixture('<traffic-jam board="ooooooooooooAAoooooooooooooooooooooo"></traffic-jam>');
    game.focus();
    game.start();
    await interrupt(game, 2);
    // The first key brings the cursor, on the red car.
    while (!spokenBy(game).includes('Chosen')) await press('Enter');
    await keyDown('ArrowRight');
    await until(() => game.status === 'over' || spokenBy(game).includes('column 5'));
    await keyUp('ArrowRight');
    if (game.status !== 'over') await press('Enter');
    expect(game.status).to.equal('over');
    await expectVerified(game, ['tap']);
  });
});

forEachGame('restore()', ({ tag, markup, score, finish }) => {
  it('goes on from the end of a recording or its JSON, paused, to the same result', async () => {
    const game = await mount(markup());
    score(game);
    game.pause();
    const { recording, state } = game;
    const endings = [null, recording, JSON.stringify(recording)].map((given) => {
      if (given) game.restore(given);
      expect([game.status, game.state]).to.eql(['paused', state]);
      game.resume();
      finish(game);
      return [game.score, game.state];
    });
    expect(endings).to.eql([endings[0], endings[0], endings[0]]);
    expect(outcomeOf(await verifyInNode(game.recording))).to.eql(outcomeOf(game));
  });

  it("runs under the recording's options until restart()", async () => {
    const played = await mount(`${markup('speed="2"')}<${tag} seed="mine"></${tag}>`);
    const game = played.nextSibling;
    const { options } = game.recording;
    score(played);
    game.restore(played.recording);
    expect([game.recording.options, game.seed, game.speed]).to.eql([played.recording.options, 'mine', 1]);
    game.restart();
    expect([game.status, game.recording.options]).to.eql(['ready', options]);
  });

  it('and replay() leave the whole recording to be read', async () => {
    const game = await mount(markup());
    score(game);
    const { recording } = game;
    game.replay(recording);
    expect(game.recording).to.eql(recording);
  });

  it('and replay() refuse a bad recording, and keep the game', async () => {
    const game = await mount(markup());
    const errors = listen(game, ['error']);
    catchWarnings();
    score(game);
    const { recording, state } = game;
    const bad = [
      [undefined, 'bad-recording'],
      [JSON.stringify(recording).slice(0, -9), 'bad-recording'],
      [{ ...recording, inputs: [[0, 'resume']] }, 'bad-recording'],
      [{ ...recording, format: 2 }, 'unknown-format'],
      [{ ...recording, game: 'pong-game' }, 'options-differ'],
    ];
    for (const method of ['restore', 'replay']) {
      for (const [given] of bad) game[method](given);
      expect(errors.splice(0).map(({ code }) => code)).to.eql(bad.map(([, code]) => code));
    }
    expect([game.status, game.state]).to.eql(['playing', state]);
  });
});

forEachGame('replay()', ({ markup, move, score, finish }) => {
  /** A game that replays what it has just played, which took more than two seconds. */
  async function mountReplay() {
    const game = await mount(markup());
    const opening = game.state;
    const played = listen(game);
    game.start();
    if (game.localName !== 'snake-game') tick(game, 2100);
    score(game);
    tick(game, 100);
    finish(game);
    const [ending, { recording }] = [outcomeOf(game), game];
    const original = played.splice(0);
    game.restart();
    game.replay(recording);
    await game.updateComplete;
    return { game, opening, ending, original, heard: played, lengthMs: recording.durationMs };
  }

  it('shows the same game with the same events, and takes no input', async () => {
    const { game, ending, original, heard, lengthMs } = await mountReplay();
    expect([game.status, game.input(move)]).to.eql(['playing', false]);
    tick(game, lengthMs + 50);
    expect(outcomeOf(game)).to.eql(ending);
    expect(heard).to.eql(original.map((event) => ({ ...event, source: 'replay' })));
  });

  it('pauses, plays and changes pace by its buttons', async () => {
    const { game } = await mountReplay();
    const positionAfter = async (name) => {
      await click(part(game, 'transport').querySelector(`[part~=${name}]`));
      tick(game, 400);
      await game.updateComplete;
      return part(game, 'slider').valueAsNumber;
    };
    expect(await positionAfter('pause')).to.equal(0);
    expect(await positionAfter('play')).to.be.closeTo(400, 110);
    expect(await positionAfter('rate')).to.be.closeTo(1200, 110);
  });

  it('seeks both ways with its slider, by keys and by mouse, without events', async () => {
    const { game, opening, ending, heard, lengthMs } = await mountReplay();
    const slider = part(game, 'slider');
    game.pause();
    heard.length = 0;
    slider.focus();
    await press('End');
    expect(outcomeOf(game)).to.eql(ending);
    await press('ArrowLeft');
    expect([game.status, slider.valueAsNumber]).to.eql(['paused', lengthMs - 1000]);
    await press('Home');
    expect(game.state).to.eql(opening);
    await click(slider);
    const durationMs = slider.valueAsNumber;
    const inputs = game.recording.inputs.filter(([ms]) => ms <= durationMs);
    expect(durationMs).to.be.closeTo(lengthMs / 2, lengthMs / 20);
    expect(game.state).to.eql((await verifyInNode({ ...game.recording, inputs, durationMs })).state);
    expect(heard).to.eql([]);
  });

  it('gives way to a fresh game when it is closed', async () => {
    const { game, opening } = await mountReplay();
    await click(part(game, 'close'));
    expect([game.status, game.state, !!part(game, 'slider')]).to.eql(['ready', opening, false]);
  });

  it('takes a reactive proxy, keeps a copy of its own, and sets no best', async () => {
    const played = await mount(markup().repeat(2));
    const game = played.nextSibling;
    finish(played);
    const recording = new Proxy(played.recording, {});
    game.replay(recording);
    recording.inputs.length = 0;
    await settle(game);
    tick(game, recording.durationMs + 50);
    expect([game.result, game.best]).to.eql([played.result, null]);
  });
});
