import type { Result } from '../../core/game.js';
import type { Session } from '../controllers/session.js';
import type { TabStore } from './tab-store.js';

/** The player who won a game for two, or null for a draw. */
export function winnerOf({ won, reason }: Result): 1 | 2 | null {
  if (won) return 1;
  return reason === 'draw' ? null : 2;
}

/** The rounds that each player has won in this tab, against each kind of rival. */
export class Tally {
  #session: Session;
  #tab: TabStore;

  constructor(session: Session, tab: TabStore) {
    this.#session = session;
    this.#tab = tab;
    session.on('over', () => {
      const { match, driver } = session;
      const winner =
        driver.interactive && !driver.remote && match.players > 1 && winnerOf(match.result as Result);
      if (winner)
        tab.put('tally', { [this.#rival]: this.wins.map((wins, i) => wins + Number(i === winner - 1)) });
    });
  }

  get wins(): number[] {
    const stored = this.#tab.section('tally')[this.#rival];
    return [0, 1].map((i) => (Array.isArray(stored) && Number(stored[i])) || 0);
  }

  get #rival(): string {
    const { rival, skill } = this.#session.options;
    return `${rival} ${skill}`;
  }
}
