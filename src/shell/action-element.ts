import { html, nothing, type CSSResultGroup } from 'lit';
import type { Cell } from '../engines/cell.js';
import { reducedMotion } from './drawing/effects.js';
import { GameElement } from './game-element.js';
import type { Gesture } from './input/pointer.js';
import { describeKeys, formatTime, keyName } from './labels.js';
import type { SessionEvent } from './session.js';
import { TUNES } from './sound.js';
import { actionStyles } from './view/action-styles.js';
import { ICONS } from './view/icons.js';
import { shellStyles } from './view/styles.js';
import type { Content } from './view/widgets.js';

/**
 * A game against the clock, as Snake and Tetris are: it has levels, a start card and on-screen buttons.
 *
 * @csspart intro - The card that shows how to start.
 * @csspart call-out - Words that flash over the board, such as a new level.
 */
export abstract class ActionElement<Options, State, Action> extends GameElement<Options, State, Action> {
  /** @internal */
  static override styles: CSSResultGroup = [shellStyles, actionStyles];

  #level = 0;
  #callOut?: Animation;

  /** For the start card: each label, with the commands whose keys it explains. @internal */
  protected abstract get legend(): Record<string, string[]>;
  /** Icons of the on-screen buttons, by action. @internal */
  protected abstract get padIcons(): Record<string, string>;
  /** Follows a finger or the mouse during play. @internal */
  protected abstract beginSteering(point: Cell, event: PointerEvent): Gesture;

  /** Class names that keep cards clear of what the player has to see. @internal */
  protected get cardPlace(): string {
    return '';
  }

  /** The figures of the score line. The first is the one that counts. @internal */
  protected get stats(): Record<string, string | number> {
    return { score: this.score, best: this.best?.score ?? '–' };
  }

  /** The label and the value that the last dialog shows. @internal */
  protected get finalFigure(): [string, string | number] {
    return Object.entries(this.stats)[0];
  }

  /** Flashes a few words over the board. @internal */
  protected callOut(text: string): void {
    const line = this.hasUpdated && this.renderRoot.querySelector('.call-out');
    if (!line || reducedMotion()) return;
    line.textContent = text;
    this.#callOut?.cancel();
    this.#callOut = line.animate({ opacity: [0, 1, 1, 1, 1, 0], translate: ['0 8px', '0 -8px'] }, 1100);
    this.#callOut.onfinish = (): void => line.replaceChildren();
  }

  /** Celebrates a step, by `callOut` and `chime`. Returns what to call out along with a new level. @internal */
  protected abstract stepped(): string[];

  /** @internal */
  protected override hear(event: SessionEvent, extra?: object): void {
    if (event === 'step') {
      const news = this.stepped();
      const { level } = this.session.match.engine;
      if (level > this.#level) {
        news.push(this.say('level-reached', { count: level }));
        this.announce(news[news.length - 1]);
        this.chime(TUNES.level);
      }
      this.#level = level;
      if (news.length) this.callOut(news.join('\n'));
    }
    super.hear(event, extra);
  }

  /** @internal */
  protected override jumped(): void {
    this.#level = this.session.match.engine.level;
    this.#callOut?.finish();
    super.jumped();
  }

  /** Before play, a touch scrolls the page and a tap starts the game. A click only gives it the keyboard. @internal */
  protected override beginGesture(point: Cell, event: PointerEvent): Gesture | undefined {
    const mouse = event.pointerType === 'mouse';
    if (this.steering) return mouse && !this.presence.focused ? undefined : this.beginSteering(point, event);
    if (mouse || this.session.source === 'replay') return;
    return { yieldsToScrolling: true, end: (_, tapped) => tapped && this.command('confirm') };
  }

  /** @internal */
  protected override describe(): string {
    return describeKeys(this.say, this.keyMap);
  }

  /** @internal */
  protected override renderHud(): Content {
    const { widgets } = this;
    const { status, source } = this.session;
    if (source === 'replay') return widgets.stats(this.stats);
    const paused = status === 'paused';
    return [
      widgets.stats(this.stats),
      source === 'autoplay'
        ? widgets.button('play', () => (this.newGame(), this.begin()), { primary: true })
        : widgets.button('restart', () => this.command('restart'), {
            icon: ICONS.restart,
            disabled: status === 'ready',
          }),
      widgets.button(paused ? 'resume' : 'pause', () => this.command('pause'), {
        icon: paused ? ICONS.play : ICONS.pause,
        disabled: !paused && status !== 'playing',
      }),
    ];
  }

  /** @internal */
  protected override renderOverlay(): Content {
    return [
      html`<div class="decor" aria-hidden="true"><p class="call-out" part="call-out"></p></div>`,
      this.renderCard(),
    ];
  }

  /** The start card, or the dialog of a paused or finished game. @internal */
  protected renderCard(): Content {
    const { status, source } = this.session;
    if (status === 'ready' && source === 'player') return this.renderIntro();
    const [name, figure] = this.finalFigure;
    const summary = html`<div><p class="note">${this.say(name)}</p><p class="figure">${figure}</p></div>`;
    return this.renderDialog(summary, this.cardPlace);
  }

  /** How to start and which keys to use. @internal */
  protected renderIntro(): Content {
    const { say, keyMap } = this;
    const keycaps = (commands: string[]): Content =>
      commands
        .flatMap((command) => keyMap[command].slice(0, 1))
        .map((code) => html`<kbd>${keyName(say, code)}</kbd>`);
    return html`<div class="overlay ${this.cardPlace}">
      <div class="card" part="intro">
        <div class="keys note">${Object.entries(this.legend).map(
          ([name, commands]) => html`<div>${keycaps(commands)}</div><p>${say(name)}</p>`,
        )}</div>
        <p class="touch note">${say('touch-help')}</p>
        ${
          this.status === 'ready'
            ? this.widgets.button('play', () => this.command('confirm'), {
                icon: ICONS.play,
                text: say('play'),
                primary: true,
              })
            : nothing
        }
      </div>
    </div>`;
  }

  /** @internal */
  protected override renderControls(): Content {
    return (
      this.renderTransport(formatTime) ?? this.widgets.pad(this.controls, this.padIcons, this.touchControls)
    );
  }
}
