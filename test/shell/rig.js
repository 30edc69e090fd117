// The parts that need no DOM, put together as the cabinet does, on a clock and a storage that the test holds.
import { afterEach, mock } from 'node:test';
import { Keeper } from '../../src/shell/saves/keeper.js';
import { Saves } from '../../src/shell/saves/saves.js';
import { Dealer } from '../../src/shell/session/dealer.js';
import { Session } from '../../src/shell/session/session.js';
import { shellAttributes } from '../../src/shell/settings/attributes.js';
import { Settings } from '../../src/shell/settings/settings.js';

afterEach(() => mock.restoreAll());

export class MemoryStorage extends Map {
  getItem = (key) => this.get(key) ?? null;
  setItem = (key, text) => void this.set(key, text);
  removeItem = (key) => void this.delete(key);
}

/** @param extend - Adds a game's own parts, before the first settings are applied. */
export function rig(game, attributes = {}, { storage = new MemoryStorage(), extend } = {}) {
  let nowMs = 0;
  mock.method(performance, 'now', () => nowMs);
  const [view, heard, errors] = [{}, [], []];
  const settings = new Settings({ ...game.options, ...shellAttributes(20, []), ...extend?.attributes });
  const session = new Session();
  const saves = new Saves(
    () => storage,
    (error) => errors.push(error),
  );
  const keeper = new Keeper({ table: game.options, settings, session, saves, view });
  const dealer = new Dealer({ game, settings, session, keeper, view });
  session.listen((event) => keeper.hear(event));
  session.listen((event) => ['move', 'wait'].includes(event) || heard.push(event));

  function set(changes) {
    for (const [name, value] of Object.entries(changes)) settings.set(name, value);
    const { changed, problems } = settings.takeChanges();
    saves.open(settings.values.storageKey);
    dealer.follow(changed, problems);
    errors.push(...problems);
  }

  function pass(ms) {
    for (let left = ms; left > 0; left -= 10) {
      nowMs += 10;
      session.catchUp();
    }
  }

  const parts = { view, settings, session, saves, keeper, dealer, storage, heard, errors, set, pass };
  Object.assign(parts, extend?.parts(parts));
  set(attributes);
  return parts;
}
