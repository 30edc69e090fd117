import { tsImport } from 'tsx/esm/api';
import example from '../../server/arcade.config.js';

/** Pino's number for warnings. */
const WARNING = 40;

let loaded;

/** Starts `arcade-elements-server` from its source, by default with the example configuration. It logs only what goes wrong. */
export async function startDemoServer(env, config = example, now = Date.now) {
  const { startServer } = await (loaded ??= tsImport('../../server/src/index.ts', import.meta.url));
  const log = { write: (line) => JSON.parse(line).level >= WARNING && process.stderr.write(line) };
  return startServer(config, { env, log, now });
}
