import { expect } from '@open-wc/testing';
import { click, keyDown, keyUp, press, type } from '../../support/input.js';
import { verifyInNode } from '../../support/server.js';
import {
  dialogButton,
  focused,
  forEachGame,
  has,
  listen,
  mountFocused,
  mountInRealTime,
  part,
  pass,
  settle,
  textOf,
  until,
} from '../harness.js';
import { fieldOf, namesOf, offered, openMenu, pick, unfold } from './menu.js';

async function fill(game, name, text) {
  const field = await unfold(fieldOf(game, name));
  await click(field);
  field.select();
  await type(text);
  await press('Enter');
  return field;
}

forEachGame('menu', ({ tag, markup, move, realTime, score }) => {
  it('pauses the game, offers no choices by default, and closes on Escape', async () => {
    const game = await mountFocused(markup());
    game.input(move);
    await openMenu(game);
    expect(game.status).to.equal('paused');
    expect(namesOf(game)).to.include('Touch buttons').and.not.include('Size');
    expect(textOf(game, 'menu-sheet')).to.match(/How to play ?[A-Z].{20,}Keys/);
    await press('Escape');
    expect([has(game, 'menu-sheet'), game.status]).to.eql([false, realTime ? 'paused' : 'playing']);
  });

  it('stays inside the element at 320 px', async () => {
    const game = await mountFocused(markup('choices="all" sound style="width: 320px"'));
    const { height } = game.getBoundingClientRect();
    await openMenu(game);
    const [outer, card] = [game, part(game, 'dialog')].map((it) => it.getBoundingClientRect());
    const sheet = part(game, 'menu-sheet');
    expect([outer.height, sheet.scrollWidth]).to.eql([height, sheet.clientWidth]);
    expect(card.right <= outer.right && card.bottom <= outer.bottom).to.equal(true);
  });

  it('is accessible', async () => {
    const game = await mountInRealTime(tag, { choices: 'all', sound: '' });
    await openMenu(game);
    await expect(game).to.be.accessible();
  });

  it('rebinds a key, swaps a clash, remembers both, and resets', async () => {
    const stored = markup('storage-key="keys"');
    const first = await mountFocused(stored);
    await openMenu(first);
    await pick(first, 'Pause', 'P');
    await press('KeyR');
    expect(offered(first, 'Restart')).to.eql(['P']);
    expect([first.chosen.keys.restart, first.keys]).to.eql([['KeyP'], {}]);
    first.remove();

    const game = await mountFocused(stored);
    game.input(move);
    await press('KeyR');
    expect(game.status).to.equal('paused');
    await openMenu(game);
    await click(await unfold(part(game, 'reset-keys')));
    expect(offered(game, 'Restart')).to.eql(['R']);
  });

  it('restarts, and goes back to the game that was given up', async () => {
    const game = await mountFocused(markup());
    score(game);
    const before = game.score;
    await openMenu(game);
    await click(dialogButton(game, 'restart'));
    expect(game.score).to.equal(0);
    await openMenu(game);
    await click(dialogButton(game, 'previous'));
    expect([game.score, game.status]).to.eql([before, 'paused']);
  });

  it('opens with the focus on Resume, so that Enter ends no game', async () => {
    const game = await mountFocused(markup());
    score(game);
    const before = game.score;
    await openMenu(game);
    expect(focused(game)).to.equal('resume');
    await press('Enter');
    expect([game.status, game.score, has(game, 'menu-sheet')]).to.eql(['playing', before, false]);
  });

  it('is a dialog that makes the rest of the game inert', async () => {
    const game = await mountFocused(markup('touch-controls="on"'));
    const isInert = () =>
      ['board', 'hud', 'touch-controls'].map((name) => !!part(game, name).closest('[inert]'));
    await openMenu(game);
    expect([part(game, 'dialog').localName, ...isInert()]).to.eql(['dialog', true, true, true]);
    await press('Escape');
    expect(isInert()).to.eql([false, false, false]);
  });

  it('never leaves an action without a key', async () => {
    const game = await mountFocused(markup(`keys='{"pause": []}'`));
    await openMenu(game);
    await pick(game, 'Pause', '+');
    await press('KeyR');
    expect([offered(game, 'Pause'), offered(game, 'Restart')]).to.eql([['Restart needs that key'], ['R']]);
  });

  it('is gone where it is disallowed', async () => {
    expect(has(await mountFocused(markup('disallow="menu"')), 'menu')).to.equal(false);
  });
});

