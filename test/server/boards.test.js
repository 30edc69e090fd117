import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Random } from 'arcade-elements/core';
import { Calendar } from '../../server/src/contests/calendar.ts';
import { readName } from '../../server/src/contests/names.ts';
import { count, refusal, startCup } from './contests.js';
import { ADMIN } from './start.js';

describe('a board', () => {
  it('holds each player’s best, and ties share a rank', async (t) => {
    const cup = await startCup(t);
    const { token } = await cup.play(5, 'Ada');
    await cup.play(7, 'Bo');
    await cup.play(2, 'Cy');
    assert.equal((await cup.play(7, undefined, token)).rank, 1);
    const worse = await cup.play(1, undefined, token);
    assert.deepEqual([worse.rank, worse.improved], [1, false]);
    assert.deepEqual(await cup.rows(), ['1 Bo 7', '1 Ada 7', '3 Cy 2']);
    const { total, entries, own } = await cup.board('?limit=1', token);
    assert.deepEqual([total, entries.length], [3, 1]);
    assert.deepEqual(own, { id: own.id, rank: 1, name: 'Ada', score: 7, durationMs: 5000 });
  });

  it('gives the same ranks around any entry as from the top', async (t) => {
    const cup = await startCup(t);
    for (const score of [4, 9, 4, 4, 1, 4, 7, 4, 1]) await cup.play(score);
    const { entries } = await cup.board();
    assert.deepEqual(
      entries.map(({ rank }) => rank),
      [1, 2, 3, 3, 3, 3, 3, 8, 8],
    );
    for (const limit of [1, 3, 4]) {
      for (const [i, { id }] of entries.entries()) {
        const from = Math.max(0, Math.min(i - Math.floor((limit - 1) / 2), entries.length - limit));
        assert.deepEqual(
          (await cup.board(`?around=${id}&limit=${limit}`)).entries,
          entries.slice(from, from + limit),
        );
      }
    }
  });

  it('ranks large and close results as sorting them would, while entries come and go', async (t) => {
    const cup = await startCup(t, { ranking: 'fastest' });
    const random = new Random('ranks');
    const tokens = [];
    const runs = [];
    for (let i = 0; i < 30; i++) {
      const player = random.nextInt(12);
      const ticket = await cup.ticket(tokens[player]);
      tokens[player] = ticket.player;
      const durationMs = 4000 + 16 * random.nextInt(20);
      runs.push({
        player,
        durationMs,
        ...(await cup.send(ticket, count(ticket.options, 1, durationMs))).body,
      });
      if (i % 4 === 3)
        await cup.call(`DELETE /entries/${runs.splice(random.nextInt(runs.length), 1)[0].id}`, {
          token: ADMIN,
        });
    }
    const bests = [...new Set(runs.map(({ player }) => player))].map((player) => ({
      token: tokens[player],
      ms: Math.min(...runs.filter((run) => run.player === player).map((run) => run.durationMs)),
    }));
    for (const { token, ms } of bests) {
      const { total, own } = await cup.board('', token);
      assert.deepEqual([total, own.rank], [bests.length, 1 + bests.filter((other) => other.ms < ms).length]);
    }
  });

  it('refuses what it cannot answer', async (t) => {
    const cup = await startCup(t);
    for (const query of ['limit=0', 'limit=ten', 'period=monday', 'period=%00'])
      assert.equal(refusal(await cup.call(`GET /contests/cup/entries?${query}`)), '400 bad-request');
    for (const path of ['contests/constructor', 'contests/cup/entries?around=%00', 'entries/1/recording'])
      assert.equal(refusal(await cup.call(`GET /${path}`)), '404 not-found');
  });
});

describe('periods', () => {
  it('end at local midnight, also when the clocks change', () => {
    for (const [length, zone, now, id, endsAt, previous] of [
      ['day', 'Asia/Kathmandu', '2027-01-06T18:15Z', '2027-01-07', '2027-01-07T18:15Z', '2027-01-06'],
      ['day', 'Europe/Paris', '2027-03-27T23:30Z', '2027-03-28', '2027-03-28T22:00Z', '2027-03-27'],
      ['day', 'America/Sao_Paulo', '2018-11-03T12:00Z', '2018-11-03', '2018-11-04T03:00Z', '2018-11-02'],
      ['week', 'UTC', '2027-01-03T23:59Z', '2026-W53', '2027-01-04T00:00Z', '2026-W52'],
      ['week', 'America/New_York', '2024-12-30T05:00Z', '2025-W01', '2025-01-06T05:00Z', '2024-W52'],
    ]) {
      const calendar = new Calendar(length, zone);
      assert.deepEqual(calendar.periodAt(Date.parse(now)), { id, endsAt: new Date(endsAt).toISOString() });
      assert.equal(calendar.previousAt(Date.parse(now)), previous);
    }
    assert.deepEqual(new Calendar('all', 'UTC').periodAt(0), { id: 'all', endsAt: null });
  });
});

