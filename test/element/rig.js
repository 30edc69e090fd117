// The parts that need no DOM, put together as the cabinet does, on a clock and a storage that the test holds.
import { afterEach, mock } from 'node:test';
import { Keeper } from '../../src/element/storage/autosave.js';
import { Saves } from '../../src/element/storage/store.js';
import { Dealer } from '../../src/element/controllers/match-loader.js';
import { Session } from '../../src/element/controllers/session.js';
import { attributesFor } from '../../src/element/settings/attributes.js';
import { Settings } from '../../src/element/settings/settings.js';

afterEach(() => mock.restoreAll());

/** Like the real one, it holds its entries as own properties. It refuses a write that would take it past `room`. */
export class MemoryStorage {
  #room = Infinity;

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    if (Object.values({ ...this, [key]: text }).join('').length > this.#room)
      throw new Error('Quota exceeded');
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }

  fill() {
    this.#room = Object.values(this).join('').length;
  }
}

let nowMs = 0;

/** @param extend - Adds a game's own parts, before the first settings are applied. */
export function rig(game, attributes = {}, { storage = new MemoryStorage(), seat = 0, extend } = {}) {
  mock.method(performance, 'now', () => nowMs);
  const [view, heard, errors] = [{}, [], []];
  const settings = new Settings({
    ...attributesFor({ options: game.options, cellSizePx: 20, commands: [] }),
    ...extend?.attributes,
  });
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
    if (saves.key !== settings.values.storageKey) saves.open(settings.values.storageKey, seat);
    dealer.follow(changed, problems);
    errors.push(...problems);
  }

  function pass(ms) {
    for (let left = ms; left > 0; left -= 10) {
      nowMs += 10;
      session.catchUp();
      keeper.frame();
    }
  }

  /** Closes the page as a reload does, and opens it again. */
  function reload() {
    session.pause('hidden');
    keeper.hear('leave');
    return rig(game, attributes, { storage, seat, extend });
  }

  const parts = { reload, view, settings, session, saves, keeper, dealer, storage, heard, errors, set, pass };
  Object.assign(parts, extend?.parts(parts));
  set(attributes);
  return parts;
}