describe('choices', () => {
  it('lead to modern Tetris in two presses, and are remembered', async () => {
    const markup = '<tetris-game choices="all" storage-key="choices"></tetris-game>';
    const game = await mountFocused(markup);
    await openMenu(game);
    await pick(game, 'Rules', 'Modern');
    expect([game.options.rules, game.rules, has(game, 'menu-sheet')]).to.eql(['modern', 'classic', true]);
    game.remove();
    expect((await mountFocused(markup)).options.rules).to.equal('modern');
  });

  it('wait during a game, until the player asks for a new one', async () => {
    const game = await mountFocused('<snake-game choices="size speed"></snake-game>');
    game.input('up');
    await openMenu(game);
    await pick(game, 'Speed', '2×');
    await click(dialogButton(game, 'close'));
    expect([game.status, game.options.speed]).to.eql(['paused', 1]);
    await openMenu(game);
    await pick(game, 'Size', '20×20');
    expect([game.status, game.options.cols]).to.eql(['paused', 16]);
    await click(dialogButton(game, 'new-game'));
    expect([game.status, game.options.cols, game.options.speed]).to.eql(['ready', 20, 1]);
  });

  it('disable what the engine refuses, and what would make no difference', async () => {
    const game = await mountFocused('<tetris-game choices="all" board="###....###"></tetris-game>');
    const errors = listen(game, ['error']);
    await openMenu(game);
    expect(offered(game, 'Mode')).to.eql(['Endless', 'Marathon', 'Sprint', 'Ultra']);
    expect([fieldOf(game, 'Level').disabled, offered(game, 'Skill')]).to.eql([false, []]);
    await pick(game, 'Mode', 'Sprint');
    await pick(game, 'Rival', 'Computer');
    expect([fieldOf(game, 'Level').disabled, offered(game, 'Skill').length]).to.eql([true, 4]);
    expect(errors).to.eql([]);
  });

  for (const tag of ['snake-game', 'tetris-game']) {
    it(`move nothing in the menu of <${tag}>`, async () => {
      const game = await mountFocused(`<${tag} choices="all"></${tag}>`);
      await openMenu(game);
      const choices = () => [...game.shadowRoot.querySelectorAll('[part~=choice]:not(details *)')];
      const places = () =>
        choices()
          .map((it) => it.getBoundingClientRect())
          .map(({ x, y }) => [x, y])
          .join(' ');
      for (const name of ['Mode', 'Rival', 'Size', 'Speed']) {
        const text = offered(game, name).at(-1);
        choices()
          .find((it) => textOf(it) === text)
          .scrollIntoView({ block: 'center' });
        const before = places();
        await pick(game, name, text);
        await settle(game);
        expect(places(), name).to.equal(before);
      }
    });
  }

  it("lead back to the page's own settings", async () => {
    const game = await mountFocused(
      '<snake-game choices="all" mode="maze" storage-key="choices"></snake-game>',
    );
    await openMenu(game);
    await pick(game, 'Mode', 'Portal');
    await pick(game, 'Speed', '2×');
    await click(dialogButton(game, 'reset-choices'));
    expect(game.options).to.include({ mode: 'maze', speed: 1 });
  });

  it('offer no `field` rules with "all", and give a peaceful game an end', async () => {
    const game = await mountFocused('<snake-game choices="all"></snake-game>');
    await openMenu(game);
    expect(offered(game, 'Rules')).to.eql(['Classic', 'Modern']);
    await pick(game, 'Mode', 'Peaceful');
    expect(game.options.timeLimit).to.equal(120);
    await pick(game, 'Mode', 'Endless');
    expect(game.options.timeLimit).to.equal(null);
  });

  it('list only the keys that work under the rules in force', async () => {
    const game = await mountFocused('<tetris-game choices="rules"></tetris-game>');
    await openMenu(game);
    expect(namesOf(game)).to.not.include('Hold');
    await pick(game, 'Rules', 'Modern');
    expect(namesOf(game)).to.include('Hold');
  });

  it('give each rule set its own levels', async () => {
    const game = await mountFocused('<snake-game choices="rules level"></snake-game>');
    await openMenu(game);
    await fill(game, 'Level', '11');
    expect(game.options.level).to.equal(11);
    await pick(game, 'Rules', 'Modern');
    const field = await fill(game, 'Level', '11');
    expect([game.options.level, field.validity.rangeOverflow]).to.eql([1, true]);
  });

  it('take whatever else the page names, and say when that is refused', async () => {
    const game = await mountFocused('<tetris-game choices="seed pieces" rival="bot"></tetris-game>');
    await openMenu(game);
    await fill(game, 'Seed', 'warp');
    const field = await fill(game, 'Piece limit', '5');
    expect([game.options.seed, game.options.pieces]).to.eql(['warp', null]);
    expect(field.validationMessage).to.equal('That does not go with the other choices');
  });

  it('are no way round a disallowed restart', async () => {
    const game = await mountFocused('<snake-game choices="all" disallow="restart"></snake-game>');
    game.input('up');
    await openMenu(game);
    expect([namesOf(game).includes('Rules'), has(game, 'restart')]).to.eql([false, false]);
  });
});

