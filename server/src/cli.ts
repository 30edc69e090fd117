#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import type { ServerConfig } from './config.js';
import { startServer } from './server.js';
import { SettingsError } from './settings-error.js';

const USUAL_FILES = ['arcade.config.js', 'arcade.config.mjs'];
const EXAMPLE = new URL('../arcade.config.js', import.meta.url);

const HELP = `Usage: arcade-elements-server [--config FILE]

  --config FILE  A module whose default export is the configuration.
                 By default arcade.config.js or arcade.config.mjs, or else an example.

  HOST, PORT     Where it listens. By default 127.0.0.1 and 8080.
  DATABASE_URL   A SQLite file or a postgres:// URL. By default arcade.db.
  ADMIN_TOKEN    The bearer token for moderation. Without it there is no admin.`;

function readArguments(): { config?: string; help?: boolean } {
  try {
    return parseArgs({ options: { config: { type: 'string' }, help: { type: 'boolean', short: 'h' } } })
      .values;
  } catch (error) {
    throw new SettingsError(`${(error as Error).message}\n\n${HELP}`, { cause: error });
  }
}

async function loadConfig(file = USUAL_FILES.find(existsSync)): Promise<ServerConfig> {
  if (file !== undefined && !existsSync(file))
    throw new SettingsError(`There is no configuration file ${file}`);
  const url = file === undefined ? EXAMPLE : pathToFileURL(file);
  const loaded = (await import(url.href).catch((error: Error) => {
    throw new SettingsError(`Cannot load ${file}: ${error.message}`, { cause: error });
  })) as { default?: ServerConfig };
  if (!loaded.default) throw new SettingsError(`${file} must have the configuration as its default export`);
  return loaded.default;
}

async function main(): Promise<void> {
  const { config, help } = readArguments();
  if (help) return console.log(HELP);
  const starting = startServer(await loadConfig(config));
  // A terminal and npm may each send the signal, so a second one must not cut the shutdown short.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => void starting.then((server) => server.close()));
  await starting;
}

try {
  await main();
} catch (error) {
  console.error(error instanceof SettingsError ? error.message : error);
  process.exitCode = 1;
}
