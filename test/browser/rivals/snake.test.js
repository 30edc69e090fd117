import { expect } from '@open-wc/testing';
import {
  colorAt,
  GAMES,
  has,
  keys,
  mountFocused,
  pass,
  pictureOf,
  settle,
  stat,
  textOf,
  tick,
} from '../harness.js';
import { expectReproducible, reload } from './keep.js';

const [{ finish }] = GAMES;
const colorOf = (game, { x, y }) => colorAt(game, x + 0.5, y + 0.5);

/** Steers to apples by the arrow keys, until `done`. */
async function forage(game, done) {
  const back = { Up: 'down', Down: 'up', Left: 'right', Right: 'left' };
  while (!done()) {
    expect(game.status).not.to.equal('over');
    const { body, apples, direction, delayMs } = game.state;
    const [dx, dy] = [apples[0].x - body[0].x, apples[0].y - body[0].y];
    const ways = [dx > 0 && 'Right', dx < 0 && 'Left', dy > 0 && 'Down', dy < 0 && 'Up', 'Up', 'Left'];
    const way = ways.find((it) => it && back[it] !== direction);
    if (way.toLowerCase() !== direction) await keys(game, `Arrow${way}`);
    tick(game, delayMs);
  }
  await pass(16);
}

describe('<snake-game> for two', () => {
  it('explains both sides, counts in, and gives each its keys', async () => {
    const markup =
      '<snake-game rival="human" rules="modern" seed="a" wrap time-limit="2" storage-key="k"></snake-game>';
    let game = await mountFocused(markup);
    expect(textOf(game, 'intro')).to.match(/Player 1.*Player 2.*A.*W.*S.*D.*Steer.*←.*↑.*↓.*→/);
    await keys(game, 'Enter');
    await pass(100);
    expect([game.status, textOf(game, 'countdown')]).to.eql(['ready', '3']);
    await pass(1900);
    expect(game.state.steps).to.equal(1);
    await keys(game, 'KeyD', 'ArrowLeft');
    await pass(150);
    expect([game.state.direction, game.state.rival.direction]).to.eql(['right', 'left']);
    game = await reload(game, markup);
    await keys(game, 'Enter');
    await pass(4000);
    await expectReproducible(game);
  });

  it('takes the second side’s keys from the page', async () => {
    const game = await mountFocused(
      `<snake-game rival="human" rules="modern" seed="a" keys='{"2:left":["KeyJ"]}'></snake-game>`,
    );
    game.start();
    await keys(game, 'ArrowLeft');
    expect(game.state.rival.direction).to.equal(null);
    await keys(game, 'KeyJ');
    expect([game.state.direction, game.state.rival.direction]).to.eql([null, 'left']);
  });

  it('tells the snakes apart in one colour', async () => {
    const game = await mountFocused(
      '<snake-game rival="bot" rules="modern" seed="a" style="--arcade-snake: #f00; --arcade-rival: #f00"></snake-game>',
    );
    const shadesAlong = ([, from, to]) =>
      new Set(
        [0, 0.2, 0.4, 0.6, 0.8].map(
          (share) =>
            `${colorOf(game, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share })}`,
        ),
      ).size;
    expect(shadesAlong(game.state.body)).to.equal(1);
    expect(shadesAlong(game.state.rival.body)).to.be.above(1);
  });

  it('starts against a bot with the first arrow, and shows its score', async () => {
    const markup =
      '<snake-game rival="bot" skill="hard" mode="peaceful" seed="a" goal="score:2" storage-key="k"></snake-game>';
    let game = await mountFocused(markup);
    await keys(game, 'KeyA');
    while (!game.state.rival.score) await pass(250);
    expect([stat(game, 'you'), stat(game, 'rival')]).to.eql([`${game.score}`, '1']);
    game = await reload(game, markup);
    await keys(game, 'Enter');
    finish(game);
    expect(game.result).to.include({ won: false, reason: 'goal' });
    await expectReproducible(game);
  });
});