describe('names', () => {
  const read = (name) => readName(name, { refuse: ['rival'], allow: ['dick'] });

  it('keeps real names, and tidies them', () => {
    const names =
      'Zoë 李雷 محمد Scunthorpe Cassandra Dickson Hancock Fukuda Kshitij Analia Dick Sussex 👨‍👩‍👧 <b>';
    for (const name of names.split(' ')) assert.equal(read(name), name);
    assert.equal(read(' Zoe\u0308\n\u202e \0B. '), 'Zoë B.');
    assert.equal(read('\u3164\u200d '), null);
  });

  it('refuses rude and long ones', () => {
    for (const name of ['fuck', 'Sh1t head', 'f u c k', 'fu\u200bck', 'ＦＵＣＫ', 'Rival Inc'])
      assert.throws(() => read(name), { code: 'rude-name' }, name);
    for (const name of ['x'.repeat(31), `x${'\u0301'.repeat(200)}`])
      assert.throws(() => read(name), { code: 'bad-name' });
  });

  it('costs no ticket to be refused, and can be given later', async (t) => {
    const cup = await startCup(t);
    const ticket = await cup.ticket();
    assert.equal(refusal(await cup.send(ticket, count(ticket.options, 5), 'fuck')), '400 rude-name');
    await cup.send(ticket, count(ticket.options, 5));
    const { id, token } = await cup.play(1, undefined, ticket.player);
    assert.deepEqual(await cup.rows(), ['1 null 5']);
    assert.equal(
      refusal(await cup.call(`PATCH /entries/${id}`, { token, body: { name: 'fuck' } })),
      '400 rude-name',
    );
    await cup.call(`PATCH /entries/${id}`, { token, body: { name: 'Ada' } });
    assert.deepEqual(await cup.rows(), ['1 Ada 5']);
    assert.equal((await cup.ticket(token)).name, 'Ada');
  });
});

describe('moderation', () => {
  it('lets only the player or the admin change an entry, and only the admin hide it', async (t) => {
    const cup = await startCup(t);
    const { token } = await cup.play(2, 'Ada');
    const { id } = await cup.play(5, 'Ada', token);
    const other = await cup.play(3, 'Bo');
    assert.equal(refusal(await cup.call(`DELETE /entries/${id}`)), '401 unauthorized');
    assert.equal(refusal(await cup.call(`DELETE /entries/${id}`, other)), '403 forbidden');
    const change = (token, body) => cup.call(`PATCH /entries/${id}`, { token, body });
    assert.equal(refusal(await change(other.token, { name: 'X' })), '403 forbidden');
    await change(ADMIN, { hidden: true });
    assert.equal(refusal(await change(token, { hidden: false })), '403 forbidden');
    assert.deepEqual(await cup.rows(), ['1 Bo 3', '2 Ada 2']);
    assert.equal((await cup.call(`GET /entries/${id}/recording`)).status, 404);
    await change(ADMIN, { hidden: false });
    assert.deepEqual(await cup.rows(), ['1 Ada 5', '2 Bo 3']);
    assert.equal((await cup.call(`DELETE /entries/${id}`, { token })).status, 204);
    assert.equal((await cup.call(`DELETE /entries/${other.id}`, { token: ADMIN })).status, 204);
    assert.deepEqual([(await cup.board()).total, await cup.rows()], [1, ['1 Ada 2']]);
  });

  it('bans a player, and lifts the ban', async (t) => {
    const cup = await startCup(t);
    const { id, token } = await cup.play(5, 'Ada');
    const held = await cup.ticket(token);
    const { player } = (await cup.call(`GET /entries/${id}`, { token: ADMIN })).body;
    const ban = (banned, token = ADMIN) => cup.call(`PATCH /players/${player}`, { token, body: { banned } });
    await ban(true);
    assert.equal(refusal(await ban(false, token)), '403 forbidden');
    assert.deepEqual(await cup.board(), { total: 0, entries: [] });
    assert.equal((await cup.ticket(token)).code, 'banned');
    assert.equal(refusal(await cup.send(held, count(held.options, 9))), '403 banned');
    await ban(false);
    assert.deepEqual(await cup.rows(), ['1 Ada 5']);
  });

  it('has no admin without ADMIN_TOKEN', async (t) => {
    const cup = await startCup(t, {}, {}, { env: { ADMIN_TOKEN: '' } });
    for (const token of [undefined, 'undefined', ADMIN])
      assert.equal(refusal(await cup.call('GET /contests/cup/entries.csv', { token })), '403 forbidden');
  });

  it('exports CSV in which names stay text', async (t) => {
    const cup = await startCup(t);
    await cup.play(3, '=1+1');
    await cup.play(3, 'Zoë, "Z";=2');
    await cup.play(-2, '@x');
    const { id } = await cup.play(9, 'Hidden');
    await cup.call(`PATCH /entries/${id}`, { token: ADMIN, body: { hidden: true } });
    assert.equal((await cup.call('GET /contests/cup/entries.csv')).status, 401);
    const lines = async (query) =>
      (await cup.call(`GET /contests/cup/entries.csv${query}`, { token: ADMIN })).body
        .replace(/,5000,2027-01-06T12:00:00.000Z,\w+,\w+/g, '')
        .split('\r\n');
    assert.deepEqual(await lines(''), [
      'rank,name,score,durationMs,enteredAt,id,player',
      "1,'=1+1,3",
      `1,"Zoë, ""Z"";'=2",3`,
      "3,'@x,-2",
      '',
    ]);
    assert.equal((await lines('?all=true'))[4], 'hidden,Hidden,9');
  });
});
