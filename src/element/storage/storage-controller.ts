import type { ReactiveController, ReactiveElement } from 'lit';
import type { Values } from '../../core/options.js';
import type { Visibility } from '../controllers/visibility.js';
import type { Settings } from '../settings/settings.js';
import type { Autosave } from './autosave.js';
import type { Store } from './store.js';
import type { Seat, TabStore } from './tab-store.js';

interface Dependencies {
  settings: Settings;
  store: Store;
  tab: TabStore;
  autosave: Autosave;
  visibility: Visibility;
}

/** The connected elements that use the storage, wherever in the page and its shadow roots they are. */
const connected = new Set<StorageController>();

/** Frames of one origin share their tab's `sessionStorage`, so each needs a name: its index in each window above it. */
function framePath(view: Window): string {
  if (view.parent === view) return '';
  const siblings = Array.from({ length: view.parent.length }, (_, i) => view.parent[i]);
  return `${framePath(view.parent)}/${siblings.indexOf(view)}`;
}

/** Opens the stores that `storage-key` names, and keeps the player's choices there. */
export class StorageController implements ReactiveController {
  #host: ReactiveElement;
  #gameName: string;
  #dependencies: Dependencies;

  constructor(host: ReactiveElement, gameName: string, dependencies: Dependencies) {
    this.#host = host;
    this.#gameName = gameName;
    this.#dependencies = dependencies;
    const { store, tab, autosave, visibility } = dependencies;
    host.addController(this);
    store.on('cleared', () => tab.clear());
    visibility.on('leave', () => autosave.leavePage());
  }

  hostConnected(): void {
    const { store, visibility } = this.#dependencies;
    connected.add(this);
    visibility.listen(visibility.view, 'storage', ({ key }: StorageEvent) => {
      // The key is null after `localStorage.clear()`.
      if (key !== null && key !== store.key) return;
      store.refresh();
      this.#host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    connected.delete(this);
  }

  /** Follows `storage-key`. It runs before the other settings are applied, since stored choices are among them. */
  applySettings(): void {
    const { settings, store, tab, autosave, visibility } = this.#dependencies;
    const { storageKey } = settings.page;
    const key = storageKey ? `arcade-elements:${this.#gameName}:${storageKey}` : null;
    if (key === store.key) return;
    autosave.leaveStore();
    store.open(key);
    const seat = this.#takeSeat();
    tab.open(key && `${key} ${framePath(visibility.view)}#${seat.name}`, seat);
    // Without the main entry, the site's data has been cleared, or nothing was ever stored.
    if (!store.exists) tab.clear();
    // Preferences such as keys are shared by all tabs. Choices that shape the game stay as this tab had them.
    const stored = store.section('settings');
    const remembered = tab.section('choices').game as Values | undefined;
    settings.choose(remembered ? { ...settings.preferencesIn(stored), ...remembered } : stored);
    this.#rememberChoices();
  }

  /** Applies and stores a player's choices. `undefined` goes back to the page's setting. */
  choose(choices: Values): void {
    const { settings, store } = this.#dependencies;
    settings.choose(choices);
    store.put('settings', choices);
    this.#rememberChoices();
    settings.applyNow();
  }

  #rememberChoices(): void {
    const { settings, tab } = this.#dependencies;
    tab.put('choices', { game: settings.gameChoices });
  }

  #takeSeat(): Seat {
    const host = this.#host;
    const others = (): StorageController[] =>
      [...connected].filter(
        (other) =>
          other !== this &&
          other.#host.ownerDocument === host.ownerDocument &&
          other.#dependencies.store.key === this.#dependencies.store.key,
      );
    const taken = others().map((other) => other.#dependencies.tab.seat.name);
    let number = 0;
    while (taken.includes(String(number))) number++;
    return {
      name: host.id && !taken.includes(host.id) ? host.id : String(number),
      shared: () => others().length > 0,
    };
  }
}
