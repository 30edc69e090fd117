import { tsImport } from 'tsx/esm/api';
import config from '../../server/arcade.config.js';

/** Pino's number for warnings. */
const WARNING = 40;

/** Starts `arcade-elements-server` from its source, with the example configuration. It logs only what goes wrong. */
export async function startDemoServer(env) {
  const { startServer } = await tsImport('../../server/src/index.ts', import.meta.url);
  const log = { write: (line) => JSON.parse(line).level >= WARNING && process.stderr.write(line) };
  return startServer(config, { env, log });
}
