// With TEST_POSTGRES_URL, each test gets a database of its own there. Otherwise it gets SQLite.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

export async function queryPostgres(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-server-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The URL of an empty database that outlasts a server. */
export async function emptyDatabase() {
  if (!POSTGRES_URL) return join(temporaryFolder(), 'arcade.db');
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await queryPostgres(POSTGRES_URL, `create database ${name}`);
  return Object.assign(new URL(POSTGRES_URL), { pathname: name }).href;
}
