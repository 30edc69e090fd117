import { html } from 'lit';
import { splitAction } from '../../core/players.js';
import type { Command, Commands } from '../input/commands.js';
import type { Actions } from '../input/actions.js';
import type { Ui } from '../ui/ui.js';
import { TUNES } from '../ui/sound.js';
import type { Content } from '../ui/widgets.js';
import type { MatchLoader } from './match-loader.js';
import type { Session } from './session.js';

const BEATS = 3;
const BEAT_MS = 600;

interface Dependencies {
  session: Session;
  loader: MatchLoader;
  actions: Actions;
  commands: Commands;
  ui: Ui;
  /** Whether the game on the board has a countdown. */
  isWanted(): boolean;
  /** Called when play goes on, with the actions that are still held. */
  finished(held: { player: number; action: string }[], counted: boolean): void;
}

/** Counts a player in, at the start and after each pause, and keeps the keys that are held meanwhile. */
export class Countdown {
  #dependencies: Dependencies;
  #beatsLeft = 0;
  #resumed = false;

  constructor(dependencies: Dependencies) {
    const { session } = (this.#dependencies = dependencies);
    session.on(
      ['countdown', 'open'],
      () => (this.#beatsLeft = session.phase === 'countdown' ? BEATS + 1 : 0),
    );
    session.on('resume', () => (this.#resumed = true));
  }

  handleCommand({ name }: Command): true | undefined {
    const { session, loader, actions, isWanted } = this.#dependencies;
    const isAction = actions.has(name);
    if (session.phase === 'countdown' && (isAction || ['pause', 'confirm', 'begin'].includes(name))) {
      if (name === 'pause') session.pause('player');
      return true;
    }
    if (!isWanted()) return;
    if (isAction) loader.takeOver();
    if (!session.driver.interactive || session.origin === 'placeholder') return;
    if (name !== 'begin' && !(isAction && session.phase === 'ready')) return;
    session.begin(BEATS * BEAT_MS);
    return true;
  }

  /** Returns how long the next frame may wait. */
  frame(): number {
    const { session, actions, commands, ui, finished } = this.#dependencies;
    const counting = session.phase === 'countdown';
    const beats = counting ? Math.ceil(session.countdownMs / BEAT_MS) : 0;
    const beat = beats < this.#beatsLeft;
    if (beat) {
      this.#beatsLeft = beats;
      ui.requestUpdate();
      if (counting) ui.sound.play(TUNES.tick);
    }
    if ((beat || this.#resumed) && session.inPlay) {
      finished(commands.held.filter((name) => actions.has(name)).map(splitAction), beat);
    }
    this.#resumed = false;
    return counting ? session.countdownMs % BEAT_MS : Infinity;
  }

  render(): Content {
    const { session, ui } = this.#dependencies;
    if (session.phase !== 'countdown') return null;
    const count = ui.localize.number(Math.min(BEATS, this.#beatsLeft));
    return html`<div class="overlay countdown">
      <div class="card" part="countdown"><p class="figure" .textContent=${count}></p></div>
    </div>`;
  }
}
