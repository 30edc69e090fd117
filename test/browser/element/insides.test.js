import { expect } from '@open-wc/testing';
import { catchWarnings, clickButtons, forEachGame, has, listen, mount, until } from '../harness.js';

const manifest = await (await fetch(new URL('../../../custom-elements.json', import.meta.url))).json();
const source = await (await fetch(new URL('../../../src/element/game-element.ts', import.meta.url))).text();
const protectedNames = [...source.matchAll(/protected (?:abstract |readonly |get )?(\w+)/g)].map(
  ([, name]) => name,
);

forEachGame('and its insides', ({ tag, markup, move }) => {
  it("has no member but the documented ones, Lit's, and those that the source marks as protected", async () => {
    const game = await mount(markup());
    const { members, attributes } = manifest.modules
      .flatMap((it) => it.declarations)
      .find((it) => it.tagName === tag);
    const own = Object.getPrototypeOf(game);
    const base = Object.getPrototypeOf(own);
    const LitElement = Object.getPrototypeOf(base).constructor;
    const plainTag = `plain-${tag}`;
    customElements.define(plainTag, class extends LitElement {});
    const plain = game.parentNode.appendChild(document.createElement(plainTag));
    plain.addController({});
    await plain.updateComplete;
    // An attribute's name is a property too, because frameworks set a property where they find one.
    const allowed = [...[...members, ...attributes].map(({ name }) => name), ...protectedNames];
    const names = [game, own, base].flatMap((owner) => Object.getOwnPropertyNames(owner));
    const others = names.filter((name) => !(name in plain) && !allowed.includes(name));
    expect(others.filter((name) => !/^(form\w+|adopted)Callback$/.test(name))).to.eql([]);
  });

  it('is not harmed by properties that frameworks assign', async () => {
    const game = await mount(markup());
    Object.assign(game, { loop: true, controls: true, session: 'mine', settings: null });
    game.start();
    game.input(move);
    expect(game.status).to.equal('playing');
  });
});

describe('a warning or an error', () => {
  it("about Snake's level does not keep a good board out", async () => {
    catchWarnings();
    const game = await mount('<snake-game rules="modern" level="10"></snake-game>');
    game.board = Array(6).fill('.......').join('/');
    expect(game.state).to.include({ cols: 7, rows: 6 });
  });

  it('about a board goes when another setting mends it', async () => {
    catchWarnings();
    const game = await mount(
      `<tetris-game rows="4" board="${Array(5).fill('#.........').join('/')}"></tetris-game>`,
    );
    expect(has(game, 'error')).to.equal(true);
    game.rows = 20;
    await game.updateComplete;
    expect([has(game, 'error'), game.state.board.at(-5)]).to.eql([false, '#.........']);
  });

  it('about options that do not go together leaves a game to play', async () => {
    catchWarnings();
    const game = await mount('<snake-game board="#...../....../....../......"></snake-game>');
    const errors = listen(game, ['error']);
    game.mode = 'peaceful';
    expect([game.input('up'), errors.length]).to.eql([true, 1]);
  });
});

describe('events', () => {
  it('pair each resume with a pause, through the editor too', async () => {
    const game = await mount('<traffic-jam board="ooooooooBoooAABoooooooooooCCoooooooo"></traffic-jam>');
    game.input('C+1');
    await game.updateComplete;
    const heard = listen(game, ['pause', 'resume']);
    await clickButtons(game, 'edit', 'play');
    expect(heard.map(({ type }) => type)).to.eql(['pause', 'resume']);
  });

  it('keep coming from an element that is in no page, however slow their handlers', async () => {
    const game = Object.assign(document.createElement('tetris-game'), { cols: 4, sequence: 'I'.repeat(100) });
    let steps = 0;
    game.addEventListener('game-step', () => {
      for (const untilMs = performance.now() + 1; performance.now() < untilMs;);
      if (++steps < 100) game.input('hard-drop');
    });
    game.input('hard-drop');
    await until(() => steps === 100);
    expect(game.state.pieces).to.equal(100);
  });
});
