// All the recipes are the same app. Each page has `show(props)`, and `show(null)` to unmount it.
import assert from 'node:assert/strict';

const read = (page, ...names) =>
  page.$eval('snake-game', (game, names) => names.map((name) => game[name]), names);
const show = (page, props) => page.evaluate((props) => window.show(props), props);

async function endings(page, count) {
  await page.waitForFunction(
    (count) => document.querySelector('output').value.match(/\w+/g)?.length >= count,
    {},
    count,
  );
  return page.$eval('output', (output) => output.value);
}

export async function testSnakeApp(t, page) {
  await t.test('sets attributes and properties', async () => {
    await show(page, { speed: 2 });
    assert.deepEqual(await read(page, 'cols', 'cellSize', 'speed', 'labels'), [
      12,
      16,
      2,
      { score: 'Apples' },
    ]);
    const stat = await page.waitForSelector('snake-game >>> [part~=score]');
    assert.match(await stat.evaluate((stat) => stat.textContent), /Apples/);
  });

  await t.test('keeps the game when it renders again', async () => {
    await page.$eval('snake-game', (game) => (game.input('up'), game.pause()));
    const [before] = await read(page, 'recording');
    await show(page, { speed: 3 });
    const [status, speed, after] = await read(page, 'status', 'speed', 'recording');
    assert.deepEqual([status, speed, after.options.seed], ['paused', 3, before.options.seed]);
  });

  await t.test('goes back to the default when a prop is dropped', async () => {
    await show(page, {});
    assert.deepEqual(await read(page, 'status', 'speed'), ['paused', 1]);
  });

  await t.test('hears an event once', async () => {
    await show(page, { speed: 10 });
    await page.$eval('snake-game', (game) => game.resume());
    assert.equal(await endings(page, 1), 'wall');
  });

  await t.test('calls a method through a ref', async () => {
    await page.click('button');
    assert.deepEqual(await read(page, 'status'), ['ready']);
  });

  await t.test('stops a running game on unmounting, and mounts afresh', async () => {
    await show(page, { speed: 0.1 });
    const old = await page.$('snake-game');
    assert.equal(await old.evaluate((game) => (game.input('up'), game.status)), 'playing');
    await show(page, null);
    assert.deepEqual(await old.evaluate((game) => [game.isConnected, game.status]), [false, 'paused']);
    await show(page, { speed: 10 });
    await page.$eval('snake-game', (game) => game.input('up'));
    assert.equal(await endings(page, 1), 'wall');
  });
}
