// The controllers that need no DOM, connected as `GameContext` does, on a clock and a storage that the test holds.
import { afterEach, mock } from 'node:test';
import { MatchLoader } from '../../src/element/controllers/match-loader.js';
import { Session } from '../../src/element/controllers/session.js';
import { attributesOf } from '../../src/element/definition.js';
import { Emitter } from '../../src/element/emitter.js';
import { Settings } from '../../src/element/settings/settings.js';
import { Autosave } from '../../src/element/storage/autosave.js';
import { Records, usualRank } from '../../src/element/storage/records.js';
import { StorageController } from '../../src/element/storage/storage-controller.js';
import { Store } from '../../src/element/storage/store.js';
import { TabStore } from '../../src/element/storage/tab-store.js';
import { SnakeGame } from '../../src/games/snake/element/snake-game.js';
import { TetrisGame } from '../../src/games/tetris/element/tetris-game.js';
import { TrafficJam } from '../../src/games/traffic-jam/element/traffic-jam.js';

const ELEMENTS = [SnakeGame, TetrisGame, TrafficJam];

afterEach(() => mock.restoreAll());

/** Like the real one, it holds its entries as own properties. It refuses a write that would take it past `room`. */
export class MemoryStorage {
  #room = Infinity;

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    if (Object.values({ ...this, [key]: text }).join('').length > this.#room)
      throw new DOMException('The storage is full', 'QuotaExceededError');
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

/** The visibility of an element that is in a top-level page, and scrolled out of sight. */
function createVisibility() {
  const view = {};
  view.parent = view;
  return Object.assign(new Emitter(), { view, connected: true, visible: false, listen() {} });
}

/**
 * One element. By default it has a page and a tab to itself: elements share a page by `page`, and a tab by `tabStorage`.
 * `extend` adds a game's own controllers, before the first settings are applied.
 */
export function rig(game, attributes = {}, options = {}) {
  const { storage = new MemoryStorage(), tabStorage = new MemoryStorage(), page = {}, extend } = options;
  // Each further mock would wrap the last.
  if (!performance.now.mock) mock.method(performance, 'now', () => nowMs);
  const [heard, errors] = [[], []];
  const { definition } = ELEMENTS.find((element) => element.definition.rules.name === game.name);
  const host = { ownerDocument: page, addController() {}, requestUpdate() {}, updateNow: () => set({}) };
  const settings = new Settings(host, attributesOf(definition), definition.preferences);
  const session = new Session();
  const visibility = createVisibility();
  const store = new Store(() => storage);
  const tab = new TabStore(() => tabStorage);
  const autosave = new Autosave(game.options, { settings, session, store, tab });
  const records = new Records(game.options, usualRank, { settings, session, store });
  const storageController = new StorageController(host, game.name, {
    settings,
    store,
    tab,
    autosave,
    visibility,
  });
  const loader = new MatchLoader(game, { settings, session, autosave, records });
  store.on('error', ({ error }) => errors.push(error));
  session.on(['open', 'countdown', 'start', 'pause', 'resume', 'step', 'score', 'over', 'seek'], ({ type }) =>
    heard.push(type),
  );

  function set(changes) {
    for (const [name, value] of Object.entries(changes)) settings.set(name, value);
    while (settings.pending) {
      storageController.applySettings();
      errors.push(...settings.takeChanges((changed, problems) => loader.applySettings(changed, problems)));
    }
  }

  function pass(ms) {
    for (let left = ms; left > 0; left -= 10) {
      nowMs += 10;
      session.catchUp();
      autosave.frame();
    }
  }

  /** Closes the page as a reload does, and opens it again. */
  function reload() {
    session.pause('hidden');
    visibility.emit({ type: 'leave' });
    storageController.hostDisconnected();
    return rig(game, attributes, { storage, tabStorage, extend });
  }

  const controllers = { settings, session, visibility, store, tab, autosave, records, loader };
  const parts = { ...controllers, storage, heard, errors, set, pass, reload };
  Object.assign(parts, extend?.(parts));
  storageController.hostConnected();
  set(attributes);
  return parts;
}
