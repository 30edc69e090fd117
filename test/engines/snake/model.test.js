import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Random } from '../../../src/core/random.js';
import { Direction } from '../../../src/games/snake/rules/direction.js';
import { Item } from '../../../src/games/snake/rules/item.js';
import { GameState, Level } from '../../../src/games/snake/rules/level.js';
import { Snake } from '../../../src/games/snake/rules/snake.js';
import { ARROWS, cells, key } from './play.js';

const refused = { name: 'GameError', code: 'bad-option' };

/** Hands out the given numbers, and notes the bounds that it was asked for. */
function scripted(...numbers) {
  const bounds = [];
  return { bounds, nextInt: (bound) => (bounds.push(bound), numbers.shift()) };
}

function play(level, ...directions) {
  for (const direction of directions) {
    level.snake.changeDir(direction);
    level.updateOneStep();
  }
}

test('Direction and GameState have their members', () => {
  assert.deepEqual(Direction, { UP: 'up', DOWN: 'down', LEFT: 'left', RIGHT: 'right' });
  assert.deepEqual(Object.keys(GameState), ['PLAYING', 'LOST']);
});

test('an item starts at (25, 25) and says where it is', () => {
  assert.equal(`${new Item()}`, 'The item is located at position (25, 25)');
  assert.equal(`${new Item(3, 0)}`, 'The item is located at position (3, 0)');
});

test('setNewLocation changes both coordinates or neither', () => {
  const item = new Item(1, 2);
  item.setNewLocation(-1, 5);
  item.setNewLocation(5, -1);
  assert.equal(key(item), '1,2');
  item.setNewLocation(0, 0);
  assert.equal(key(item), '0,0');
});

test('a snake starts at (20, 20), 4 long, heading down', () => {
  const { head, body, length, direction } = new Snake();
  assert.deepEqual([head, length, direction], [{ x: 20, y: 20 }, 4, 'down']);
  assert.deepEqual(body, cells([20, 20], [20, 19], [20, 18], [20, 17]));
});

test('the body forms upward, then leftward, then downward', () => {
  assert.deepEqual(new Snake(0, 3).body, cells([0, 3], [0, 2], [0, 1], [0, 0]));
  assert.deepEqual(new Snake(5, 1).body, cells([5, 1], [5, 0], [4, 0], [3, 0]));
  assert.deepEqual(new Snake(2, 0).body, cells([2, 0], [1, 0], [0, 0], [0, 1]));
  assert.deepEqual(new Snake(1, 0).body, cells([1, 0], [0, 0], [0, 1], [0, 2]));
});

test('a head at (0, 0), (0, 1) or (0, 2) is refused', () => {
  for (const y of [0, 1, 2]) assert.throws(() => new Snake(0, y), refused);
});

test('changeDir ignores the opposite, and every segment follows the one before', () => {
  const snake = new Snake(5, 5);
  snake.changeDir('up');
  snake.move();
  snake.changeDir('left');
  snake.move();
  assert.deepEqual(snake.body, cells([4, 6], [5, 6], [5, 5], [5, 4]));
});

test('increaseLength adds a segment on the tail, which shows one move later', () => {
  const snake = new Snake(5, 5);
  snake.increaseLength();
  assert.deepEqual(snake.body.slice(3), cells([5, 2], [5, 2]));
  snake.move();
  assert.deepEqual(snake.body.slice(3), cells([5, 3], [5, 2]));
});

test('a snake grows beyond 5,000', () => {
  const snake = new Snake();
  for (let i = 0; i < 6000; i++) {
    snake.increaseLength();
    snake.move();
  }
  assert.deepEqual([snake.length, new Set(snake.body.map(key)).size, snake.hitSelf()], [6004, 6004, false]);
});

