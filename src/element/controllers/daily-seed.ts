import { DAY_MS, isDaily, today } from '../settings/seeds.js';
import type { Settings } from '../settings/settings.js';
import type { Session } from './session.js';

/** With `seed="daily"`, replaces a game that has not begun when the date changes. */
export class DailySeed {
  #settings: Settings;
  #session: Session;
  #openedOn = '';

  constructor(settings: Settings, session: Session) {
    this.#settings = settings;
    this.#session = session;
    session.on('open', () => (this.#openedOn = today()));
  }

  /** Returns how long the next frame may wait. */
  frame(): number {
    const { phase, origin, driver } = this.#session;
    if (!isDaily(this.#settings.values.seed) || phase !== 'ready' || origin !== 'new' || driver.race)
      return Infinity;
    if (today() !== this.#openedOn) {
      this.#settings.markChanged('seed');
      this.#settings.applyNow();
    }
    return DAY_MS - (Date.now() % DAY_MS);
  }

  /** A computer that has slept fires its timers late, so each command checks the date too. */
  handleCommand(): undefined {
    this.frame();
  }
}
