import { html } from 'lit';
import type { Result } from '../../core/game.js';
import type { ContestCards } from '../contest/contest-cards.js';
import type { MatchLoader } from '../controllers/match-loader.js';
import type { Session } from '../controllers/session.js';
import type { Commands } from '../input/commands.js';
import type { AnyMatch } from '../match-types.js';
import type { Settings } from '../settings/settings.js';
import type { Records } from '../storage/records.js';
import type { Best } from '../storage/store.js';
import { winnerOf, type Tally } from '../storage/tally.js';
import { headingOf, okText } from './headings.js';
import { ICONS } from './icons.js';
import type { ShareButton } from './share-button.js';
import type { StatisticsDialog } from './statistics-dialog.js';
import type { Summary } from './summary.js';
import type { Ui } from './ui.js';
import { note, type Content, type Figures } from './widgets.js';

interface Dependencies {
  settings: Settings;
  session: Session;
  loader: MatchLoader;
  commands: Commands;
  records: Records;
  tally: Tally;
  ui: Ui;
  contestCards: ContestCards;
  shareButton: ShareButton;
  statisticsDialog: StatisticsDialog;
  /** Classic Snake asks its questions, such as "Game Over, New Game?". Other games have plain headings. */
  asksQuestions(): boolean;
}

/** Whether one finished run did better than another under the same options. */
function outranks(one: AnyMatch, other: AnyMatch): boolean {
  if (!one.goal) return one.score > other.score;
  if (!one.result?.won || !other.result?.won) return one.goal.reached > (other.goal?.reached ?? 0);
  return one.timeMs < other.timeMs;
}

/** The left-to-right mark keeps the sign in front in Arabic. */
function signed(difference: number, format: (value: number) => string): string {
  return `\u200e${difference < 0 ? '−' : difference ? '+' : '±'}${format(Math.abs(difference))}`;
}

/** The card at the end of a player's game. */
export class EndCard {
  #dependencies: Dependencies;

  constructor(dependencies: Dependencies) {
    const { session, ui } = (this.#dependencies = dependencies);
    session.on('over', () => {
      const { match, driver } = session;
      if (match.players > 1 || driver.race) ui.announce(this.#heading(match.result as Result, {}));
    });
  }

  render(summary: Summary): Content {
    const { settings, session, commands, ui } = this.#dependencies;
    const { match } = session;
    const result = match.result as Result;
    const again = {
      primary: true,
      text: match.players > 1 ? ui.localize('rematch') : okText('play-again', ui.localize),
    };
    const buttons = [
      settings.allows('restart') ? ui.widgets.button('ok', () => commands.send('confirm'), again) : null,
      this.renderOtherButtons(),
    ];
    const body = html`${match.players > 1 ? this.#renderTally() : this.#renderResult(result, summary)}
      ${this.#renderRace()}
      ${summary.figures && ui.widgets.figures(summary.figures)}
      ${this.renderFooter()}`;
    return ui.widgets.card(this.#heading(result, summary), body, buttons, {
      delayed: true,
      celebrates: this.#celebrates(result),
    });
  }

  /** What follows the result on every game's card. */
  renderFooter(): Content {
    const { contestCards, statisticsDialog } = this.#dependencies;
    return html`${contestCards.renderResult()}${statisticsDialog.renderDailyLine()}<slot name="game-over"></slot>`;
  }

  renderOtherButtons(): Content {
    const { settings, session, loader, commands, ui, shareButton } = this.#dependencies;
    const { match } = session;
    const watchable = settings.allows('replay') && match.steps && match.inputCount;
    const extra = (name: string, icon: string, click: () => unknown): Content =>
      ui.widgets.button(name, click, { icon, text: ui.localize(name) });
    const extras = [
      watchable ? extra('replay', ICONS.watch, () => loader.replay(match.recording, true)) : null,
      settings.values.storageKey
        ? extra('statistics', ICONS.statistics, () => commands.send('statistics'))
        : null,
    ];
    return [shareButton.render(), extras.some(Boolean) ? html`<div class="extras">${extras}</div>` : null];
  }

  renderNewBest(): Content {
    return html`<p class="record" part="new-best" .textContent=${this.#dependencies.ui.localize('new-best')}></p>`;
  }

  /** Someone at this screen has won, or has beaten an earlier best. */
  #celebrates(result: Result): boolean {
    const { session, records } = this.#dependencies;
    const { match, driver } = session;
    if (match.players > 1) return match.options.rival === 'human' ? !!winnerOf(result) : result.won;
    if (driver.race) return outranks(match, driver.race.final);
    return result.won || !!(records.standing?.newBest && records.standing.bestBefore);
  }

