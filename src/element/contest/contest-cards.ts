import { html, type ReactiveElement } from 'lit';
import type { Submission } from '../../net/contests/submission.js';
import type { Session } from '../controllers/session.js';
import type { Commands } from '../input/commands.js';
import { ICONS } from '../ui/icons.js';
import { timeUntil } from '../ui/time-until.js';
import type { Ui } from '../ui/ui.js';
import { note, type Content } from '../ui/widgets.js';
import type { ContestController } from './contest-controller.js';
import { NameForm } from './name-form.js';
import type { Obstacle } from './participation.js';

const OBSTACLE_LABELS: Record<Obstacle, string> = {
  unreachable: 'server-away',
  'no-attempts-left': 'no-attempts',
  banned: 'contest-closed',
};

interface Dependencies {
  session: Session;
  contest: ContestController;
  commands: Commands;
  ui: Ui;
}

/** What a contest adds to the cards before, during and after a game. */
export class ContestCards {
  #dependencies: Dependencies;
  #nameForm: NameForm;
  /** Runs whose outcome an end card has shown. That of any other is told before the next game. */
  #told = new WeakSet<Submission>();

  constructor(host: ReactiveElement, dependencies: Dependencies) {
    const { session, contest, ui } = (this.#dependencies = dependencies);
    this.#nameForm = new NameForm(host, ui);
    let lastNews = '';
    session.on('start', () => {
      const latest = contest.participation?.latest;
      if (latest && !latest.pending) this.#told.add(latest);
      lastNews = '';
    });
    contest.on('submitted', ({ submission }) => {
      const news = this.#outcomeOf(submission);
      if (news !== lastNews && !session.inPlay) ui.announce((lastNews = news));
      ui.requestUpdate();
    });
  }

  /** A game without a clock could be thought through before its ticket, so its board is not shown until then. */
  get coversBoard(): boolean {
    const { session, contest } = this.#dependencies;
    return contest.awaitsPlay && !session.match.game.realTime;
  }

  /** The card before a game, where the usual start card will not do. */
  renderCard(): Content {
    const { contest, ui } = this.#dependencies;
    const { localize, widgets } = ui;
    const { obstacle, participation, busy } = contest;
    if (!contest.awaitsPlay || !(obstacle || this.coversBoard)) return null;
    const play = (): Promise<void> => contest.play();
    if (!obstacle) {
      const look = { icon: ICONS.play, text: localize('play'), primary: true, disabled: busy };
      return widgets.card(localize('contest'), this.renderStartNotes(), widgets.button('play', play, look));
    }
    const endsAt = obstacle === 'no-attempts-left' && participation?.info?.period.endsAt;
    return widgets.card(
      localize(OBSTACLE_LABELS[obstacle]),
      [
        endsAt ? note(localize('next-period', { time: timeUntil(Date.parse(endsAt), localize) })) : null,
        this.#renderLastRun(),
      ],
      [
        widgets.button('practice', () => contest.practise(), { primary: true, disabled: busy }),
        obstacle === 'unreachable' ? widgets.button('retry', play, { disabled: busy }) : null,
      ],
    );
  }

  /** For the start card. */
  renderStartNotes(): Content {
    const { session, contest, ui } = this.#dependencies;
    if (!contest.participation || session.status !== 'ready' || contest.isRun) return null;
    if (!contest.awaitsPlay) return this.#renderBox(note(ui.localize('practice-note')));
    const attempts = this.#renderAttempts();
    const lastRun = this.#renderLastRun();
    // A wait that is over at once is not shown, or the card would flicker.
    const wait = contest.busy
      ? html`<p class="note wait" .textContent=${ui.localize('connecting')}></p>`
      : null;
    return [attempts || lastRun ? this.#renderBox([lastRun, attempts]) : null, wait];
  }

  /** For the pause card. */
  renderPauseNote(): Content {
    const { contest, ui } = this.#dependencies;
    return contest.isRun ? note(ui.localize('pause-warning')) : null;
  }

  /** For the end card. */
  renderResult(): Content {
    const { session, contest, ui } = this.#dependencies;
    if (!contest.participation) return null;
    const submission = contest.participation.submissionOf(session.match);
    if (!submission) return this.#renderBox(note(ui.localize('practice-note')));
    if (!submission.pending) this.#told.add(submission);
    return this.#renderBox([this.#renderSubmission(submission, true), this.#renderAttempts()]);
  }

  #renderBox(content: Content): Content {
    return html`<div class="contest" part="contest">${content}</div>`;
  }

  #renderAttempts(): Content {
    const { contest, ui } = this.#dependencies;
    const count = contest.participation?.info?.attemptsLeft;
    if (count == null) return null;
    const text = count ? ui.localize('attempts-left', { count }) : ui.localize('no-attempts');
    return html`<p class="note" part="attempts" .textContent=${text}></p>`;
  }

  #renderLastRun(): Content {
    const { contest, ui } = this.#dependencies;
    const latest = contest.participation?.latest;
    if (!latest || this.#told.has(latest)) return null;
    return [note(ui.localize('last-run')), this.#renderSubmission(latest, false)];
  }

  #renderSubmission(submission: Submission, onEndCard: boolean): Content {
    const { contest, commands } = this.#dependencies;
    const { participation } = contest;
    const { state } = submission;
    const text = this.#outcomeOf(submission);
    if (!participation || state.status !== 'entered' || state.answer.rank === null)
      return html`<p class="note" part="entry-status" .textContent=${text}></p>`;
    return [
      html`<p class="rank" part="rank" .textContent=${text}></p>`,
      this.#nameForm.render({
        name: participation.info?.name ?? null,
        save: (name) => participation.rename(submission, name),
        skip: () => commands.send('confirm'),
        eager: onEndCard,
      }),
    ];
  }

  #outcomeOf({ state }: Submission): string {
    const { localize } = this.#dependencies.ui;
    if (state.status === 'refused') return localize('run-refused');
    if (state.status !== 'entered') return localize(state.status === 'sending' ? 'run-sending' : 'run-kept');
    const { rank, reason, improved } = state.answer;
    if (rank === null) return localize(reason === 'not-won' ? 'run-not-won' : 'run-mistimed');
    return localize(improved === false ? 'rank-stays' : 'rank-is', { rank });
  }
}
