import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSocketServer } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { Match, snake, verify } from '../../../dist/engines.js';
import { folderWith, jsonLines, run, start } from '../run.js';

/** A busy machine must not make a sound bot lose on time. */
const PATIENT = ['--timeout', '60000'];

async function play(words, files) {
  const { code, out, err, cwd } = await run(['tournament', '--games', '2', ...words, '--json'], { files });
  assert.deepEqual([code, err], [0, '']);
  const read = (file) => readFileSync(join(cwd, file), 'utf8');
  return { ...JSON.parse(out), read };
}

/** Serves on loopback for the length of a test, and resolves to the port. */
async function listen(t, server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    server.closeAllConnections?.();
    server.close();
  });
  return server.address().port;
}

async function battlesnake(t, answer) {
  const server = createServer(async (request, response) =>
    answer(request.url, await json(request), response),
  );
  return `http://127.0.0.1:${await listen(t, server)}`;
}

describe('skills', () => {
  for (const game of ['snake', 'tetris']) {
    it(`play ${game} alike on one core and on two, and leave recordings that verify`, async () => {
      const words = [game, 'easy', 'hard', 'medium'];
      const [one, two] = [await play([...words, '--jobs', '1']), await play([...words, '--jobs', '2'])];
      assert.deepEqual(one.games, two.games);
      assert.equal(one.games.length, 6);
      assert.deepEqual(
        one.standings.map(({ bot }) => bot),
        ['hard', 'medium', 'easy'],
      );
      for (const { file, bots, winner, scores } of one.games) {
        const { result, score } = verify(one.read(file));
        assert.deepEqual([result.won, score], [winner === bots[0], scores[0]]);
      }
    });
  }

  it('never write into a folder that has files', async () => {
    const { code, err } = await run('tournament snake easy hard --out old', { files: { 'old/1.json': '' } });
    assert.equal(code, 2);
    assert.match(err, /old: The folder is not empty/);
  });
});

describe('a module', () => {
  it('sees its own side first from either seat, and never the seed', async () => {
    const source = `import { appendFileSync } from 'node:fs';
      export default async (state, { options }) => {
        if (!state.steps) appendFileSync('seen', JSON.stringify({ state, options }) + '\\n');
      };`;
    const { games, read } = await play(['snake', 'a.mjs', 'hard', '--jobs', '1', ...PATIENT], {
      'a.mjs': source,
    });
    const { state } = new Match(snake, JSON.parse(read(games[0].file)).options);
    const seen = jsonLines(read('seen'));
    assert.deepEqual(
      seen.map((it) => it.state.body),
      [state.body, state.rival.body],
    );
    assert.deepEqual(
      seen.map((it) => it.state.rival.body),
      [state.rival.body, state.body],
    );
    assert.deepEqual([seen[0].options.rules, seen[0].options.seed], ['modern', undefined]);
    assert.deepEqual(
      games.map(({ winner, reason }) => [winner, reason]),
      [
        ['hard', 'wall'],
        ['hard', 'knockout'],
      ],
    );
  });

  it('places Tetris pieces where it chose, at the pace of --pps', async () => {
    const source = `let chosen = [];
      export default ({ board }, { placements }) => {
        if (chosen.some(({ x, y }) => board[y][x] === '.')) throw new Error('The piece is elsewhere');
        chosen = placements.at(-1).cells;
        return placements.at(-1).actions;
      };`;
    const words = ['tetris', 'a.mjs', 'easy', '--pps', '2.5', '--option', 'time-limit=3', ...PATIENT];
    const { games, read } = await play(words, { 'a.mjs': source });
    assert.deepEqual(
      games.flatMap(({ faults }) => faults),
      [null, null, null, null],
    );
    assert.equal(verify(read(games[0].file)).state.pieces, 7);
  });
});

