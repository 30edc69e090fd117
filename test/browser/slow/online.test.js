// A room in each browser, with both players on one page. test/rooms has slow and broken networks.
import { expect, fixtureSync } from '@open-wc/testing';
import { click, keyDown, keyUp, press } from '../../support/input.js';
import { startContestServer } from '../../support/server.js';
import { button, catchWarnings, has, part, spokenBy, stub, textOf, until } from '../harness.js';

let server;

// The runner compiles the server on its first use, which is no part of any test's time.
before(() => startContestServer({}));
beforeEach(async () => (server = (await startContestServer({})).url));

async function add(tag, attributes = '') {
  const game = fixtureSync(`<${tag} server="${server}" cell-size="14" ${attributes}></${tag}>`);
  await game.updateComplete;
  return game;
}

async function clickWhenThere(game, name) {
  await until(() => button(game, name));
  await click(button(game, name));
}

describe('playing online', () => {
  it('opens a room from the menu, copies its link, and leaves for the game that was interrupted', async () => {
    const game = await add('tetris-game', 'storage-key="online"');
    let copied;
    stub(navigator.clipboard, 'writeText', async (text) => (copied = text));
    game.input('hard-drop');
    await clickWhenThere(game, 'menu');
    await clickWhenThere(game, 'play-online');
    await clickWhenThere(game, 'room-copy');
    await until(() => spokenBy(game) === 'Copied');
    expect([game.seat, new URL(copied).hash]).to.eql([1, `#tetris-game-room=${game.room}`]);
    expect([has(game, 'pause'), has(game, 'restart')]).to.eql([false, false]);
    await expect(game).to.be.accessible();
    await clickWhenThere(game, 'room-leave');
    expect([game.room, game.seat, game.status, game.state.pieces]).to.eql([null, null, 'paused', 1]);
  });

  it('gives the second player their own handling, and a key held through the countdown', async () => {
    const one = await add('tetris-game', 'room="a" rules="modern" das="2000"');
    one.start();
    await until(() => one.seat);
    const two = await add('tetris-game', 'room="a" das="1900" arr="0"');
    await until(() => textOf(two, 'room-players')?.includes('Ready'));
    two.focus();
    await press('Enter');
    await until(() => has(two, 'countdown'));
    await keyDown('ArrowLeft');
    await until(() => one.state.rival.active.cells.some(({ x }) => x === 0));
    await keyUp('ArrowLeft');
    const { rules, das, das2, arr, arr2 } = two.options;
    expect([rules, das, das2, arr, arr2]).to.eql(['modern', 2000, 1900, 33, 0]);
    expect(one.state.active.cells.some(({ x }) => x === 0)).to.equal(false);
  });

  it('tells the player and the page why a room is refused', async () => {
    const warnings = catchWarnings();
    const rules = customElements.get('snake-game').definition.rules.rules;
    stub(rules.online, 'version', 2);
    const game = await add('snake-game', 'room="a"');
    const { detail } = await new Promise((resolve) => game.addEventListener('game-error', resolve));
    await until(() => button(game, 'retry'));
    expect([detail.code, warnings.length]).to.eql(['room-failed', 1]);
    expect(part(game, 'dialog').textContent).to.include('different versions');
  });

  it('needs a server, and is not for a game for one', async () => {
    const warnings = catchWarnings();
    await fixtureSync('<snake-game room="a"></snake-game>').updateComplete;
    expect(warnings).to.eql(['<snake-game> room needs a server']);
    expect('room' in (await add('traffic-jam'))).to.equal(false);
  });
});
