import { request } from 'node:http';
import { startDemoServer } from '../../../scripts/site/demo-server.mjs';
import { USUAL_SERVER_URL } from '../../../scripts/serve.mjs';

const DEMO_PATH = '/demo-server';

/**
 * Real servers for the browser tests. Demo pages get theirs under a path of the runner's own origin. A test starts one
 * with `startContestServer`, and reaches it across origins.
 */
export function arcadeServers() {
  const servers = new Map();
  const clocks = new Map();
  let demo;

  async function passToDemoServer(context, next) {
    if (!context.path.startsWith(`${DEMO_PATH}/`)) return next();
    const { url } = await (demo ??= startDemoServer({ PORT: '0', DATABASE_URL: ':memory:' }));
    const { method, headers } = context.req;
    // Written past Koa, whose status would otherwise be reported as a 404.
    context.respond = false;
    context.status = 200;
    const passed = request(url + context.url.slice(DEMO_PATH.length), { method, headers }, (answer) =>
      answer.pipe(context.res.writeHead(answer.statusCode, answer.headers)),
    );
    context.req.pipe(passed.on('error', () => context.res.destroy()));
  }

  async function start(config) {
    const clock = { aheadMs: 0 };
    const env = { PORT: '0', DATABASE_URL: ':memory:' };
    const server = await startDemoServer(env, config, () => Date.now() + clock.aheadMs);
    servers.set(server.url, server);
    clocks.set(server.url, clock);
    return server.url;
  }

  const plugin = {
    name: 'arcade-servers',
    transform: ({ path, body }) =>
      /^\/demo\/.*\.html$/.test(path) ? body.replaceAll(USUAL_SERVER_URL, DEMO_PATH) : undefined,
    async executeCommand({ command, payload }) {
      if (command === 'start-server') return start(payload);
      if (command === 'skip-time') return (clocks.get(payload.url).aheadMs += payload.ms);
      if (command === 'stop-server')
        return servers
          .get(payload)
          .close()
          .then(() => true);
    },
    serverStop: async () => Promise.all([await demo, ...servers.values()].map((server) => server?.close())),
  };
  return { plugin, middleware: passToDemoServer };
}