test('a snake moves, grows and hits itself as a plain list of cells does', () => {
  const offsets = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
  const property = fc.property(fc.array(fc.constantFrom(...ARROWS, 'grow'), { size: 'large' }), (deeds) => {
    const snake = new Snake(1, 3);
    let { body } = snake;
    for (const deed of deeds) {
      if (deed === 'grow') {
        snake.increaseLength();
        body.push(body.at(-1));
      } else {
        snake.changeDir(deed);
        snake.move();
        const [dx, dy] = offsets[snake.direction];
        body = [{ x: body[0].x + dx, y: body[0].y + dy }, ...body.slice(0, -1)];
      }
      assert.equal(snake.hitSelf(), body.slice(1).map(key).includes(key(body[0])));
    }
    assert.deepEqual(snake.body, body);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('changing what head and body return leaves the snake alone', () => {
  const snake = new Snake();
  snake.head.x = snake.body[0].y = 0;
  assert.deepEqual(snake.head, { x: 20, y: 20 });
});

test('a level has the default snake and item, and draws nothing for them', () => {
  const { snake, item, gameState } = new Level(26, 26, scripted());
  assert.deepEqual([key(snake.head), key(item), gameState], ['20,20', '25,25', GameState.PLAYING]);
});

test('where the defaults do not fit, the snake is centred and the item drawn', () => {
  const { snake, item } = new Level(25, 10, scripted(1, 2));
  assert.deepEqual([key(snake.head), key(item)], ['12,5', '1,2']);
});

test('on the item the snake grows, and x then y are drawn until the cell is off the snake', () => {
  const random = scripted(20, 21, 20, 18, 7, 9);
  const level = new Level(30, 40, random);
  level.item.setNewLocation(20, 21);
  level.updateOneStep();
  assert.deepEqual([level.snake.length, key(level.item)], [5, '7,9']);
  assert.deepEqual(random.bounds, [30, 40, 30, 40, 30, 40]);
});

test('a wall loses; after that nothing moves, and the map still works', () => {
  const level = new Level(4, 4, scripted(0, 3));
  assert.equal(level.generateMap().join('/'), '0,1,1,0/0,0,1,0/0,0,1,0/-1,0,0,0');
  play(level, 'down', 'down', 'down');
  assert.deepEqual([level.gameState, key(level.snake.head)], [GameState.LOST, '2,4']);
  assert.equal(level.generateMap().join('/'), '0,0,0,0/0,0,1,0/0,0,1,0/-1,0,1,0');
});

test('the cell that the tail leaves is free, unless the snake has just grown', () => {
  const level = new Level(50, 50, new Random(1));
  play(level, 'left', 'up', 'right');
  assert.equal(level.gameState, GameState.PLAYING);
  level.snake.increaseLength();
  play(level, 'down');
  assert.equal(level.gameState, GameState.LOST);
});

test('on a full board nothing happens', () => {
  const level = new Level(4, 4, new Random(1));
  const round = 'left up up left down down down right right right up up up left down down'.split(' ');
  for (let lap = 0; lap < 20; lap++) play(level, ...round);
  const { body } = level.snake;
  level.updateOneStep();
  assert.deepEqual([level.gameState, level.snake.body], [GameState.PLAYING, body]);
  assert.deepEqual(level.generateMap().flat(), Array(16).fill(1));
});

test('a snake of 39,000 segments plays on 200 by 200', () => {
  const level = new Level(200, 200, new Random(1));
  const { snake } = level;
  // Along the top row, and up and down the columns below it.
  const onward = ({ x, y }) => {
    if (y === 0) return x ? 'left' : 'down';
    if (x % 2 === 0) return y < 199 ? 'down' : 'right';
    return y > 1 || x === 199 ? 'up' : 'right';
  };
  for (let i = 0; i < 80_000; i++) {
    if (snake.length < 39_000) snake.increaseLength();
    play(level, onward(snake.head));
  }
  assert.equal(level.gameState, GameState.PLAYING);
  assert.ok(new Set(snake.body.map(key)).size >= 39_000);
});

test('bad arguments throw a GameError', () => {
  for (const misuse of [
    () => new Item(-1, 0),
    () => new Item().setNewLocation(1.5, 2),
    () => new Snake('1', 5),
    () => new Snake().changeDir('north'),
    () => new Level(0, 10, new Random(1)),
    () => new Level(10, 1e9, new Random(1)),
    () => new Level(10, 10),
    () => new Level(10, 10, { nextInt: () => 10 }),
  ]) {
    assert.throws(misuse, refused);
  }
});
