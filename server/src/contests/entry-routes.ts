import { z } from 'zod';
import type { Config } from '../config.js';
import type { Database } from '../database/tables.js';
import type { App } from '../http/app.js';
import { readBody } from '../http/request.js';
import type { Access } from './access.js';
import { findEntry, noSuchEntry, removeEntry, renameEntry, setHidden, type FoundEntry } from './entries.js';
import { readName } from './names.js';
import { refuseIfBanned, setBanned } from './players.js';

const changeBody = z
  .strictObject({ name: z.string().nullish(), hidden: z.boolean().optional() })
  .refine((body) => Object.keys(body).length, 'The body must have a name or hidden');

const playerBody = z.strictObject({ banned: z.boolean() });

function describeEntry(entry: FoundEntry): object {
  const { id, contest, period, name, score, reason } = entry;
  const moderation = { player: entry.player_id, hidden: !!entry.hidden, banned: !!entry.banned };
  return { id, contest, period, name, score, durationMs: entry.duration_ms, reason, ...moderation };
}

/** The routes for one entry, and for moderation. */
export function addEntryRoutes(app: App, db: Database, config: Config, access: Access): void {
  app.get('/entries/:id', async (c) => {
    const entry = await findEntry(db, c.req.param('id'));
    await access.requireOwnerOrAdmin(c, entry);
    return c.json(describeEntry(entry));
  });

  app.patch('/entries/:id', async (c) => {
    const entry = await findEntry(db, c.req.param('id'));
    await access.requireOwnerOrAdmin(c, entry);
    const { name, hidden } = readBody(c, changeBody);
    if (hidden !== undefined) access.requireAdmin(c);
    if (!access.isAdmin(c)) refuseIfBanned(entry);
    if (name !== undefined) await renameEntry(db, entry, readName(name ?? '', config.names));
    if (hidden !== undefined) await setHidden(db, entry, hidden);
    return c.json(describeEntry(await findEntry(db, entry.id)));
  });

  app.delete('/entries/:id', async (c) => {
    const entry = await findEntry(db, c.req.param('id'));
    await access.requireOwnerOrAdmin(c, entry);
    await removeEntry(db, entry);
    return c.body(null, 204);
  });

  app.get('/entries/:id/recording', async (c) => {
    const entry = await findEntry(db, c.req.param('id'));
    if ((entry.hidden || entry.banned) && !(await access.isOwnerOrAdmin(c, entry))) throw noSuchEntry();
    return c.text(entry.recording);
  });

  app.patch('/players/:id{\\w+}', async (c) => {
    access.requireAdmin(c);
    const id = c.req.param('id');
    const { banned } = readBody(c, playerBody);
    await setBanned(db, id, banned);
    return c.json({ id, banned });
  });
}
