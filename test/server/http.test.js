import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { start } from './start.js';

describe('origins', () => {
  const from = (server, origin) => server.call('GET /health', { headers: { origin } });

  it('serves only pages on localhost by default', async (t) => {
    const server = await start(t);
    for (const origin of [
      'http://localhost:8000',
      'http://127.0.0.1:3',
      'https://a.localhost',
      'http://[::1]',
    ]) {
      const { status, headers } = await from(server, origin);
      assert.deepEqual([status, headers.get('access-control-allow-origin')], [200, origin]);
    }
    for (const origin of ['https://example.com', 'http://localhost.example.com', 'null']) {
      const { status, headers, body } = await from(server, origin);
      assert.deepEqual([status, body.code], [403, 'origin-not-allowed']);
      assert.equal(headers.get('access-control-allow-origin'), null);
    }
  });

  it('serves only the listed origins, however they were typed', async (t) => {
    const server = await start(t, { origins: ['HTTPS://Example.com:443/'] });
    assert.equal((await from(server, 'https://example.com')).status, 200);
    assert.equal((await from(server, 'http://example.com')).status, 403);
    assert.equal((await from(server, 'http://localhost')).status, 403);
  });
});

describe('limits', () => {
  const statuses = async (server, addresses) => {
    const found = [];
    for (const address of addresses) {
      found.push((await server.call('GET /health', { headers: { 'x-forwarded-for': address } })).status);
    }
    return found;
  };
  const limits = { requestsPerMinute: 1 };

  it('answers 429 with the time to wait, in a way that the page can read', async (t) => {
    const server = await start(t, { limits });
    await server.call('GET /health');
    const { status, headers, body } = await server.call('GET /health', {
      headers: { origin: 'http://localhost' },
    });
    assert.deepEqual([status, body.code], [429, 'too-many-requests']);
    assert.ok(headers.get('retry-after') > 0);
    assert.equal(headers.get('access-control-allow-origin'), 'http://localhost');
  });

  it('ignores X-Forwarded-For by default', async (t) => {
    assert.deepEqual(await statuses(await start(t, { limits }), ['192.0.2.1', '192.0.2.2']), [200, 429]);
  });

  it('takes only the address that a trusted proxy added, and an IPv6 network as one client', async (t) => {
    const server = await start(t, { limits, trustProxy: true });
    assert.deepEqual(
      await statuses(server, ['192.0.2.1', '192.0.2.2', '192.0.2.3, 192.0.2.1']),
      [200, 200, 429],
    );
    assert.deepEqual(
      await statuses(server, ['2001:db8::1', '2001:db8::2', '2001:db8:0:1::1']),
      [200, 429, 200],
    );
  });

  it('answers 413 to a large body, with or without its length', async (t) => {
    const server = await start(t, { limits: { bodyBytes: 10 } });
    const { status, body } = await server.call('POST /health', { body: 'x'.repeat(11) });
    assert.deepEqual([status, body.code], [413, 'body-too-large']);
    const stream = new Blob(['x'.repeat(11)]).stream();
    const chunked = await fetch(`${server.url}/health`, { method: 'POST', body: stream, duplex: 'half' });
    assert.equal(chunked.status, 413);
    const small = { method: 'POST', body: new Blob(['x']).stream(), duplex: 'half' };
    assert.equal((await fetch(`${server.url}/nothing`, small)).status, 404);
    assert.equal((await server.call('POST /health', { body: 'x'.repeat(5e6) })).status, 413);
  });
});

describe('the log', () => {
  it('has one line a request, with no address or token', async (t) => {
    const server = await start(t);
    await server.call('GET /health', { token: 'a-secret' });
    assert.equal((await server.call('GET /nothing')).body.code, 'not-found');
    const lines = server.logged.slice(1);
    assert.deepEqual(
      lines.map(({ method, path, status }) => [method, path, status]),
      [
        ['GET', '/health', 200],
        ['GET', '/nothing', 404],
      ],
    );
    assert.doesNotMatch(JSON.stringify(lines), /127\.0\.0\.1|a-secret/);
  });
});

describe('starting', () => {
  it('listens on loopback, also when HOST is empty', async (t) => {
    assert.match((await start(t, {}, { env: { HOST: '' } })).url, /^http:\/\/127\.0\.0\.1:/);
  });

  it('names the bad field or variable', async (t) => {
    await assert.rejects(start(t, { origin: [] }), /origin: is not a known field/);
    await assert.rejects(start(t, { origins: ['example.com'] }), /origins\.0: must be an origin/);
    await assert.rejects(start(t, { limits: { bodyBytes: 0 } }), /limits\.bodyBytes: /);
    await assert.rejects(start(t, {}, { env: { PORT: 'eighty' } }), /PORT: must be a whole number/);
  });

  it('says so when the port is taken', async (t) => {
    const { port } = new URL((await start(t)).url);
    await assert.rejects(start(t, {}, { env: { PORT: port } }), /another program uses that port/);
  });
});
