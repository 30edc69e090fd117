import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { formatRecording, Match, parseRecording, snake, tetris, trafficJam } from 'arcade-elements/engines';
import { count, counting, refusal, startCup } from './contests.js';
import { emptyDatabase } from './databases.js';
import { ADMIN } from './start.js';

describe('a ticket', () => {
  it('has a seed of its own, which the contest does not tell', async (t) => {
    const cup = await startCup(t, { options: { timeLimit: 60 }, period: 'day', attempts: 3 });
    assert.deepEqual((await cup.call('GET /contests/cup')).body, {
      game: 'counting-game',
      options: { timeLimit: 60 },
      period: { id: '2027-01-06', endsAt: '2027-01-07T00:00:00.000Z' },
      ranking: 'highest',
      name: null,
      attemptsLeft: 3,
    });
    const first = await cup.ticket();
    const second = await cup.ticket(first.player);
    assert.equal(second.player, first.player);
    assert.notEqual(second.options.seed, first.options.seed);
    assert.notEqual((await cup.ticket('made-up')).player, 'made-up');
  });

  it('shares its seed for one period with sameSeed', async (t) => {
    const cup = await startCup(t, { sameSeed: true, period: 'day' });
    const { seed } = (await cup.ticket()).options;
    assert.equal((await cup.ticket()).options.seed, seed);
    cup.clock.ms += 86_400_000;
    assert.notEqual((await cup.ticket()).options.seed, seed);
  });

  it('is used once, and the same request gets the same answer', async (t) => {
    const cup = await startCup(t);
    const ticket = await cup.ticket();
    const line = count(ticket.options, 3);
    const first = await cup.send(ticket, line);
    assert.deepEqual([first.status, first.body], [201, { id: first.body.id, score: 3, rank: 1 }]);
    await cup.play(9);
    cup.clock.ms += 3_600_000;
    for (const form of [line, parseRecording(line)]) {
      const again = await cup.send(ticket, form);
      assert.deepEqual([again.status, again.body], [201, first.body]);
    }
    assert.equal(refusal(await cup.send(ticket, count(ticket.options, 4))), '409 ticket-used');
    await cup.call(`DELETE /entries/${first.body.id}`, { token: ticket.player });
    assert.equal(refusal(await cup.send(ticket, line)), '409 ticket-used');
  });

  it('works only for its player and its contest', async (t) => {
    const cup = await startCup(t, {}, { contests: { other: { game: counting } } });
    const ticket = await cup.ticket();
    const line = count(ticket.options, 1);
    const { player } = await cup.ticket();
    assert.equal(refusal(await cup.send({ ...ticket, player }, line)), '403 bad-ticket');
    assert.equal(refusal(await cup.send({ ticket: ticket.ticket }, line)), '401 unauthorized');
    assert.equal(refusal(await cup.send({ ...ticket, ticket: 'none' }, line)), '400 bad-ticket');
    const body = { ticket: ticket.ticket, recording: line };
    const elsewhere = await cup.call('POST /contests/other/entries', { token: ticket.player, body });
    assert.equal(refusal(elsewhere), '400 bad-ticket');
  });

  it('is an attempt, also when many are asked for at once', async (t) => {
    const cup = await startCup(t, { attempts: 3, period: 'day' });
    const { player: token, attemptsLeft } = await cup.ticket();
    assert.equal(attemptsLeft, 2);
    const answers = await Promise.all([1, 2, 3, 4].map(() => cup.ticket(token)));
    const outcomes = answers.map((answer) => answer.code ?? answer.attemptsLeft).sort();
    assert.deepEqual(outcomes, [0, 1, 'no-attempts-left', 'no-attempts-left']);
    assert.equal((await cup.call('GET /contests/cup', { token })).body.attemptsLeft, 0);
    cup.clock.ms += 86_400_000;
    assert.equal((await cup.ticket(token)).attemptsLeft, 2);
  });
});