describe('a bot at fault loses, with the reason', () => {
  const module = (source) => ['a.mjs', source];
  const command = (source) => [`"${process.execPath}" a.mjs`, source];
  const says = (...messages) =>
    command(
      `${messages.map((it) => `console.log('${JSON.stringify(it)}');`).join('')} process.stdin.resume();`,
    );
  const [info, ready] = [{ type: 'info' }, { type: 'ready' }];

  for (const [game, [bot, source], fault] of [
    ['snake', module('\nexport default () => nothing;'), /^threw ReferenceError.*\(a.mjs, line 2\)$/],
    ['snake', module('export default ('), /^could not be loaded: SyntaxError/],
    ['snake', module('export default 1;'), /^has no function/],
    ['snake', module('export default () => process.exit(3);'), /^exited with code 3$/],
    ['snake', module('export default () => { for (;;); };'), /^gave no answer in 300 ms$/],
    ['snake', module("export default () => 'north';"), /^gave "north", not up/],
    ['tetris', module("export default () => ['2:left'];"), /^gave "2:left", which is no action/],
    ['tetris', module("export default () => ['hard-drop', 'left'];"), /^gave more actions after its drop$/],
    [
      'tetris',
      command("console.log('Hello'); process.stdin.resume();"),
      /^sent a line that is not JSON: "Hello"$/,
    ],
    ['tetris', command("throw new Error('Broken');"), /^exited with code 1: Error: Broken$/],
    ['tetris', says(info, { type: 'error', reason: 'unsupported_rules' }), /"unsupported_rules"$/],
    ['tetris', says(info, ready), /^gave no answer in 300 ms$/],
    ['tetris', says(info, ready, { type: 'suggestion', moves: [{}] }), /^suggested an illegal move/],
  ]) {
    it(fault.source, async () => {
      const limit = fault.source.includes('300') ? ['--timeout', '300'] : PATIENT;
      const { games } = await play([game, bot, 'easy', ...limit], { 'a.mjs': source });
      games.forEach(({ winner, reason, faults }, seat) => {
        assert.deepEqual([winner, reason], ['easy', 'forfeit']);
        assert.match(faults[seat], fault);
      });
    });
  }
});

it('a Tetris Bot Protocol command is kept in step, also when garbage rises', async () => {
  const files = { 'bot.mjs': readFileSync(new URL('tbp-bot.js', import.meta.url)) };
  const bot = `"${process.execPath}" bot.mjs heard`;
  const words = ['tetris', bot, 'expert', '--pps', '1', '--think', '0', '--jobs', '1', ...PATIENT];
  const { games, read } = await play(words, files);
  assert.deepEqual(
    games.map(({ reason }) => reason),
    ['top-out', 'knockout'],
  );
  const heard = jsonLines(read('heard'));
  const order = /^(rules start suggest (play (new_piece )+suggest |stop start suggest )+stop quit ){2}$/;
  assert.match(heard.map(({ type }) => `${type} `).join(''), order);

  const starts = heard.filter(({ type }) => type === 'start');
  const [{ board, queue, randomizer, ...rest }] = starts;
  assert.deepEqual(heard[0], { type: 'rules', randomizer: 'seven_bag' });
  assert.deepEqual(rest, { type: 'start', hold: null, combo: 0, back_to_back: false });
  assert.deepEqual(board, Array(40).fill(Array(10).fill(null)));
  assert.equal([...queue, ...randomizer.bag_state].sort().join(''), 'IJLOSTZ');
  assert.ok(starts.some(({ board }) => board[0].includes('G')));
});

