import type { MatchLoader } from '../controllers/match-loader.js';
import type { Session } from '../controllers/session.js';
import type { Commands } from '../input/commands.js';
import type { Buttons } from './buttons.js';
import type { Ui } from './ui.js';
import type { Content, Figures } from './widgets.js';

/** Clocks and the slider show tenths of a second. */
const TICK_MS = 100;

interface Dependencies {
  session: Session;
  loader: MatchLoader;
  commands: Commands;
  buttons: Buttons;
  ui: Ui;
  /** The game's own figures. */
  figures(): Figures;
  /** Whether a figure shows the game time in tenths of a second. */
  showsClock(): boolean;
}

/** The bar above the board. It asks Lit for an update only when something that it shows has changed. */
export class ScoreLine {
  #dependencies: Dependencies;
  #shownFigures = '';
  #shownTick = 0;
  #mayHaveChanged = false;

  constructor(dependencies: Dependencies) {
    const { session, ui } = (this.#dependencies = dependencies);
    session.on('move', () => (this.#mayHaveChanged = true));
    // A game without a clock moves seldom enough to update at every step.
    session.on('step', () => session.match.game.realTime || ui.requestUpdate());
  }

  /** Returns how long the next frame may wait. */
  frame(): number {
    const { session, ui, showsClock } = this.#dependencies;
    const { timeline, match } = session;
    const running = match.status === 'playing' && !timeline;
    const stepMs = showsClock() ? TICK_MS : match.limitMs < Infinity ? 1000 : Infinity;
    // Half a tick tells a slider that plays from one that has stopped at the same place.
    const tick = timeline
      ? Math.floor(timeline.position / TICK_MS) + (timeline.playing ? 0.5 : 0)
      : Math.floor(match.timeMs / stepMs);
    if (tick !== this.#shownTick || (this.#mayHaveChanged && this.#describe() !== this.#shownFigures))
      ui.requestUpdate();
    this.#shownTick = tick;
    this.#mayHaveChanged = false;
    return running && stepMs < Infinity ? stepMs - (match.timeMs % stepMs) : Infinity;
  }

  /** The figures stand between Restart and Pause, so that a near miss of one does not hit the other. */
  render(): Content {
    const { session, loader, commands, buttons, ui } = this.#dependencies;
    const { driver, match, status } = session;
    const takeOver = (): void => {
      loader.takeOver();
      commands.send('begin');
    };
    const canPause =
      !driver.timeline &&
      (match.game.realTime || driver.isAutoplay || match.limitMs < Infinity || status === 'paused');
    return [
      driver.interactive ? buttons.restart() : null,
      this.renderFigures(),
      driver.isAutoplay ? ui.widgets.button('play', takeOver, { primary: true }) : null,
      canPause ? buttons.pause() : null,
    ];
  }

  renderFigures(): Content {
    const figures = this.#figures();
    this.#shownFigures = JSON.stringify(figures);
    return this.#dependencies.ui.widgets.figures(figures);
  }

  #describe(): string {
    return JSON.stringify(this.#figures());
  }

  #figures(): Figures {
    const { session, ui, figures } = this.#dependencies;
    const { goal, limitMs, timeMs, options } = session.match;
    const { localize } = ui;
    const all = { ...figures() };
    // A goal that comes with a mode is for the game to show.
    if (goal && options.goal) all.goal ??= `${localize.number(goal.reached)}/${localize.number(goal.count)}`;
    // Rounded up, so that it shows 0:00 only when the time is over.
    if (limitMs < Infinity)
      all.time ??= localize.time(1000 * Math.ceil(Math.max(0, limitMs - timeMs) / 1000), 0);
    return all;
  }
}
