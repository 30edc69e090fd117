export type { ServerConfig } from './config.js';
export { startServer, type RunningServer, type StartOptions } from './server.js';