describe("Tetris's menu", () => {
  it('changes the handling of the game in progress, which still verifies, and has a place to try it', async () => {
    const game = await mountFocused('<tetris-game rules="modern" seed="a"></tetris-game>');
    game.input('hard-drop');
    const { state } = game;
    await openMenu(game);
    await fill(game, 'Repeat after (DAS, ms)', '100');
    await fill(game, 'Repeat every (ARR, ms)', '0');
    await until(() => has(game, 'trial'));
    part(game, 'trial').focus();
    const column = () => Math.floor(part(game, 'trial').querySelector('path').getBBox().x);
    await keyDown('ArrowLeft');
    await pass(60);
    expect(column()).to.equal(2);
    await pass(80);
    expect(column()).to.equal(0);
    await keyUp('ArrowLeft');
    expect([game.state, game.options.das]).to.eql([state, 100]);
    const expected = { game: 'tetris-game', options: { rules: 'modern', seed: 'a' } };
    expect((await verifyInNode(game.recording, expected)).score).to.equal(game.score);
  });

  it('gives each of two people their own handling', async () => {
    const game = await mountFocused('<tetris-game rules="modern" rival="human"></tetris-game>');
    const { das } = game.options;
    await openMenu(game);
    await fill(game, 'Player 2: Repeat after (DAS, ms)', '60');
    expect(game.options).to.include({ das, das2: 60 });
  });

  it('keeps keys apart by rule set, and binds those of a second player', async () => {
    const game = await mountFocused('<tetris-game choices="rules rival" sequence="O"></tetris-game>');
    await openMenu(game);
    await pick(game, 'Drop', '↓');
    await press('Space');
    expect([offered(game, 'Drop'), offered(game, 'Pause')]).to.eql([['Space'], ['↓', 'P', 'Esc']]);
    await pick(game, 'Rules', 'Modern');
    expect(offered(game, 'Soft drop')).to.eql(['↓']);
    await pick(game, 'Rival', 'Friend');
    await pick(game, 'Player 2: Left', '←');
    await press('KeyJ');
    game.start();
    await until(() => !has(game, 'menu-sheet'));
    await press('KeyJ');
    expect(game.state.rival.active.cells[0].x).to.equal(3);
  });
});

describe("Traffic Jam's menu", () => {
  it('stays open when the puzzle that was chosen has been generated', async () => {
    const game = await mountInRealTime('traffic-jam', { choices: 'all' });
    await openMenu(game);
    const dealt = listen(game, ['ready']);
    await pick(game, 'Difficulty', 'Easy');
    await until(() => dealt.length > 0);
    await game.updateComplete;
    expect(has(game, 'menu-sheet')).to.equal(true);
  });
});
