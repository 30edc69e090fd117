// The process that the `contests` section measures. Its clock stands still, until a message sets it.
import { tsImport } from 'tsx/esm/api';
import { peakMb } from './meters.mjs';

const [DATABASE_URL, options] = process.argv.slice(2);
const { startServer } = await tsImport('../server/src/index.ts', import.meta.url);

// All players have one address here, so the limits on an address are lifted.
const many = 1e9;
const config = {
  contests: { cup: { game: 'tetris-game', options: JSON.parse(options) } },
  limits: { requestsPerMinute: many, ticketsPerMinute: many, replayMsPerMinute: many },
};
let clockMs = 0;
const { url } = await startServer(config, {
  env: { PORT: '0', DATABASE_URL },
  log: { write() {} },
  now: () => clockMs,
});

process.send({ url });
process.on('disconnect', () => process.exit());
process.on('message', ({ skipMs }) => {
  clockMs += skipMs;
  const { user, system } = process.cpuUsage();
  process.send({ cpuMs: (user + system) / 1000, peakMb: peakMb() });
});
