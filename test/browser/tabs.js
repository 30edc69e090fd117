// Frames stand in for browser tabs: they share `localStorage`, and each has its own part of `sessionStorage`.
import { realFrame, useFakeClock } from '../support/clock.js';
import { loadPage } from '../support/server.js';
import { SCRIPT, settle, TAGS } from './harness.js';

function gamesIn(root) {
  return [...root.querySelectorAll('*')].flatMap((element) => {
    if (TAGS.includes(element.localName)) return element;
    return element.shadowRoot ? gamesIn(element.shadowRoot) : [];
  });
}

/** A page under the fake clock. `faults` collects what goes wrong in it, which the test framework cannot see. */
class Tab {
  faults = [];

  constructor(frame) {
    this.frame = frame;
  }

  get view() {
    return this.frame.contentWindow;
  }

  get games() {
    return gamesIn(this.view.document);
  }

  get game() {
    return this.games[0];
  }

  async ready() {
    const { view, faults } = this;
    useFakeClock(view);
    view.addEventListener('error', ({ message }) => faults.push(message));
    view.addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
    view.console.warn = () => {};
    await (this.game ? settle(this.game) : realFrame());
    return this;
  }

  async navigate(go) {
    await new Promise((resolve) => {
      this.frame.addEventListener('load', resolve, { once: true });
      go(this.view);
    });
    return this.ready();
  }

  reload() {
    return this.navigate(({ location }) => location.reload());
  }

  /** Reloads without letting the page write anything more. */
  crash() {
    const { prototype } = this.view.Storage;
    prototype.setItem = prototype.removeItem = () => {};
    return this.reload();
  }

  /** Makes every write to `localStorage` fail, until the returned function is called. */
  fillStorage() {
    const { view } = this;
    const { prototype } = view.Storage;
    const { setItem } = prototype;
    prototype.setItem = function (key, text) {
      if (this === view.localStorage) throw new view.DOMException('Full', 'QuotaExceededError');
      setItem.call(this, key, text);
    };
    return () => (prototype.setItem = setItem);
  }
}

export async function openTab(body, options = { width: 370, height: 540 }) {
  return new Tab(await loadPage(`<!doctype html><html lang="en">${SCRIPT}<body>${body}`, options)).ready();
}

/** The storage keys of the games in progress, without their journal pages. */
export const savedGameKeys = () =>
  Object.keys(localStorage).filter((key) => key.startsWith('arcade-game:') && !/ \d+$/.test(key));
