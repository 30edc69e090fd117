/**
 * A launcher that runs each test file in whichever of several launchers is free. Tabs of one browser share
 * the focus and the storage, so files can only run side by side in separate browsers.
 */
export class BrowserPool {
  #launchers;
  #idle;
  #bySession = new Map();

  constructor(launchers) {
    this.#launchers = launchers;
    this.#idle = [...launchers];
    this.type = launchers[0].type;
    this.concurrency = launchers.length;
  }

  get name() {
    return this.#launchers[0].name;
  }

  async initialize(config, testFiles) {
    await Promise.all(this.#launchers.map((launcher) => launcher.initialize?.(config, testFiles)));
  }

  async stop() {
    await Promise.all(this.#launchers.map((launcher) => launcher.stop()));
  }

  startSession(id, url) {
    const launcher = this.#idle.pop();
    this.#bySession.set(id, launcher);
    return launcher.startSession(id, url);
  }

  async stopSession(id) {
    const launcher = this.#bySession.get(id);
    try {
      return await launcher.stopSession(id);
    } finally {
      this.#bySession.delete(id);
      this.#idle.push(launcher);
    }
  }

  isActive(id) {
    return this.#bySession.has(id);
  }

  getBrowserUrl(id) {
    return this.#bySession.get(id).getBrowserUrl(id);
  }

  controls(id) {
    return this.#bySession.get(id).controls(id);
  }
}
