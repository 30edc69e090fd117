import { html } from 'lit';
import type { Session } from '../controllers/session.js';
import type { ShareController } from '../controllers/share.js';
import type { AnyMatch } from '../match-types.js';
import type { Records } from '../storage/records.js';
import { ICONS } from './icons.js';
import type { Summary } from './summary.js';
import type { Ui } from './ui.js';
import type { Content } from './widgets.js';

const BAR_SQUARES = 10;

interface Dependencies {
  session: Session;
  records: Records;
  share: ShareController;
  ui: Ui;
  summary(): Summary;
  isDailyGame(): boolean;
}

/** The end card's Share button, and the text that it sends. */
export class ShareButton {
  #dependencies: Dependencies;
  /** The match whose result has been copied, which the button then says. */
  #copied?: AnyMatch;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  render(): Content {
    const { session, share, ui } = this.#dependencies;
    if (!share.enabled) return null;
    const text = ui.localize(this.#copied === session.match ? 'copied' : 'share');
    return ui.widgets.button('share', () => this.#send(), { icon: ICONS.share, text });
  }

  async #send(): Promise<void> {
    const { session, share, ui } = this.#dependencies;
    const { match } = session;
    const text = this.#text();
    const outcome = await share.send(text);
    if (outcome === 'failed') this.#showText(text);
    if (outcome !== 'copied') return;
    this.#copied = match;
    ui.announce(ui.localize('copied'));
  }

  #text(): string {
    const { session, share, ui, summary, isDailyGame } = this.#dependencies;
    const { localize } = ui;
    const { score, timeMs, goal, result, options } = session.match;
    const { headline = ['score', score], emoji = this.#bar() } = summary();
    const [label, value] = goal && result?.won ? ['time', localize.time(timeMs, 3)] : headline;
    const title = isDailyGame() ? `${localize('name')} ${options.seed}` : localize('name');
    const figure = `${localize(label)}: ${typeof value === 'number' ? localize.number(value) : value}`;
    return [
      title,
      result?.assisted ? `${figure} (${localize('assisted')})` : figure,
      emoji,
      share.link(),
    ].join('\n');
  }

  /** How near the game came to its goal, or else to the player's best. */
  #bar(): string {
    const { session, records } = this.#dependencies;
    const { score, goal, result } = session.match;
    const share = goal
      ? goal.reached / goal.count
      : result?.won
        ? 1
        : score / Math.max(1, score, records.best?.score ?? 0);
    const filled = Math.round(BAR_SQUARES * Math.max(0, Math.min(1, share)));
    return '🟩'.repeat(filled) + '⬜'.repeat(BAR_SQUARES - filled);
  }

  /** Where a page may use neither the share sheet nor the clipboard, the player copies the text from a box. */
  #showText(text: string): void {
    const { localize, widgets, dialogs } = this.#dependencies.ui;
    const box = html`<textarea part="share-text" readonly aria-label=${localize('share')} .value=${text}></textarea>`;
    const close = (): Content => widgets.button('close', dialogs.close, { primary: true });
    dialogs.show({
      focus: 'textarea',
      render: () => widgets.dialog(localize('share'), box, close(), 'text-box'),
    });
  }
}