  #heading(result: Result, summary: Summary): string {
    const { settings, session, ui, asksQuestions } = this.#dependencies;
    const { match, driver } = session;
    const { localize } = ui;
    if (match.players > 1) {
      const winner = winnerOf(result);
      if (!winner) return localize('nobody-wins');
      if (match.options.rival !== 'bot' && !driver.remote) return localize('player-wins', { count: winner });
      return localize(winner === 1 ? 'won-title' : 'rival-wins');
    }
    if (driver.race) {
      if (outranks(match, driver.race.final)) return localize('won-title');
      return localize(outranks(driver.race.final, match) ? 'rival-wins' : 'nobody-wins');
    }
    const outcome = summary.heading ?? (result.reason === 'time' ? 'time-up' : result.won ? 'won' : 'lost');
    // Without Restart there is no new game to ask about.
    return settings.allows('restart') || !localize.has(`${outcome}-title`)
      ? headingOf(outcome, localize, asksQuestions())
      : localize(`${outcome}-title`);
  }

  #renderHeadline(caption: string, value: string): Content {
    return html`<div>${note(caption)}<p class="figure" .textContent=${value}></p></div>`;
  }

  #renderTally(): Content {
    const { session, tally, ui } = this.#dependencies;
    const names = session.options.rival === 'bot' ? ['you', 'rival'] : ['player-1', 'player-2'];
    // Each name is isolated, or two Arabic ones would swap places.
    const caption = names.map((name) => `\u2068${ui.localize(name)}\u2069`).join(' : ');
    const rounds = tally.wins.map((wins) => ui.localize.number(wins)).join(' : ');
    return html`<div class="tally">${this.#renderHeadline(caption, rounds)}</div>`;
  }

  /** The raced run beside the player's own. A run that missed its goal has no time, and shows how near it came. */
  #renderRace(): Content {
    const { session, ui } = this.#dependencies;
    const { localize } = ui;
    const { match, driver } = session;
    if (!driver.race) return null;
    const describe = ({ score, goal, result, timeMs }: AnyMatch): string => {
      if (!goal) return localize.number(score);
      return result?.won ? localize.time(timeMs, 3) : this.#describeGoal(goal);
    };
    const run = driver.race.final;
    const figures: Figures = { rival: describe(run), you: describe(match) };
    // The score line has the lead in points, but not in time.
    if (match.goal && match.result?.won && run.result?.won)
      figures.lead = signed(run.timeMs - match.timeMs, (value) => localize.time(value, 3));
    return ui.widgets.figures(figures);
  }

  #describeGoal({ reached, count }: NonNullable<AnyMatch['goal']>): string {
    const { localize } = this.#dependencies.ui;
    return `${localize.number(reached)}/${localize.number(count)}`;
  }

  /** The result, and how it compares with the best. */
  #renderResult(result: Result, summary: Summary): Content {
    const { session, records, ui } = this.#dependencies;
    const { localize } = ui;
    const { score, goal } = session.match;
    if (goal && !result.won) {
      // A missed goal has no time to compare, so the card says why it was missed and how near the game came.
      const [name, value] = summary.headline ?? ['goal', this.#describeGoal(goal)];
      const reason = `why-${result.reason}`;
      return [
        localize.has(reason) ? html`<p part="reason" .textContent=${localize(reason)}></p>` : null,
        this.#renderHeadline(localize(name), typeof value === 'number' ? localize.number(value) : value),
      ];
    }
    const valueOf = (run: Best): number => (goal ? run.durationMs : run.score);
    const format = (value: number): string => (goal ? localize.time(value, 3) : localize.number(value));
    const own = valueOf({ score, durationMs: result.durationMs });
    const margin = (other: Best): string => signed(own - valueOf(other), format);
    const [name, value] = goal ? ['time', format(own)] : (summary.headline ?? ['score', score]);
    const { newBest, bestBefore } = records.standing ?? {};
    return [
      this.#renderHeadline(localize(name), typeof value === 'number' ? localize.number(value) : value),
      newBest && (score || goal) ? this.renderNewBest() : null,
      bestBefore && valueOf(bestBefore)
        ? note(localize('against-best', { best: format(valueOf(bestBefore)), margin: margin(bestBefore) }))
        : null,
    ];
  }
}
