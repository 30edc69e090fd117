import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Random } from 'arcade-elements/core';

/**
 * A TCP proxy on loopback for a server on loopback. It holds each chunk for `delayMs[0]` to `delayMs[1]` in each
 * direction, and keeps their order. `cut()` breaks its connections, and while `down` is set it takes no new ones.
 */
export async function startDelayProxy(serverUrl, [minMs, maxMs]) {
  const random = new Random('proxy');
  const sockets = new Set();

  function forward(from, to) {
    let queue = Promise.resolve();
    const later = (pass) => {
      const delay = new Promise((resolve) => setTimeout(resolve, minMs + random.nextInt(maxMs - minMs + 1)));
      queue = queue.then(() => delay).then(pass);
    };
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('error', () => from.destroy());
    from.on('close', () => {
      sockets.delete(from);
      later(() => to.end());
    });
  }

  const server = createServer((client) => {
    if (proxy.down) return client.destroy();
    const upstream = connect(new URL(serverUrl).port, '127.0.0.1');
    forward(client, upstream);
    forward(upstream, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const proxy = {
    url: `http://127.0.0.1:${server.address().port}`,
    down: false,
    cut: () => sockets.forEach((socket) => socket.destroy()),
    close() {
      server.close();
      proxy.cut();
    },
  };
  return proxy;
}
