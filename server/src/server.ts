import { sql } from 'kysely';
import { pino, type DestinationStream } from 'pino';
import { readConfig, type ServerConfig } from './config.js';
import type { ServerContext } from './context.js';
import { addContestRoutes } from './contests/routes.js';
import { watchForOutages } from './contests/outages.js';
import { openDatabase } from './database/open.js';
import { readEnvironment } from './environment.js';
import { createAdmission } from './http/admission.js';
import { createApp } from './http/app.js';
import { createHttpServer, listen, stopListening } from './http/listener.js';
import { serveRooms } from './rooms/sockets.js';

export interface StartOptions {
  /** `HOST`, `PORT`, `DATABASE_URL` and `ADMIN_TOKEN`. By default, the process's environment. */
  env?: Record<string, string | undefined>;
  /** Where the log's lines go. By default, standard output. */
  log?: DestinationStream;
  /** The clock, for tests. By default, `Date.now`. */
  now?: () => number;
}

export interface RunningServer {
  /** Such as `http://127.0.0.1:8080`. */
  url: string;
  /** Answers the requests that are under way, and then releases the port and the database. */
  close(): Promise<void>;
}

/** Starts a server. A bad configuration or variable rejects with an error that names the field. */
export async function startServer(
  given: ServerConfig = {},
  options: StartOptions = {},
): Promise<RunningServer> {
  const config = readConfig(given);
  const environment = readEnvironment(options.env ?? process.env);
  const log = pino({ base: null, timestamp: pino.stdTimeFunctions.isoTime }, options.log);
  const context: ServerContext = {
    config,
    log,
    now: options.now ?? Date.now,
    admit: createAdmission(config),
  };

  const db = await openDatabase(environment.DATABASE_URL, log);
  const stopWatching = await watchForOutages(db, context);

  const app = createApp(context);
  app.get('/health', async (c) => {
    await sql`select 1`.execute(db);
    return c.json({ ok: true });
  });
  addContestRoutes(app, db, context, environment.ADMIN_TOKEN);

  const httpServer = createHttpServer(app);
  const closeRooms = serveRooms(httpServer, context);

  async function stop(): Promise<void> {
    await Promise.all([closeRooms(), stopListening(httpServer)]);
    await stopWatching();
    await db.destroy();
  }

  const url = await listen(httpServer, environment.HOST, environment.PORT).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  log.info({ url }, `Listening on ${url}`);
  let stopped: Promise<void> | undefined;
  return { url, close: () => (stopped ??= stop()) };
}