describe('a Battlesnake server', () => {
  it('gets one game at a time, with y upward', async (t) => {
    const heard = [];
    const url = await battlesnake(t, (path, body, response) => {
      heard.push({ path, ...body });
      const [head, neck] = body.you.body;
      response.end(JSON.stringify({ move: neck.y > head.y ? 'right' : 'up' }));
    });
    const { games, read } = await play(['snake', `${url}/mine/`, 'hard', '--jobs', '2', ...PATIENT]);
    const paths = heard.map(({ path }) => path.replace('/mine/', ' ')).join('');
    assert.match(paths, /^( start( move)+ end){2}$/);

    const { state } = new Match(snake, JSON.parse(read(games[0].file)).options);
    const flip = (cells) => cells.map(({ x, y }) => ({ x, y: 10 - y }));
    const [{ game, turn, board, you }] = heard;
    assert.deepEqual(
      [turn, game.timeout, game.ruleset.name, board.width, board.height],
      [0, 500, 'standard', 11, 11],
    );
    assert.deepEqual(
      board.snakes.map(({ body }) => body),
      [flip(state.body), flip(state.rival.body)],
    );
    assert.deepEqual([board.food, you.head, you.length], [flip(state.apples), you.body[0], 3]);
    assert.deepEqual(you, board.snakes[0]);

    const moves = heard.filter((it) => it.path.endsWith('move') && it.game.id === game.id);
    assert.deepEqual(
      moves.map(({ turn }) => turn),
      [...moves.keys()],
    );
    const [before, after] = moves.map(({ you }) => you.head);
    assert.equal(after.x - before.x + after.y - before.y, 1);
    const end = heard.find(({ path }) => path.endsWith('end'));
    assert.deepEqual(
      end.board.snakes.map(({ id }) => id),
      ['rival'],
    );
  });

  for (const [answer, fault] of [
    [(response) => response.writeHead(307, { location: '/other' }).end(), /status 307$/],
    [(response) => response.end('<html>'), /"<html>", not JSON with a move$/],
    [(response) => response.end('x'.repeat(200_000)), /more than 100000 bytes$/],
    [(response) => response.destroy(), /^could not be reached/],
    [() => {}, /^gave no answer in 300 ms$/],
  ]) {
    it(`loses: ${fault.source}`, async (t) => {
      const url = await battlesnake(t, (path, _, response) =>
        path === '/move' ? answer(response) : response.end(),
      );
      const limit = fault.source.includes('300 ms') ? ['--timeout', '300'] : PATIENT;
      const { games } = await play(['snake', url, 'easy', ...limit]);
      assert.match(games[0].faults[0], fault);
    });
  }
});

describe('no process is left', { skip: process.platform === 'win32' }, () => {
  /** Plays two games with a bot that starts a process of its own. All four hold a connection for as long as they live. */
  async function startWithChildren(t, botsMove) {
    const closed = [];
    const server = createSocketServer();
    const allRunning = new Promise((resolve) =>
      server.on('connection', (socket) => {
        if (closed.push(once(socket.resume(), 'close')) === 4) resolve();
      }),
    );
    const connect = `require('node:net').connect(${await listen(t, server)}, '127.0.0.1', CONNECTED)`;
    const cwd = folderWith({
      'child.cjs': connect.replace('CONNECTED', '() => console.log()'),
      'bot.cjs': `const { stdout } = require('node:child_process').spawn(process.execPath, ['child.cjs']);
        process.on('SIGTERM', () => {});
        module.exports = () => new Promise((resolve) => stdout.on('data', () => ${connect.replace('CONNECTED', 'resolve')}))
          .then(() => { ${botsMove} });`,
    });
    const tournament = start(
      ['tournament', 'snake', 'bot.cjs', 'easy', '--games', '2', '--jobs', '2', ...PATIENT],
      { cwd },
    );
    await allRunning;
    return { ...tournament, allClosed: Promise.all(closed) };
  }

  it('after the last game', { timeout: 120_000 }, async (t) => {
    const { result, allClosed } = await startWithChildren(t, "return 'north';");
    assert.equal((await result).code, 0);
    await allClosed;
  });

  for (const [signal, code] of [
    ['SIGINT', 130],
    ['SIGKILL', null],
  ]) {
    it(`after ${signal}`, { timeout: 120_000 }, async (t) => {
      const { child, result, allClosed } = await startWithChildren(t, 'for (;;);');
      child.kill(signal);
      assert.equal((await result).code, code);
      await allClosed;
    });
  }
});

it('Ctrl-C prints the results so far', { skip: process.platform === 'win32' }, async (t) => {
  const ids = new Set();
  const url = await battlesnake(t, (_, { game }, response) =>
    ids.add(game.id).size < 2 ? response.end() : child.kill('SIGINT'),
  );
  const { child, result } = start(['tournament', 'snake', url, 'easy', ...PATIENT]);
  const { out, err } = await result;
  assert.match(out, /^easy +1 +0 +0 +100 +21 to 100$/m);
  assert.equal(err, 'arcade-elements: Stopped after 1 of 20 games\n');
});