describe('a run', () => {
  it('is refused if it is unfinished, assisted, too fast, damaged or of another game', async (t) => {
    const cup = await startCup(t, {}, { limits: { runSeconds: 100 } });
    const ticket = await cup.ticket();
    const good = parseRecording(count(ticket.options, 1));
    const burst = Array.from({ length: 31 }, () => [0, 'tap', 'add']);
    for (const [recording, expected] of [
      [{ ...good, inputs: good.inputs.slice(0, -1) }, '400 unfinished'],
      [{ ...good, inputs: [[0, 'assist'], ...good.inputs] }, '400 assisted'],
      [{ ...good, inputs: [...burst, good.inputs.at(-1)] }, '400 inhumanly-fast'],
      [count({ seed: 'mine' }, 1), '400 options-differ'],
      [count({ ...ticket.options, speed: 0.5 }, 1), '400 options-differ'],
      [{ ...good, game: 'snake-game' }, '400 options-differ'],
      [count(ticket.options, 1).slice(0, -1), '400 bad-recording'],
      [count(ticket.options, 1, 100_001), '413 run-too-long'],
      [7, '400 bad-request'],
    ]) {
      assert.equal(refusal(await cup.send(ticket, recording)), expected);
    }
    assert.equal(refusal(await cup.call('POST /contests/cup/entries', { body: '{' })), '400 bad-request');
    assert.equal((await cup.send(ticket, good)).body.rank, 1);
  });

  it('is refused if it is a copy, even with a pause added', async (t) => {
    const cup = await startCup(t, { sameSeed: true });
    const { id } = await cup.play(5);
    const copy = parseRecording((await cup.call(`GET /entries/${id}/recording`)).body);
    copy.inputs.splice(1, 0, [0, 'pause'], [0, 'resume']);
    assert.equal(refusal(await cup.send(await cup.ticket(), copy)), '409 duplicate');
  });

  it('is ranked only if it fits the time that passed, with 10 s and 5% to spare', async (t) => {
    const cup = await startCup(t);
    const reasons = [];
    for (const passedMs of [46_999, 47_000, 73_000, 73_001]) {
      const ticket = await cup.ticket();
      cup.clock.ms += passedMs;
      const { status, body } = await cup.send(ticket, count(ticket.options, 1, 60_000));
      reasons.push([status, body.rank, body.reason]);
    }
    assert.deepEqual(reasons, [
      [201, null, 'too-early'],
      [201, 1, undefined],
      [201, 1, undefined],
      [201, null, 'too-late'],
    ]);
    assert.equal((await cup.board()).total, 2);
  });

  it('is not late for the time that the server was down', async (t) => {
    const env = { DATABASE_URL: await emptyDatabase() };
    const before = await startCup(t, {}, {}, { env });
    const { clock } = before;
    const stale = await before.ticket();
    clock.ms += 60_000;
    const [prompt, slow] = [await before.ticket(), await before.ticket()];
    await before.close();
    clock.ms += 600_000;
    const cup = await startCup(t, {}, {}, { env, clock });
    const send = async (ticket) => (await cup.send(ticket, count(ticket.options, 1))).body;
    const fresh = await cup.ticket();
    clock.ms += 30_000;
    assert.equal((await send(prompt)).rank, 1);
    assert.equal((await send(stale)).reason, 'too-late');
    assert.equal((await send(fresh)).reason, 'too-late');
    clock.ms += 31_000;
    assert.equal((await send(slow)).reason, 'too-late');
  });

  it('counts for the period of its ticket', async (t) => {
    const cup = await startCup(t, { period: 'day' });
    cup.clock.ms = Date.UTC(2027, 0, 6, 23, 59, 58);
    const ticket = await cup.ticket();
    cup.clock.ms += 5000;
    const { id } = (await cup.send(ticket, count(ticket.options, 2), 'Ada')).body;
    assert.deepEqual(await cup.board(), { total: 0, entries: [] });
    for (const query of ['?period=2027-01-06', '?period=previous', `?around=${id}`])
      assert.deepEqual(await cup.rows(query), ['1 Ada 2']);
  });
});

