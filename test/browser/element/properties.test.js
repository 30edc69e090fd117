import { expect } from '@open-wc/testing';
import { useFakeClock } from '../../support/clock.js';
import { catchWarnings, forEachGame, listen, mount, part, settle } from '../harness.js';

const camelCase = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

function prototypesBelowHtmlElement(element) {
  const parent = Object.getPrototypeOf(element);
  return parent === HTMLElement.prototype ? [] : [parent, ...prototypesBelowHtmlElement(parent)];
}

forEachGame('settings', ({ tag, markup, move, cellSizePx, score }) => {
  const properties = customElements.get(tag).observedAttributes.map(camelCase);

  it('have their defaults', () => {
    expect(document.createElement(tag)).to.deep.include({
      speed: 1,
      cellSize: cellSizePx,
      level: 1,
      seed: '',
      board: null,
      autoplay: false,
      touchControls: 'auto',
      gamepad: 'auto',
      keys: {},
      labels: {},
      sound: false,
      storageKey: null,
    });
  });

  it('read strings, stray spaces, any letter case and px as meant', async () => {
    const game = await mount(markup('cell-size=" 30px " touch-controls=" ON "'));
    const errors = listen(game, ['error']);
    Object.assign(game, { speed: '9', gamepad: '2', keys: '{"restart":["KeyN"]}' });
    await game.updateComplete;
    expect(game).to.deep.include({
      cellSize: 30,
      touchControls: 'on',
      speed: 9,
      gamepad: 2,
      keys: { restart: ['KeyN'] },
    });
    expect(errors).to.eql([]);
  });

  it('clamp a number out of range, and say so once', async () => {
    const game = await mount(markup());
    const [errors, warnings] = [listen(game, ['error']), catchWarnings()];
    for (let again = 0; again < 2; again++) {
      game.speed = 500;
      await game.updateComplete;
    }
    expect(game.speed).to.equal(10);
    expect(errors.map(({ code }) => code)).to.eql(['bad-option']);
    expect(errors[0].message).to.contain('speed').and.contain('500');
    expect(warnings).to.eql([`<${tag}> ${errors[0].message}`]);
  });

  it('go back to the default when bad, with an error, and when unset, without', async () => {
    const game = await mount(markup());
    const errors = listen(game, ['error']);
    catchWarnings();
    for (const [given, errorCount] of [
      [NaN, 1],
      ['fast', 1],
      [{}, 1],
      [null, 0],
      [undefined, 0],
      ['', 0],
    ]) {
      game.speed = 3;
      game.speed = given;
      await game.updateComplete;
      expect([game.speed, errors.splice(0).length], String(given)).to.eql([1, errorCount]);
    }
    game.setAttribute('speed', '3');
    game.removeAttribute('speed');
    expect(game.speed).to.equal(1);
  });

  it('never throw, whatever is set', async () => {
    const game = await mount(`<${tag}></${tag}>`);
    catchWarnings();
    const odd = [
      -1,
      1e9,
      4.5,
      Infinity,
      'x'.repeat(300),
      '{',
      '[]',
      true,
      [1],
      { a: 1 },
      () => {},
      Symbol('odd'),
      5n,
      null,
    ];
    for (const given of odd) {
      for (const name of properties) {
        game[name] = given;
        expect(game.status, name).to.be.oneOf(['ready', 'playing']);
      }
      await settle(game);
    }
  });

  it('take any text in a flag as true', async () => {
    const game = await mount(markup('sound="false"'));
    expect(game.sound).to.equal(true);
    game.sound = false;
    expect([game.sound, game.hasAttribute('sound')]).to.eql([false, false]);
  });

  it('all have a setter, and share no name with a method', () => {
    const { prototype } = customElements.get(tag);
    for (const name of properties)
      expect(Object.getOwnPropertyDescriptor(prototype, name).set, name).to.be.a('function');
    const inherited = Object.getPrototypeOf(prototype);
    expect(properties.filter((name) => name in inherited)).to.eql([]);
  });

  it('shadow no member of HTMLElement but focus', () => {
    const game = document.createElement(tag);
    const names = [game, ...prototypesBelowHtmlElement(game)].flatMap((owner) =>
      Object.getOwnPropertyNames(owner),
    );
    expect([...new Set(names.filter((name) => name in HTMLElement.prototype))]).to.have.members([
      'constructor',
      'focus',
    ]);
  });

  it('give the same game in any order', () => {
    const settings = Object.entries({ level: 3, seed: 'b', rules: 'modern', speed: 2, cols: 6 });
    const [first, second] = [settings, settings.toReversed()].map(
      (entries) => Object.assign(document.createElement(tag), Object.fromEntries(entries)).recording,
    );
    expect(first).to.eql(second);
    expect(first.options).to.include({ level: 3, seed: 'b', speed: 2 });
  });

  it('do nothing when set to what they are', async () => {
    const game = await mount(markup('speed="2"'));
    score(game);
    const { recording } = game;
    for (const name of properties) game[name] = structuredClone(game[name]);
    for (const { name, value } of [...game.attributes]) game.setAttribute(name, value);
    await game.updateComplete;
    expect(game.recording.inputs).to.eql(recording.inputs);
  });

  it('start one fresh game for several changes', async () => {
    const game = await mount(markup('autoplay'));
    const starts = listen(game, ['start']);
    Object.assign(game, { seed: 'b', level: 2 });
    await game.updateComplete;
    expect(starts).to.have.length(1);
  });

  it('apply speed and looks to the game in progress', async () => {
    const game = await mount(markup());
    game.input(move);
    Object.assign(game, {
      speed: 2,
      cellSize: 12,
      sound: true,
      touchControls: 'on',
      labels: { name: 'Spiel' },
    });
    await settle(game);
    expect(game.status).to.equal('playing');
    expect(game.recording.inputs.at(-1).slice(1)).to.eql(['set', { speed: 2 }]);
    expect(game.cellRect(0, 0).width).to.be.closeTo(12, 0.1);
    expect(part(game, 'board').getAttribute('aria-label')).to.equal('Spiel');
  });

  it('are applied before a method runs', async () => {
    const game = await mount(markup());
    game.seed = 'x';
    game.start();
    await game.updateComplete;
    expect([game.status, game.recording.options.seed]).to.eql(['playing', 'x']);
  });

  it('hold what was set, while the game has a random seed', async () => {
    const game = await mount(`<${tag}></${tag}>`);
    const other = document.createElement(tag);
    expect(game.seed).to.equal('');
    expect(game.recording.options.seed).to.not.be.oneOf(['', other.recording.options.seed]);
  });

  it('turn the seed "daily" into the UTC date at each fresh game', async () => {
    useFakeClock().setSystemTime(Date.UTC(2030, 0, 31, 23, 59));
    const game = await mount(markup('seed="daily"'));
    expect(game.recording.options.seed).to.equal('2030-01-31');
    useFakeClock().tick(60_000);
    game.restart();
    expect([game.seed, game.recording.options.seed]).to.eql(['daily', '2030-02-01']);
  });

  it('show a bad board as a message, and keep the game in progress', async () => {
    const game = await mount(markup());
    const errors = listen(game, ['error']);
    catchWarnings();
    score(game);
    const { state, board } = game;
    game.board = '?!';
    await game.updateComplete;
    expect([game.status, game.state]).to.eql(['playing', state]);
    expect(errors.map(({ code }) => code)).to.eql(['bad-board']);
    expect(part(game, 'error').textContent).to.contain(errors[0].message);
    game.board = board;
    await game.updateComplete;
    expect(!!part(game, 'error')).to.equal(false);
  });
});
