import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Session } from '../controllers/session.js';
import type { Command, CommandHandler } from '../input/commands.js';
import { DAY_MS, isDaily } from '../settings/seeds.js';
import type { Settings } from '../settings/settings.js';
import type { Records } from '../storage/records.js';
import type { RecentResult, Statistics } from '../storage/statistics.js';
import type { Ui } from './ui.js';
import { note, type Content, type Figures } from './widgets.js';

const MINUTE_MS = 60_000;
/** Up to this many bars, each has room for its figure. */
const ROOMY_BARS = 8;

interface Dependencies {
  settings: Settings;
  session: Session;
  records: Records;
  statistics: Statistics;
  ui: Ui;
}

/** Shows the player's statistics: in a dialog, and the daily game's part of them on the end card. */
export class StatisticsDialog implements CommandHandler {
  #dependencies: Dependencies;
  /** The minutes until the next daily game that are on screen, if any are. */
  #shownMinutes: number | null = null;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  get #minutesLeft(): number {
    return Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / MINUTE_MS);
  }

  handleCommand({ name }: Command): true | undefined {
    const { statistics, ui } = this.#dependencies;
    if (name !== 'statistics' || !statistics.counts) return;
    ui.dialogs.show({ render: () => this.#render(), focus: 'dialog .primary' });
    return true;
  }

  /** Keeps the time until the next game up to date. Returns how long the next frame may wait. */
  frame(): number {
    const { session, ui } = this.#dependencies;
    if (session.status !== 'over' && !ui.dialogs.open) this.#shownMinutes = null;
    if (this.#shownMinutes === null) return Infinity;
    if (this.#shownMinutes !== this.#minutesLeft) ui.requestUpdate();
    return MINUTE_MS - (Date.now() % MINUTE_MS);
  }

  /** For `seed="daily"`: the streak, and the time until the next game. */
  renderDailyLine(withStreak = true): Content {
    const { settings, statistics, ui } = this.#dependencies;
    if (!isDaily(settings.values.seed)) return null;
    const minutes = (this.#shownMinutes = this.#minutesLeft);
    const streak = withStreak && statistics.counts?.streak;
    const next = ui.localize('next-daily', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
    return html`<div class="daily" part="daily">
      ${streak ? html`<p class="streak" .textContent=${`${ui.localize('streak')}: ${ui.localize.number(streak)}`}></p>` : null}
      ${note(next)}
    </div>`;
  }

  #render(): Content {
    const { statistics, ui } = this.#dependencies;
    const { localize, widgets, dialogs } = ui;
    const body = [
      widgets.figures(this.#figures()),
      this.#renderChart(statistics.recent),
      this.renderDailyLine(false),
    ];
    return widgets.dialog(
      localize('statistics'),
      body,
      widgets.button('close', dialogs.close, { primary: true }),
      'statistics',
    );
  }

  #figures(): Figures {
    const { settings, session, records, statistics, ui } = this.#dependencies;
    const { played = 0, won = 0, streak = 0, longestStreak = 0 } = statistics.counts ?? {};
    const best = statistics.bestOfAllDays ?? records.best;
    return {
      played,
      wins: won,
      best: best ? (session.match.goal ? ui.localize.time(best.durationMs) : best.score) : '–',
      ...(isDaily(settings.values.seed) && { streak, 'longest-streak': longestStreak }),
    };
  }

  /** A bar for each recent game, with the newest last. Where a goal is played for, it shows the time of each win. */
  #renderChart(recent: RecentResult[]): Content {
    const { session, ui } = this.#dependencies;
    const { localize } = ui;
    if (!recent.length) return note(localize('no-results'));
    const timed = !!session.match.goal;
    const values = recent.map(([score, durationMs, won]) => (timed ? (won ? durationMs : 0) : score));
    const texts = values.map((value) =>
      timed ? (value ? localize.time(value, 0) : '–') : localize.number(value),
    );
    const highest = Math.max(1, ...values);
    const bars = values.map(
      (
        value,
        i,
      ) => html`<div class=${classMap({ latest: i === values.length - 1 })} .style=${`--_share:${Math.max(0, value) / highest}`}>
        <span translate="no" .textContent=${texts[i]}></span>
      </div>`,
    );
    return html`<div class=${classMap({ chart: true, crowded: bars.length > ROOMY_BARS })} part="chart" role="img" aria-label=${`${localize('recent')}: ${texts.join(', ')}`}>${bars}</div>
      ${note(localize('recent'))}`;
  }
}