describe('the built-in games', () => {
  it('Snake is ranked by its score', async (t) => {
    const cup = await startCup(t, { game: 'snake-game', options: { rules: 'modern', timeLimit: 2 } });
    const ticket = await cup.ticket();
    const match = new Match(snake, ticket.options);
    match.start();
    match.advance(2000);
    const { body } = await cup.send(ticket, match.recording);
    assert.deepEqual([body.score, body.rank], [match.score, 1]);
    assert.equal(
      (await cup.call(`GET /entries/${body.id}/recording`)).body,
      formatRecording(match.recording),
    );
  });

  it('Tetris with a goal is ranked by time, with the player’s own handling, and only if it was won', async (t) => {
    const options = { cols: 4, sequence: 'I'.repeat(50), goal: 'lines:1', timeLimit: 5 };
    const cup = await startCup(t, { game: 'tetris-game', options });
    const ranks = [];
    for (const waitMs of [900, 300, 5000]) {
      const ticket = await cup.ticket();
      const match = new Match(tetris, { ...ticket.options, das: 90 });
      match.start();
      match.advance(waitMs);
      match.input('hard-drop');
      const { rank, reason } = (await cup.send(ticket, match.recording)).body;
      ranks.push(rank ?? reason);
    }
    assert.deepEqual(ranks, [1, 1, 'not-won']);
    assert.deepEqual(
      (await cup.board()).entries.map(({ durationMs }) => durationMs),
      [300, 900],
    );
  });

  it('Traffic Jam gives everyone one puzzle, and ranks the fewest moves first', async (t) => {
    const contests = { easy: { game: 'traffic-jam', options: { difficulty: 'easy' } } };
    const options = { board: 'ooooooooBoooAABoooooooooooCCoooooooo' };
    const cup = await startCup(t, { game: 'traffic-jam', options }, { contests });
    const generated = async () => (await cup.call('POST /contests/easy/tickets')).body.options;
    assert.match((await generated()).board, /A/);
    assert.deepEqual(await generated(), await generated());
    const [first, second] = [await cup.ticket(), await cup.ticket()];
    const moves = ['B-1', 'A+4'];
    for (const [ticket, played, name] of [
      [first, ['C+1', ...moves], 'Long'],
      [second, moves, 'Short'],
    ]) {
      const match = new Match(trafficJam, ticket.options);
      for (const move of played) {
        match.input(move);
        match.advance(100);
      }
      await cup.send(ticket, match.recording, name);
    }
    assert.deepEqual(
      (await cup.board()).entries.map(({ rank, name }) => `${rank} ${name}`),
      ['1 Short', '2 Long'],
    );
  });
});

describe('limits on contests', () => {
  it('answers 429 to too many tickets, and to too much replaying', async (t) => {
    const cup = await startCup(t, {}, { limits: { ticketsPerMinute: 2, replayMsPerMinute: 1 } });
    await cup.play(1);
    assert.equal((await cup.play(2)).code, 'too-many-requests');
    assert.equal(refusal(await cup.call('POST /contests/cup/tickets')), '429 too-many-requests');
    assert.equal((await cup.call('GET /contests/cup/entries.csv', { token: ADMIN })).status, 200);
  });

  it('names the bad field of a contest', async (t) => {
    for (const [contest, message] of [
      [{ game: 'pong' }, /contests\.cup\.game: must be one of/],
      [{ game: 'snake-game', options: { cols: 1 } }, /contests\.cup\.options: cols must be/],
      [{ game: 'snake-game', options: { 'time-limit': 60 } }, /contests\.cup\.options: .*"time-limit"/],
      [{ game: 'snake-game', options: { rival: 'human' } }, /contests\.cup\.options: rival/],
      [{ options: { seed: 'daily' } }, /sameSeed/],
      [{ period: 'month' }, /contests\.cup\.period/],
      [{ timeZone: 'Mars' }, /contests\.cup\.timeZone/],
      [{ attempts: 0 }, /contests\.cup\.attempts/],
      [{ atempts: 1 }, /contests\.cup\.atempts: is not a known field/],
    ]) {
      await assert.rejects(startCup(t, contest, {}, { env: { DATABASE_URL: ':memory:' } }), message);
    }
  });
});