describe('<snake-game> in a race', () => {
  it('shows the best run as a faint snake, and the lead', async () => {
    const markup = '<snake-game rival="best" seed="a" wrap time-limit="20" storage-key="k"></snake-game>';
    let game = await mountFocused(markup);
    expect([has(game, 'lead'), game.state.rival]).to.eql([false, undefined]);
    const [start] = game.state.body;
    const [apple] = game.state.apples;
    await forage(game, () => game.score);
    finish(game);
    await pass(1000);
    game.restart();
    await settle(game);
    expect(stat(game, 'lead')).to.equal('0');
    // Along a line that misses the apple.
    await keys(game, start.y === apple.y ? 'ArrowUp' : apple.x > start.x ? 'ArrowLeft' : 'ArrowRight');
    while (!game.state.rival.score) await pass(250);
    await pass(16);
    expect(stat(game, 'lead')).to.equal('-1');
    const [head] = game.state.rival.body;
    expect(colorOf(game, head)).not.to.eql(colorOf(game, { x: (head.x + 8) % 16, y: head.y }));
    game = await reload(game, markup);
    game.resume();
    finish(game);
    await expectReproducible(game, { raced: true });
  });
});

describe('<snake-game> modes', () => {
  it('gives each a board of its own, unless the page colours it', async () => {
    const game = await mountFocused('<snake-game seed="a" style="--arcade-grid: transparent"></snake-game>');
    const countColors = async () => {
      const colors = new Set();
      for (game.mode of ['endless', 'portal', 'maze', 'peaceful']) {
        await settle(game);
        colors.add(`${colorAt(game, 0.5, 0.5)}`);
      }
      return colors.size;
    };
    expect(await countColors()).to.equal(4);
    game.style.setProperty('--arcade-board', '#123');
    expect(await countColors()).to.equal(1);
  });

  for (const mode of ['portal', 'maze', 'peaceful']) {
    it(`plays, saves and verifies ${mode}, and ranks a goal by time`, async () => {
      const markup = `<snake-game mode="${mode}" seed="a" wrap goal="score:3" storage-key="k" style="--arcade-wall: #000"></snake-game>`;
      let game = await mountFocused(markup);
      await forage(game, () => game.score === 2);
      expect(stat(game, 'goal')).to.equal('2/3');
      await pass(100);
      if (mode === 'maze') expect(colorOf(game, game.state.walls[0])).to.eql([0, 0, 0]);
      game = await reload(game, markup);
      await keys(game, 'Enter');
      await forage(game, () => game.score === 3);
      expect(stat(game, 'best')).to.match(/^0:\d\d\.\d{3}$/);
      expect(textOf(game, 'dialog')).to.match(/Time.*Length4/);
      await expectReproducible(game);
    });
  }

  it('draws nothing between the two ends of a portal', async () => {
    const game = await mountFocused(
      '<snake-game mode="portal" seed="a" wrap style="--arcade-grid: transparent; --arcade-board: #fff"></snake-game>',
    );
    await forage(game, () => game.score);
    game.pause();
    await pass(500);
    const { body, apples } = game.state;
    const isFar = (x, y) => [...body, ...apples].every((cell) => Math.hypot(cell.x - x, cell.y - y) > 1.5);
    for (let share = 0; share < 1; share += 0.1) {
      const [x, y] = ['x', 'y'].map((axis) => body[0][axis] + share * (body[1][axis] - body[0][axis]));
      expect(`${colorOf(game, { x, y })}` === '255,255,255' || !isFar(x, y)).to.equal(true);
    }
    expect(Math.hypot(body[0].x - body[1].x, body[0].y - body[1].y)).to.be.above(4);
  });

  it('takes pictures for the apple, the head and the board', async () => {
    const game = await mountFocused('<snake-game seed="a"></snake-game>');
    const pictures = new Set([pictureOf(game)]);
    for (const name of ['apple', 'head', 'board']) {
      game.style.setProperty(`--arcade-${name}-image`, '"W"');
      game.restart();
      await settle(game);
      pictures.add(pictureOf(game));
    }
    expect(pictures.size).to.equal(4);
  });
});
